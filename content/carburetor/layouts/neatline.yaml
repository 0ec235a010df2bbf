# A chart's chequered border, 2.5 mm deep.
- {if: not low_ink, rect: none, inset: 1.25, stroke: vellum, stroke_width: 2.5}
- {if: not low_ink, rect: none, inset: 1.25, stroke: soot, stroke_width: 1.1, dash: [8, 8]}
- {for: "depth in [0, 2.5]", rect: none, inset: "{{ depth }}", stroke: soot, stroke_width: 0.35}
