# One cell. The ground shows through it; `random` and `choose` give each cell its own litter.
# A crater and a mine lie on opposite sides of the centre, at the angle `turn`.
- if: terrain == "mined"
  with: {turn: "{{ random(0, 360) }}", hole: "{{ random(9, 15) }}"}
  group:
    - if: not low_ink
      art: "art/{{ choose(['crater', 'crater', 'puddle']) }}.svg"
      at: ["50% + {{ 6 * cos(turn) }}", "50% + {{ 6 * sin(turn) }}"]
      width: "{{ hole }}"
      height: "{{ hole }}"
      opacity: 0.8
    # The sum deals the three kinds of mine evenly, with no visible pattern.
    - art: "art/{{ ['plate', 'prong', 'box'][(row * 2 + column + (row * column) // 5) % 3] }}-mine.svg"
      at: ["50% - {{ 4.5 * cos(turn) }}", "50% - {{ 4.5 * sin(turn) }}"]
      width: 10.5
      height: 10.5
      rotate: "{{ random(-30, 30) }}"
    - for: side in [80, 265]
      art: art/tuft.svg
      at: ["50% + {{ 9.5 * cos(turn + side) }}", "50% + {{ 9.5 * sin(turn + side) }}"]
      width: 3.2
      height: 3.2
# A star's cell is tinted to its edges, so that it still shows under a piece.
- if: terrain == "red_star"
  group:
    - {if: not low_ink, outline: "#e2a173 75%"}
    - {pattern: hatch, colour: rust 45%, spacing: 2, stroke_width: 0.35, clip: outline}
    - if: not low_ink
      for: n in range(6)
      art: "art/{{ choose(['plate', 'prong']) }}-mine.svg"
      at: ["50% + {{ 11.6 * cos(n * 60) }}", "50% + {{ 11.6 * sin(n * 60) }}"]
      width: 6.6
      height: 6.6
      rotate: "{{ random(-30, 30) }}"
    - {icon: red_star, width: 17, height: 17}
- if: terrain == "green_star"
  group:
    - {outline: "#a9c47c"}
    - {outline: none, inset: 0.8, stroke: olive, stroke_width: 0.4, dash: [1.2, 0.9]}
    - {icon: green_star, width: 19, height: 19}
- {outline: none, stroke: "#6f6340", stroke_width: 0.3}
