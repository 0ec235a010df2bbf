- {rect: vellum, bleed: true}
- if: not low_ink
  group:
    - inset: 1.8
      clip: rect
      group:
        - rect: "{{ tint }} 13%"
        - {rosette: "{{ tint }} 40%", width: 76, height: 46, points: 22, inner: 0.3, strands: 5, stroke_width: 0.1}
    - {rect: none, inset: 1.8, stroke: "{{ tint }}", stroke_width: 0.6}
    - {rect: none, inset: 2.6, stroke: "{{ tint }}", stroke_width: 0.15}
    - at: [13.5, 50%]
      width: 20
      height: 20
      group:
        - circle: vellum
        - {rosette: "{{ tint }}", points: "{{ lobes }}", inner: 0.56, strands: 6}
        - {circle: "{{ tint }}", inset: 4.4}
        - {text: "{{ value }}", font: display, size: 19, leading: 1, colour: white, align: centre, valign: middle}
    - {art: "art/plants/{{ vignette }}.svg", box: [24.5, 8.3, 16, 15.2], colour: "{{ tint }}"}
    - &bank {text: Bank of the Island, box: [22, 3.4, 34.5, 4.4], font: display, size: 7.5, min_size: 7, capitals: true, tracking: 0.04, colour: "{{ tint }}", halo: vellum, align: centre, valign: middle}
    - &sum {text: "{{ value }}&nbsp;C", box: [41, 11, 15.5, 10], font: display, size: 17, colour: "{{ tint }}", halo: vellum, align: centre, valign: middle}
# Without tints, a note is known by its large figure, and by the sides of the frame round it.
- if: low_ink
  group:
    - {rect: none, inset: 1.8, stroke: "{{ tint }}"}
    - {polygon: none, points: "{{ sides }}", at: [13.5, 50%], width: 20, height: 20, stroke: "{{ tint }}", stroke_width: 0.7}
    - {text: "{{ value }}", at: [13.5, 50%], width: 16, height: 12, font: display, size: 23, leading: 1, colour: "{{ tint }}", align: centre, valign: middle}
    - {art: "art/plants/{{ vignette }}.svg", box: [25.5, 9, 15, 14]}
    - {<<: *bank, halo: none}
    - {<<: *sum, halo: none}
