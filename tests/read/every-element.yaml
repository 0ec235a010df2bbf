- {rect: {linear: [red, gold], angle: 30}, radius: 2, stroke: ink, dash: [2, 1], bleed: true}
- {circle: {radial: [white, red]}, at: [9, 9], width: 8, opacity: 0.5}
- {polygon: accent, points: 5, inner: 0.4, box: [20, 2, 9, 9], rotate: 10}
- {path: M0 0 L9 0 L4 8 Z, fill: ink 40%}
- {line: [[1, 1], [20, 9], [30, 30]], radius: 2, arrow: end, every: 9, along: [{icon: anchor, width: 3, height: 3}]}
- {line: [[1, 30], [20, 19], [50, 30]], smooth: true, rough: 1, end_width: 2, offset: 1, trim: 1}
- {pattern: dots, spacing: 4, box: [40, 0, 9, 9], clip: circle}
- {plot: [1, 3, 2], scale: [0, 4], box: [40, 10, 9, 9]}
- inset: [4, 20, 4, 4]
  gap: 1
  stack:
    - {text: "Sell **2** :anchor:", size: 8, height: auto, halo: white, tracking: 0.1}
    - row: [{for: n in range(2), text: "{{ n }}", width: 50% - 1}]
- {text: "- one two three\\n- four<hr>five", box: [2, 2, 30, 20], size: 6, align: justify, paragraph_gap: 1, inside: ellipse,
   around: [{rect: none, box: [0, 0, 5, 5]}], narrow: 0.8, same_size: true, features: [tnum], plate: white, padding: 1}
- {text: RIM, arc: [-60, 60], inset: 5, stroke: white, shadow: {blur: 0.5, offset: [1, 1]}, small_capitals: true}
- {text: River, along: [[5, 30], [20, 25], [40, 30]], badge: circle, shadow: {blur: 0}}
