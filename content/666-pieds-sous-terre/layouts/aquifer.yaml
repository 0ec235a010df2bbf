# Larger than a truck, so that water shows all round one.
- {rect: water, bleed: true}
- {pattern: waves, colour: white, spacing: 4.5, stroke_width: 0.45, inset: 1}
- {if: not low_ink, circle: blue, inset: 5.5, stroke: tar, stroke_width: 0.4}
- {art: art/drop.svg, inset: 7.6}
