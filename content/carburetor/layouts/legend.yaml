# The key to the island, for the board and the rulebook. It runs down each of its columns in turn.
parameters:
  across: 3
  points: 9.5
draw:
  - for: sign in facts.terrains | list + ["coal", "oil", "uranium", "flag", "vane"]
    with: {down: "{{ 12 // across }}"}
    box: ["{{ loop.index0 // down * 100 / across }}%", "{{ loop.index0 % down * 100 / down }}%", "{{ 100 / across }}%", "{{ 100 / down }}%"]
    group:
      - if: sign in facts.terrains
        box: [0, 0.7, 11, 100% - 1.4]
        clip: rect
        group:
          # A rulebook's figures keep their fills in low ink, so these swatches copy the board's patterns.
          - {if: not low_ink or sign == "lair", rect: "{{ sign }}"}
          - {if: low_ink and sign == "coast", pattern: dots, colour: sepia, spacing: 2.6, stroke_width: 0.6}
          - {if: low_ink and sign == "desert", pattern: dashes, colour: sepia, spacing: 3.2, stroke_width: 0.2}
          - {if: 'sign in ["plain", "coast", "desert", "mountain"]', art: "art/terrain/{{ sign }}-1.svg", fit: cover}
          - {if: sign == "lair", art: art/terrain/lair.svg, inset: 0.5}
          - {if: sign == "river", line: [[0, 30%], [5, 60%], [12, 45%]], smooth: true, stroke: stream, stroke_width: 1.5, end_width: 4}
          - {if: sign == "water" and not low_ink, pattern: hatch, colour: shallows 50%, spacing: 1.5, stroke_width: 0.2}
          - {rect: none, stroke: soot, stroke_width: 0.5}
      - {if: sign not in facts.terrains, icon: "{{ sign }}", at: [5.5, 50%], width: 9, height: 9}
      - &says {if: sign == "plain", text: "**Plain.** Coal, oil, nuclear and fusion plants are built here.", inset: [12.6, 0, 2, 0], size: "{{ points }}", leading: 1.08, valign: middle}
      - {<<: *says, if: sign == "coast", text: "**Coast.** Wind plants are built here."}
      - {<<: *says, if: sign == "desert", text: "**Desert.** Solar plants are built here."}
      - {<<: *says, if: sign == "river", text: "**River.** Hydro plants are built here. Arrows point downstream."}
      - {<<: *says, if: sign == "mountain", text: "**Mountain.** You may cross it, but not build on it."}
      - {<<: *says, if: sign == "lair", text: "**Lair.** Terrorists appear here. You may not build on it."}
      - {<<: *says, if: sign == "water", text: "**Deep water.** Nobody may enter it."}
      - {<<: *says, if: sign == "coal", text: "**Coal mine.** Working it takes {{ facts.discount }}&nbsp;C off your price for coal this turn."}
      - {<<: *says, if: sign == "oil", text: "**Oil well.** Working it takes {{ facts.discount }}&nbsp;C off your price for oil this turn."}
      - {<<: *says, if: sign == "uranium", text: "**Uranium mine.** Working it takes {{ facts.discount }}&nbsp;C off your price for uranium this turn."}
      - {<<: *says, if: sign == "flag", text: "**Peninsula.** A wind plant earns {{ facts.peninsula }}&nbsp;C more a turn here."}
      - {<<: *says, if: sign == "vane", text: "**Wind vane.** It shows which way each roll moves a terrorist."}
