# Under the squares: the tracks, the title, the coordinates, the legend and the side panel.
- rect: paper
- track: [0, 100]
  shape: edge
  depth: 15
  inset: 2
  # The starting budgets, each labelled with its number of players.
  marked: "{{ [facts.budget['3'], facts.budget['4'], facts.budget['5']] }}"
  space:
    - {rect: '{{ "green" if n == 0 else "signal" if marked else "orange" if n % 5 == 0 else "tar" }}', stroke: paper, stroke_width: 0.5}
    - {text: "{{ n }}", box: [0, 0, 100%, "{{ 10.5 if marked or n == 0 else 15 }}"], font: display, size: 15,
       colour: '{{ "tar" if n % 5 == 0 and n and not marked else "white" }}', align: centre, valign: middle}
    - for: team, budget in facts.budget | items
      if: budget == n
      text: ':account: {{ "2 · 4" if team == "4" else team }}'
      <<: &note {box: [0, 9.3, 100%, 4.6], size: 9, bold: true, colour: white, align: centre}
    - {if: n == 0, text: ":trophy:", <<: *note}
- {text: "{{ game.title }}", box: [28, 19, 208, 21], font: display, size: 43, leading: 1, capitals: true, colour: signal, valign: middle}
- {text: "**Installations:** count down round the edge. At 0, the Company gives up.", box: [29, 40, 200, 7], size: 13, valign: middle}
- {text: ":throw:<br>Throws", box: [231, 20.5, 25, 28], font: display, size: 13, align: centre, valign: middle}
- track: [1, 24]
  shape: winding
  rows: 2
  box: [257, 20.5, 156, 27]
  space:
    - {rect: '{{ "yellow" if n % 2 else "white" }}', stroke: tar, stroke_width: 0.5}
    - {text: "{{ n }}", font: display, size: 14, align: centre, valign: middle}
- {rect: tar, box: [19.5, 51.5, 403, 275], radius: 2}
- {coordinates: all, columns: numbers, font: display, size: 18, colour: paper, gap: 1}
- {text: D12, box: [26, 53.9, 10, 4.6], size: 11, bold: true, colour: yellow, align: right}
- {text: D8, box: [20, 61, 8.5, 4.8], size: 11, bold: true, colour: yellow, align: centre}
- legend: look
  labels: {field: Field, mountain: Mountain, red: Red road (N 666), yellow: Yellow road (D 07), town: Town}
  box: [20, 328, 290, 12]
  size: 11
- {icon: star, box: [288, 330.5, 7, 7], colour: signal}
- {text: Prefecture, box: [296, 328, 32, 12], size: 11, valign: middle}
- {line: [[335, 334], [353, 334]], arrow: both, stroke: blue, stroke_width: 1.3}
- {text: The official's journeys, box: [356, 328, 64, 12], size: 11, valign: middle}
- {compass: standard, box: [433, 19, 50, 50], font: display, size: 12, fill: signal}
# Each slot is a poster until a card covers it.
- for: n in range(facts.slots)
  with: {middle: "{{ 117 + n * 94 }}"}
  group:
    - if: not low_ink
      box: [426.95, "{{ middle - 43.45 }}", 61.5, 86.9]
      clip: rect
      group:
        - rect: '{{ "yellow" if n else "sky" }}'
        - {polygon: white 45%, points: 18, inner: 0.14, at: [50%, 22], width: 220, height: 220}
        - {art: 'art/{{ "referendum" if n else "drop" }}.svg', at: [50%, 16.5], width: 25, height: 25}
        - {circle: field, box: [-35, 70, 131.5, 50], stroke: tar, stroke_width: 0.6}
        - {art: 'art/{{ "van" if n else "tractor" }}.svg', colour: '{{ "green" if n else "signal" }}', at: [50%, 70], width: 32, height: 24}
        - {rect: paper, box: [-1, 32, 63.5, 23], stroke: tar, stroke_width: 0.6}
    - {slot: ":lasting:<br>Lasting event", card: poker, at: [457.7, "{{ middle }}"], font: display, size: 14, fill: none}
- {box: [425, 260, 65.5, 52], clip: rect, group: [{art: art/poster.svg, box: [0, -2, 65.5, 72]}]}
- {rect: none, box: [425, 260, 65.5, 52], stroke: tar, stroke_width: 0.6}
- {text: "{{ game.credit }}<br>Unofficial edition. Collectif 07 Stop aux gaz et huiles de schiste: www.stopaugazdeschiste07.org",
   box: [425, 314, 65.5, 26], size: 8.5, min_size: 7}
