# Rivers widen from spring to mouth. Their arrows tell which dam is upstream.
- for: river in component.routes
  group:
    # The banks stop at the shore. The water fades into the sea.
    - clip: {region: "{{ component.where(terrain=facts.land) }}", radius: 13.5, rough: 1.6}
      group: [{line: "{{ river }}", radius: 16, trim: 7.5, stroke: "#1f4668", stroke_width: 0.8, end_width: 11}]
    - {for: "trim in ([12] if low_ink else [6, 8, 10, 12])", line: "{{ river }}", radius: 16, trim: "{{ trim }}", stroke: "stream {{ 100 if trim > 11 else 35 }}%", stroke_width: 0.2, end_width: 10}
    - line: "{{ river.cells[1:] }}"
      radius: 16
      trim: 7.5
      stroke: none
      every: 15
      along: [{path: M0 0L2.8 1.2L0 2.4L0.7 1.2Z, fill: "{{ 'pitch' if low_ink else 'white' }}", width: 2.8, height: 2.4}]
    - line: "{{ river.cells[river.label_at | int:][:2] }}"
      offset: "{{ river.label_offset | float * 1.65 }}"
      stroke: none
      turn: upright
      along: [{text: "{{ river.name }}", width: 44, height: 8, size: 13, italic: true, bold: true, colour: "#10304a", halo: vellum, align: centre, valign: middle, whole: true}]
- {for: hex in component.where(site="vane"), use: layouts/vane.yaml, at: "{{ hex }}", width: 29, height: 29, whole: true, with: {points: 11}}

# Names and soundings, from names.csv: each is tied to a hex, then nudged right and down.
# A range's name needs a band behind it, to be read over the peaks.
- for: hex in component.where(style="range")
  rect: vellum 88%
  at: ["{{ hex.x + hex.right }}", "{{ hex.y + hex.down }}"]
  width: 50
  height: 6.4
  radius: 3.2
  rotate: "{{ hex.angle }}"
  stroke: sepia
  stroke_width: 0.2
- for: hex in component.items | selectattr("label")
  with: {afloat: "{{ hex.terrain == 'water' }}"}
  text: "{{ hex.label }}"
  at: ["{{ hex.x + hex.right }}", "{{ hex.y + hex.down }}"]
  width: 100
  height: 11
  rotate: "{{ hex.angle }}"
  font: "{{ 'body' if afloat else 'display' }}"
  size: "{{ {'sea': 20, 'cape': 15, 'plain': 13, 'desert': 12, 'range': 11, 'depth': 11}[hex.style] }}"
  italic: "{{ afloat }}"
  capitals: "{{ not afloat }}"
  tracking: 0.1
  whole: true
  colour: "{{ 'vellum' if afloat else 'soot' }}"
  halo: "{{ 'water' if afloat else 'vellum' }}"
  align: centre
  valign: middle

- {use: layouts/engraving.yaml, with: {picture: steamer, fit: contain}, box: [100, 14, 62, 41], whole: true}
- {use: layouts/engraving.yaml, with: {picture: serpent, fit: contain}, box: [346, 14, 72, 36], whole: true}
- {use: layouts/engraving.yaml, with: {picture: clipper, fit: contain}, box: [570, 296, 50, 48], whole: true}

# Waste and pawns may hide the vane's own hex, so it is repeated at sea.
- box: [16, 16, 76, 92]
  whole: true
  group:
    - {rect: parchment, stroke: soot, stroke_width: 0.6}
    - {rect: none, inset: 1.6, stroke: brass, stroke_width: 0.7}
    - {use: layouts/vane.yaml, box: [7, 5, 62, 62], with: {points: 22}}
    - {text: "A terrorist moves one hex in the direction that the wind vane gives for your roll.", box: [5, 69, 66, 19], size: 12, leading: 1.15, align: centre, valign: middle}

# The cartouche.
- box: [16, 420, 166, 106]
  whole: true
  group:
    - {use: layouts/engraving.yaml, with: {picture: cartouche, fit: contain}}
    - &line {text: A new and exact survey of the island of, box: [20, 36, 126, 8], size: 13, italic: true, align: centre, valign: middle}
    - {<<: *line, text: "{{ game.title }}", box: [16, 43, 134, 20], font: display, size: 45, leading: 1, italic: false, capitals: true, tracking: 0.04}
    - {<<: *line, text: "with its mines, its rivers and its dens of ill repute", box: [20, 62, 126, 7], size: 12}
    - box: [48, 73, 70, 1.8]
      row: [{for: n in range(8), rect: "{{ 'vellum' if n % 2 else 'soot' }}", stroke: soot}]
    - {<<: *line, text: Scale of leagues, box: [48, 75.5, 70, 5], size: 8}
    - {<<: *line, text: "{{ game.credit }}", box: [20, 82.5, 126, 6], size: 9, italic: false}

- box: [462, 420, 162, 108]
  whole: true
  group:
    - {rect: parchment, stroke: soot, stroke_width: 0.6}
    - {rect: none, inset: 1.6, stroke: brass, stroke_width: 0.7}
    - {text: Explanation, box: [0, 4, 100%, 8], font: display, size: 15, capitals: true, tracking: 0.2, align: centre}
    - {use: layouts/legend.yaml, inset: [6, 13, 4, 4], with: {across: 2, points: 11}}
