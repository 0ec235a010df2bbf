# A player's sheet: what is inside the ship, in everyone's view, over the track of action points.
- {rect: plate, bleed: true}
- with: {mark: '{{ "soot" if colour == "ivory" else "white" }}'}
  box: [4, 4, 178, 10]
  group:
    - {rect: "{{ colour }}", radius: 1, stroke: gunmetal, stroke_width: 0.4}
    - {icon: "{{ emblem }}", box: [3, 1.5, 7, 7], colour: "{{ mark }}"}
    - {text: "{{ company }}", inset: [12, 0, 2, 0], font: display, size: 16, capitals: true, colour: "{{ mark }}", valign: middle}
- box: [4, 15.5, 88, 41.5]
  group:
    - {rect: white, radius: 1, stroke: gunmetal, stroke_width: 0.4}
    - {use: layouts/sprite.yaml, with: {sprite: ship}, at: [50%, 27], width: 36, height: 36, opacity: 0.3}
    - &label {text: "Each **piece** in the hold scores {{ facts.score.piece }} at lift-off.", box: [2, 1.2, 100% - 4, 8.5], size: 9, min_size: 9, leading: 1.1}
- box: [93.5, 15.5, 51, 41.5]
  group:
    - {rect: "#fbeef2", radius: 1, stroke: gunmetal, stroke_width: 0.4}
    - {use: layouts/sprite.yaml, with: {sprite: ore}, at: [50%, 25], width: 25, height: 25, opacity: 0.3}
    - {<<: *label, text: "Each **ore** in the hold scores {{ facts.score.ore }} at lift-off."}
- box: [146, 15.5, 36, 41.5]
  group:
    - {rect: white, radius: 1, stroke: gunmetal, stroke_width: 0.4}
    - {<<: *label, text: "Keep your **bonus cubes** here. Hand one back to gain {{ facts.points.cube }} action points.", box: [2, 1.2, 100% - 4, 22]}
    - for: n in range(facts.cubes_each)
      box: ["{{ 2.5 + n * 16.5 }}", 24.5, 14.5, 14.5]
      group:
        - {rect: none, stroke: steel, dash: [1, 1]}
        - {art: art/saved_cube.svg, inset: 2.7, opacity: 0.35}
- text: >-
    **Action points** :ap: Start your counter on the points that you have this turn, and move it down as you spend them.
    When you stop, take a bonus cube for each full {{ facts.points.cube }} points left, but never keep more than {{ facts.cubes_each }} cubes.
  box: [4.5, 57.5, 177, 9]
  size: 9
  min_size: 9
  leading: 1.1
  valign: middle
- for: n in range(facts.track + 1)
  with: {cubes: "{{ min(n // facts.points.cube, facts.cubes_each) }}"}
  box: ["{{ 4 + ((n - 1) % 10 + 1) * 16.25 if n else 4 }}", "{{ 67 + max(n - 1, 0) // 10 * 14.9 }}", 15.5, "{{ 14.3 if n else 59 }}"]
  group:
    - {rect: '{{ "hazard" if n == facts.points.full else "sand" if n % facts.points.cube == 0 else "white" }}', radius: 1, stroke: gunmetal}
    - {text: "{{ n }}", inset: [0, 0.5, 0, 4], font: display, size: 17, align: centre, valign: middle}
    - {for: c in range(cubes), icon: cube-outline, at: ["{{ 7.75 + (c - (cubes - 1) / 2) * 4 }}", 11.4], width: 3.8, height: 3.8, colour: deep}
