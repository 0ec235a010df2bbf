# Under the squares: the tracks, the title, the coordinates, the legend and the side panel.
- rect: paper
# The installations track is laid in runs that end at the seams, so that no space is cut.
# A run has its first number, its count of spaces, and the step in number from one space to the next, rightwards or downwards.
- for: >-
    first, count, step, x, y, across, down in [
    (0, 1, 1, 2, 2, 15, 15), (1, 14, 1, 17, 2, 234, 15), (15, 15, 1, 251, 2, 242, 15), (30, 1, 1, 493, 2, 15, 15),
    (31, 9, 1, 493, 17, 15, 152), (40, 10, 1, 493, 169, 15, 172), (50, 1, 1, 493, 341, 15, 15),
    (65, 15, -1, 251, 341, 242, 15), (80, 15, -1, 17, 341, 234, 15), (81, 1, 1, 2, 341, 15, 15),
    (100, 9, -1, 2, 17, 15, 152), (91, 10, -1, 2, 169, 15, 172)]
  box: ["{{ x }}", "{{ y }}", "{{ across }}", "{{ down }}"]
  group:
    - {if: across > down, row: [&spaces {for: "n in range(first, first + count * step, step)", use: layouts/space.yaml}]}
    - {if: across <= down, stack: [*spaces]}
- {text: "{{ game.title }}", box: [26, 19, 220, 21], font: display, size: 45, leading: 1, capitals: true, colour: signal, valign: middle}
- text: "**The track round the edge** shows the Company's budget. Move the € marker down for each installation that you remove. At 0, you win."
  box: [27, 40.5, 205, 12]
  size: 13
- text: "{{ game.credit }}<br>Unofficial edition. Collectif 07 Stop aux gaz et huiles de schiste: www.stopaugazdeschiste07.org"
  box: [27, 54, 218, 8]
  size: 8.5
- text: ":throw: **Count the throws** of the dice on this track. Start again from 1 each turn."
  box: [255, 20, 180, 8]
  size: 13
  valign: middle
- track: [1, "{{ facts.most_throws }}"]
  shape: winding
  rows: 2
  box: [255, 29.5, 180, 30]
  space:
    - {rect: '{{ "yellow" if n % 2 else "white" }}', stroke: tar, stroke_width: 0.5}
    - {text: "{{ n }}", font: display, size: 14, align: centre, valign: middle}
- {rect: tar, box: [18, 63.5, 402, 275], radius: 2}
- {coordinates: all, columns: numbers, font: display, size: 18, colour: paper, gap: 0.8}
- {text: D12, box: [24, 65.9, 10, 4.6], size: 11, bold: true, colour: yellow, align: right}
- {text: D8, box: [18.2, 73, 8.5, 4.8], size: 11, bold: true, colour: yellow, align: centre}
- {compass: standard, box: [440, 21, 49, 49], font: display, size: 12, fill: signal, whole: true}
# The legend: a real square or a sign, and what it means.
- box: [423, 263, 68, 76]
  gap: 1
  stack:
    - group:
        - &square {use: layouts/key.yaml, with: {row: 1, column: 2}}
        - &says {text: "Trucks land on **fields**, whatever their crop or colour.", inset: [12, 0, 0, 0], size: 9.5, min_size: 9, leading: 1.1, valign: middle}
    - group: [{<<: *square, with: {row: 4, column: 5}}, {<<: *says, text: "A **mountain** counts as {{ facts.mountain_cost }} squares of a move. The van cannot enter."}]
    - group: [{<<: *square, with: {row: 7, column: 5}}, {<<: *says, text: "The N 666 is the **red road**."}]
    - group: [{<<: *square, with: {row: 2, column: 4}}, {<<: *says, text: "The D 07 is the **yellow road**."}]
    - group: [{<<: *square, with: {row: 6, column: 3}}, {<<: *says, text: "A **town** holds a referendum. Its numbers serve only for setting up."}]
    - group:
        - {icon: star, at: [5, 50%], width: 8, height: 8, colour: signal}
        - {<<: *says, text: "The star marks the **prefecture**, the town that votes last."}
    - group:
        - {line: [[0, 5], [10, 5]], arrow: both, stroke: blue, stroke_width: 0.9}
        - {<<: *says, text: "The official follows one **arrow** a turn, from town to town."}
# Each slot is a poster until a card covers it. One lies on each side of the seam.
- for: n in range(facts.slots)
  at: [456.5, "{{ 122 + n * 94 }}"]
  width: 63.5
  height: 88.9
  whole: true
  group:
    - if: not low_ink
      inset: 1
      clip: rect
      group:
        - rect: '{{ "yellow" if n else "sky" }}'
        - {polygon: white 45%, points: 18, inner: 0.14, at: [50%, 22], width: 220, height: 220}
        - {art: 'art/{{ "referendum" if n else "drop" }}.svg', at: [50%, 14], width: 21, height: 21}
        - {circle: field, box: [-35, 74, 131.5, 50], stroke: tar, stroke_width: 0.6}
        - {art: 'art/{{ "van" if n else "tractor" }}.svg', colour: '{{ "green" if n else "signal" }}', at: [50%, 73], width: 29, height: 22}
        - {rect: paper, box: [-1, 27, 63.5, 33], stroke: tar, stroke_width: 0.6}
    - {rect: none, radius: 2, stroke: tar, stroke_width: 0.5, dash: [2, 1.4]}
    - {text: ":lasting: Lasting event", box: [3, 30, 57.5, 8], font: display, size: 12, align: centre, valign: middle}
    - if: n == 0
      text: "Put a new lasting event here. If a card is here already, slide that one to the slot below."
      <<: &how {box: [4, 38.5, 55.5, 21], size: 10, align: centre, valign: middle}
    - {if: n == 1, text: "The older card goes on working here. Discard it when another slides down.", <<: *how}
