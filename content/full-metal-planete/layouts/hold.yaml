# What is inside a ship lies here, in everyone's view.
- {rect: plate, bleed: true}
- with: {mark: '{{ "soot" if colour == "ivory" else "white" }}'}
  box: [4, 4, 84, 14]
  group:
    - {rect: "{{ colour }}", radius: 1, stroke: gunmetal, stroke_width: 0.4}
    - {icon: "{{ emblem }}", box: [3, 2.5, 9, 9], colour: "{{ mark }}"}
    - {text: "{{ company }}", inset: [14, 0, 2, 0], font: display, size: 16, capitals: true, colour: "{{ mark }}", valign: middle}
- box: [4, 20, 84, 54]
  group:
    - {rect: white, radius: 1, stroke: gunmetal, stroke_width: 0.4}
    - {use: layouts/sprite.yaml, with: {sprite: ship}, at: [50%, 33], width: 52, height: 52, opacity: 0.3}
    - &label {text: "**Hold:** {{ facts.score.piece }} point a piece", box: [2.5, 1.5, 100% - 5, 5], size: 9, min_size: 7}
- {use: layouts/stripes.yaml, with: {pitch: 3.5}, box: [4, 75.5, 84, 3]}
- box: [4, 80, 63, 44]
  group:
    - {rect: "#fbeef2", radius: 1, stroke: gunmetal, stroke_width: 0.4}
    - {use: layouts/sprite.yaml, with: {sprite: ore}, at: [50%, 25], width: 28, height: 28, opacity: 0.3}
    - {<<: *label, text: "**Ore:** {{ facts.score.ore }} points each"}
- box: [69, 80, 19, 44]
  group:
    - {rect: gunmetal, radius: 1}
    - {text: "Saved :ap:", box: [0.5, 1.5, 18, 8], size: 8, min_size: 7, bold: true, colour: white, align: centre, valign: middle}
    - {for: n in range(facts.cubes_each), rect: none, at: [50%, "{{ 18.5 + n * 16 }}"], width: 14.4, height: 14.4, stroke: steel, dash: [1, 1]}
    - {for: n in range(facts.cubes_each), art: art/saved_cube.svg, at: [50%, "{{ 18.5 + n * 16 }}"], width: 9, height: 9, opacity: 0.35}
