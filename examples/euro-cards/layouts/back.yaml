- {rect: {radial: ["#3f7f78", accent]}, bleed: true}
- {pattern: crosshatch, colour: gold 18%, angle: 45, spacing: 4, stroke_width: 0.2, inset: "{{ margin }}"}
- {rect: none, stroke: gold, stroke_width: 0.5, radius: 2, inset: "{{ margin }}"}
- {for: "y in (14, 78)", icon: quince, at: [50%, "{{ y }}"], width: 11, height: 11, shadow: black 50%}
- {circle: gold, stroke: ink, at: [50%, 44], width: 45, height: 45, shadow: black 60%}
- at: [50%, 44]
  width: 42
  height: 42
  clip: circle
  group:
    - {for: 'layer in ("valley", "windmill")', art: "art/buildings.svg#{{ layer }}", fit: cover}
- {use: layouts/ribbon.yaml, with: {words: "{{ game.title }}"}, box: [5, 59, 100% - 10, 9.5]}
