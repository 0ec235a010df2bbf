# A field in low ink: a few furrows, tufts or trees, clear of the square's address.
- {if: 'crop in ["wheat", "vines", "lavender"]', pattern: dashes, colour: leaf, spacing: 5.5, stroke_width: 0.2, inset: [3, 6, 3, 3]}
- {if: crop == "meadow", pattern: tufts, colour: leaf, spacing: 8, stroke_width: 0.2, inset: [2, 6, 2, 2]}
- if: crop in ["orchard", "chestnuts"]
  group: [{for: "x, y in [(23, 10), (9, 16), (20, 23)]", art: art/tree.svg, colour: leaf, at: ["{{ x }}", "{{ y }}"], width: 8, height: 10}]
