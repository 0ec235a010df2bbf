# Over the cells: the wire, the ways in from the trenches, and the plate's printed matter.
- art: art/wire.svg
- for: place in component.items
  text: "{{ 'ABCDEFG'[place.column - 1] }}{{ place.row }}"
  at: ["{{ place.x }}", "{{ place.y + (-12.5 if place.row == 7 else 12.3) }}"]   # clear of the arrows
  width: 8
  height: 3
  size: 6.5
  bold: true
  colour: "#4d452b"
  halo: "{{ 'white' if low_ink else 'none' }}"
  align: centre
  valign: middle
# Each trench is drawn for the top army, and turned for the bottom one. `side` points its second arrow at the green star.
- for: army, x, y, side in [("navy", 66, 33, 1), ("navy", 118, 33, -1), ("rust", 118, 243, 1), ("rust", 66, 243, -1)]
  at: ["{{ x }}", "{{ y }}"]
  width: 30
  height: 30
  group:
    - rotate: "{{ 180 if army == 'rust' else 0 }}"
      group:
        - for: angle in [0, -60 * side]
          rotate: "{{ angle }}"
          group: [{path: M13.6 22.5h2.8v4h2L15 31L11.6 26.5h2Z, fill: "{{ 'black' if low_ink else army }}", stroke: paper, stroke_width: 0.4}]
    - {circle: "{{ army }}", inset: 9.5, stroke: paper, stroke_width: 0.5}
    - {icon: "{{ army }}", inset: 11.7, colour: paper}

- {rect: soot, box: [0, 0, 100%, 18.5]}
- {use: layouts/title.yaml, box: [42, 1.5, 100, 15.5], with: {points: 36, letters: khaki}}
- {for: "x in [0, 142]", art: art/strand.svg, box: ["{{ x }}", 7.2, 42, 4], fit: cover, colour: khaki}

- box: [139, 21, 42.5, 39]
  group:
    - &panel {rect: paper, stroke: soot, stroke_width: 0.4}
    - {use: layouts/key.yaml, inset: [2, 1.5], with: {points: 7.5}}
- box: [2.5, 215.5, 43, 40]
  group:
    - *panel
    - {use: layouts/scatter.yaml, box: [2.4, 8.3, 27.1, 29], with: {points: 10, heading: 0}}
    - {text: Scatter roll, box: [2, 1.3, 39, 5.5], font: display, size: 9, capitals: true, align: centre, valign: middle}
    - {text: "**D8**<br><br>**{{ facts.stay }}**<br>stay<br><br>**{{ facts.out }}**<br>out", box: [30.8, 8.5, 11.4, 29], size: 8, align: centre, valign: middle}

- {rect: soot, box: [0, 256.6, 100%, 4.4]}
- {text: "{{ game.credit }}", box: [4, 256.8, 176, 3.4], size: 7, colour: khaki, align: centre, valign: middle}
