# Rivers widen from spring to mouth. Their arrows tell which dam is upstream.
- for: river in component.routes
  group:
    # The banks stop at the shore. The water fades into the sea.
    - clip: {region: "{{ component.where(terrain=facts.land) }}", radius: 11, rough: 1.3}
      group: [{line: "{{ river }}", radius: 13, trim: 6, stroke: "#1f4668", stroke_width: 0.8, end_width: 9}]
    - {for: "trim in ([9.5] if low_ink else [5, 6.5, 8, 9.5])", line: "{{ river }}", radius: 13, trim: "{{ trim }}", stroke: "stream {{ 100 if trim > 9 else 35 }}%", stroke_width: 0.2, end_width: 8}
    - line: "{{ river.cells[1:] }}"
      radius: 13
      trim: 6
      stroke: none
      every: 12
      along: [{path: M0 0L2.8 1.2L0 2.4L0.7 1.2Z, fill: "{{ 'pitch' if low_ink else 'white' }}", width: 2.8, height: 2.4}]
    - line: "{{ river.cells[river.label_at | int:][:2] }}"
      offset: "{{ river.label_offset | float * 1.2 }}"
      stroke: none
      turn: upright
      along: [{text: "{{ river.name }}", width: 36, height: 6, size: 10.5, italic: true, bold: true, colour: "#17405f", halo: river, align: centre, valign: middle}]
- {for: hex in component.where(site="vane"), use: layouts/vane.yaml, at: "{{ hex }}", width: 46, height: 46}

# Names and soundings, from names.csv: each is tied to a hex, then nudged right and down.
# A range's name needs a band behind it, to be read over the peaks.
- for: hex in component.where(style="range")
  rect: vellum 88%
  at: ["{{ hex.x + hex.right }}", "{{ hex.y + hex.down }}"]
  width: 43
  height: 5.4
  radius: 2.7
  rotate: "{{ hex.angle }}"
  stroke: sepia
  stroke_width: 0.2
- for: hex in component.items | selectattr("label")
  with: {afloat: "{{ hex.terrain == 'water' }}"}
  text: "{{ hex.label }}"
  at: ["{{ hex.x + hex.right }}", "{{ hex.y + hex.down }}"]
  width: 90
  height: 10
  rotate: "{{ hex.angle }}"
  font: "{{ 'body' if afloat else 'display' }}"
  size: "{{ {'sea': 18, 'cape': 13, 'plain': 12, 'desert': 11, 'range': 9.5, 'depth': 10}[hex.style] }}"
  italic: "{{ afloat }}"
  capitals: "{{ not afloat }}"
  tracking: 0.1
  colour: "{{ 'vellum' if afloat else 'soot' }}"
  halo: "{{ 'water' if afloat else 'vellum' }}"
  align: centre
  valign: middle

- {use: layouts/engraving.yaml, with: {picture: steamer, fit: contain}, box: [30, 34, 76, 50]}
- {use: layouts/engraving.yaml, with: {picture: serpent, fit: contain}, box: [284, 26, 66, 33]}
- {use: layouts/engraving.yaml, with: {picture: clipper, fit: contain}, box: [458, 322, 48, 46]}

# The cartouche.
- box: [22, 384, 166, 106]
  group:
    - {use: layouts/engraving.yaml, with: {picture: cartouche, fit: contain}}
    - &line {text: A new and exact survey of the island of, box: [20, 36, 126, 8], size: 13, italic: true, align: centre, valign: middle}
    - {<<: *line, text: "{{ game.title }}", box: [16, 43, 134, 20], font: display, size: 45, leading: 1, italic: false, capitals: true, tracking: 0.04}
    - {<<: *line, text: "with its mines, its rivers and its dens of ill repute", box: [20, 62, 126, 7], size: 12}
    - box: [48, 73, 70, 1.8]
      row: [{for: n in range(8), rect: "{{ 'vellum' if n % 2 else 'soot' }}", stroke: soot}]
    - {<<: *line, text: Scale of leagues, box: [48, 75.5, 70, 5], size: 8}
    - {<<: *line, text: "{{ game.credit }}", box: [20, 82.5, 126, 6], size: 9, italic: false}

- box: [368, 394, 138, 92]
  group:
    - {rect: parchment, stroke: soot, stroke_width: 0.6}
    - {rect: none, inset: 1.6, stroke: brass, stroke_width: 0.7}
    - {text: Explanation, box: [0, 4, 100%, 8], font: display, size: 15, capitals: true, tracking: 0.2, align: centre}
    - {use: layouts/legend.yaml, inset: [6, 13, 5, 4]}
