# A scatter diagram that is small enough to turn beside the piece.
- {rect: olive, bleed: true}
- {circle: paper, inset: 0.6, stroke: soot}
- {use: layouts/scatter.yaml, width: 29, height: 31, with: {points: 13, heading: 0}}
