- {for: era in range(6), rect: none, box: ["{{ 17 + era * 54 }}", 52, 54, 180], stroke: soot, stroke_width: 0.5}
- {text: "At 0, the weather is normal.", box: [71, 196, 54, 12], size: 10, italic: true, colour: sepia, align: centre, valign: middle}
# The three curves, a little apart so that equal prices both show; then their dots, over all three.
- &curve
  for: marker in components.markers.items[:3]
  plot: "{{ facts.curves[marker.subject] }}"
  scale: ["{{ facts.scale[0] - 0.5 }}", "{{ facts.scale[1] + 0.5 }}"]
  box: ["{{ 17 + [-12, 0, 12][loop.index0] }}", 52, 324, 180]
  stroke: "{{ 'pitch' if low_ink else marker.tint }}"
  stroke_width: "{{ 0.6 if low_ink else 1.3 }}"
- <<: *curve
  stroke: none
  dots:
    - {circle: vellum, width: 9.6, height: 9.6, stroke: "{{ marker.tint }}", stroke_width: 0.9}
    - {icon: "{{ marker.subject }}", width: 6, height: 6}
