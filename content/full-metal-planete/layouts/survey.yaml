# Over the hexes: what the surveyors added, then the frame.
# Each border once: the sides that a hex shares with a zone of a higher number.
- for: hex in component.items | selectattr("zone")
  group:
    - for: way, angle in [("north", 0), ("north-east", 60), ("south-east", 120), ("south", 180), ("south-west", 240), ("north-west", 300)]
      with: {next: "{{ hex.neighbour(way) }}"}
      if: next and next.zone and next.zone > hex.zone
      at: "{{ hex }}"
      width: 11
      height: 19.1
      rotate: "{{ angle }}"
      group:
        - {if: not low_ink, path: M0 0H11, stroke: "#fff6dc", stroke_width: 1.7}
        - {path: M1.1 0H10.5, stroke: '{{ "#23445c" if low_ink else "soot" }}', stroke_width: "{{ 1.3 if low_ink else 1.1 }}", dash: [0.01, 2.19]}
- for: hex in component.items | selectattr("sign")
  use: layouts/zone-sign.yaml
  with: {sign: "{{ hex.sign }}"}
  at: "{{ hex }}"
  width: 9.5
  height: 9.5
  whole: true
- for: hex in component.items | selectattr("place")
  text: "{{ hex.place }}"
  at: ["{{ hex.x + hex.dx }}", "{{ hex.y + hex.dy }}"]
  width: '{{ 130 if hex.sort == "ocean" else 56 }}'
  height: 14
  rotate: "{{ hex.angle }}"
  font: '{{ "body" if hex.sort == "water" else "display" }}'
  size: '{{ 27 if hex.sort == "ocean" else 13 if hex.sort == "water" else 10.5 }}'
  italic: '{{ hex.sort == "water" }}'
  bold: '{{ hex.sort == "water" }}'
  capitals: '{{ hex.sort != "water" }}'
  tracking: '{{ 0.4 if hex.sort == "ocean" else 0.08 }}'
  colour: '{{ "#4a2f14" if hex.sort == "land" else "#e6f4fb" }}'
  halo: '{{ "sand" if hex.sort == "land" else "deep" }}'
  align: centre
  valign: middle

# The frame: riveted plates, with stripes down both sides.
- {if: not low_ink, region: "{{ component.items }}", radius: 9, rough: 1.3, stroke: soot, stroke_width: 1.2}
- {coordinates: all, rows: letters, columns: numbers, size: 8, colour: plate, gap: 1}
- {for: "x in [0, 670]", if: not low_ink, use: layouts/stripes.yaml, with: {pitch: 9}, box: ["{{ x }}", 0, 8, 100%]}
- for: x in [14.5, 663.5]
  if: not low_ink
  group:
    - {for: n in range(21), art: art/rivet.svg, at: ["{{ x }}", "{{ 6 + n * 24.8 }}"], width: 3.4, height: 3.4}
    - {for: n in range(5), rect: soot, at: ["{{ x }}", "{{ 43.2 + n * 99.2 }}"], width: 13, height: 0.6}
# The title and the legend lie in four panels, one for each column of sheets: the seams pass at about 181, 311 and 494.
- {text: "{{ game.title }}", box: [30, 3, 146, 19], font: display, size: 39, leading: 1, capitals: true, tracking: 0.06,
   colour: hazard, valign: middle, whole: true}
- {text: "Orbital survey<br>The Crucible basin", box: [200, 5, 100, 15], font: display, size: 14, capitals: true,
   tracking: 0.15, colour: plate, valign: middle, whole: true}
- {box: [331, 5, 143, 15], gap: 4, row: [{for: kind in components.figures.items, art: "art/{{ kind.id }}.svg"}], whole: true}
- {text: "{{ game.credit }}", box: [508, 5, 140, 15], size: 10.5, colour: plate, align: right, valign: middle, whole: true}
- {for: "x in [192, 500]", rect: steel, box: ["{{ x }}", 5, 0.5, 15]}
- for: terrain, x, room in [("plain", 30, 62), ("mountain", 96, 76), ("marsh", 190, 57), ("reef", 249, 57), ("sea", 324, 66)]
  box: ["{{ x }}", 487.5, "{{ room }}", 16.5]
  whole: true
  group:
    - {use: layouts/swatch.yaml, box: [0, 0, 19, 16.5]}
    - &key {text: "{{ facts.legend[terrain] }}", inset: [21.5, 0, 0, 0], size: 10.5, min_size: 10, colour: plate, valign: middle}
- box: [398, 487.5, 84, 16.5]
  whole: true
  group:
    - {use: layouts/swatch.yaml, with: {terrain: plain}, box: [0, 0, 19, 16.5]}
    - {piece: "planet:r5c1", box: [0, 0, 19, 16.5]}
    - {<<: *key, text: "Put one ore on each **lode** at the start of the game."}
- box: [508, 487.5, 140, 16.5]
  whole: true
  group:
    - {use: layouts/zone-sign.yaml, with: {sign: 1}, at: [9.5, 50%], width: 9.5, height: 9.5}
    - {<<: *key, text: "Each ship lands inside one numbered **arrival zone**. Dotted lines part the zones of the mainland, and each large island is a zone."}
