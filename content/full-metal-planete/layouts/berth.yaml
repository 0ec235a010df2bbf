# Where a machine's marker goes.
- {rect: soot, radius: 0.6, stroke: steel, stroke_width: 0.15, dash: [0.6, 0.5]}
