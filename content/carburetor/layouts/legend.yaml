# The key to the island, for the board and the rulebook: terrains on the left, signs on the right.
- box: [0, 0, 52%, 100%]
  gap: 0.7
  stack:
    - for: ground in facts.terrains
      group:
        - box: [0, 0, 13, 100%]
          clip: rect
          group:
            # A rulebook's figures keep their fills in low ink, so these swatches copy the board's patterns.
            - {if: not low_ink or ground == "lair", rect: "{{ ground }}"}
            - {if: low_ink and ground == "coast", pattern: dots, colour: sepia, spacing: 2.6, stroke_width: 0.6}
            - {if: low_ink and ground == "desert", pattern: dashes, colour: sepia, spacing: 3.2, stroke_width: 0.2}
            - {if: 'ground in ["plain", "coast", "desert", "mountain"]', art: "art/terrain/{{ ground }}-1.svg", fit: cover}
            - {if: ground == "lair", art: art/terrain/lair.svg, inset: 0.5}
            - {if: ground == "river", line: [[0, 30%], [6, 60%], [14, 45%]], smooth: true, stroke: stream, stroke_width: 1.5, end_width: 4}
            - {if: ground == "water" and not low_ink, pattern: hatch, colour: shallows 50%, spacing: 1.5, stroke_width: 0.2}
            - {rect: none, stroke: soot, stroke_width: 0.5}
        - {text: "**{{ facts.terrains[ground] }}**<br>{{ facts.uses[ground] }}", inset: [15, 0, 0, 0], size: 9.5, leading: 1.1, valign: middle}
- box: [54%, 0, 46%, 100%]
  stack:
    - for: sign, meaning in facts.signs | items
      group:
        - {icon: "{{ sign }}", at: [5, 50%], width: 9, height: 9}
        - {text: "{{ meaning }}", inset: [12, 0, 0, 0], size: 9.5, leading: 1.1, valign: middle}
