# Over the cells: the wire, the ways in from the trenches, and the plate's printed matter.
- art: art/wire.svg
- for: place in component.items
  text: "{{ 'ABCDEFG'[place.column - 1] }}{{ place.row }}"
  at: ["{{ place.x }}", "{{ place.y + 12.3 }}"]
  width: 8
  height: 3
  size: 6.5
  bold: true
  colour: "#4d452b"
  halo: "{{ 'white' if low_ink else 'khaki' }}"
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
          group: [{path: M13.6 22h2.8v4h2L15 30.2L11.6 26h2Z, fill: "{{ 'black' if low_ink else army }}", stroke: paper, stroke_width: 0.4}]
    - {circle: "{{ army }}", inset: 9.5, stroke: paper, stroke_width: 0.5}
    - {icon: "{{ army }}", inset: 11.7, colour: paper}

- {rect: soot, box: [0, 0, 100%, 18.5]}
- {use: layouts/title.yaml, box: [42, 1.5, 100, 15.5], with: {points: 36, letters: khaki}}
- {for: "x in [0, 142]", art: art/strand.svg, box: ["{{ x }}", 7.2, 42, 4], fit: cover, colour: khaki}

# Each panel faces the player at its own end.
- box: [135, 20.2, 47, 40.5]
  rotate: 180
  group:
    - &panel {rect: paper, stroke: soot, stroke_width: 0.4}
    - {use: layouts/key.yaml, inset: [1.5, 1], with: {points: 7}}
- box: [2, 215.2, 47, 40]
  group:
    - *panel
    - {text: Scatter roll, box: [2, 1, 43, 5], font: display, size: 9, capitals: true, align: centre, valign: middle}
    - {use: layouts/scatter.yaml, box: [2, 6.5, 20.6, 22], with: {points: 8, heading: 0}}
    - &note {text: "A **1** throws the piece one cell straight on. Count clockwise from there.", box: [24.5, 6.5, 21, 22], size: 7.5,
       min_size: 7, leading: 1.12, valign: middle}
    - {<<: *note, text: "On a D8, **{{ facts.stay }}** means that the piece stays put, and **{{ facts.out }}** that it is eliminated.", box: [2, 29.3, 43.5, 9.7]}

- {rect: soot, box: [0, 256.6, 100%, 4.4]}
- {text: "{{ game.credit }}", box: [4, 256.8, 176, 3.4], size: 7, colour: khaki, align: centre, valign: middle}
