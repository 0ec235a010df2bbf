# No frame near the edge, where a printer's drift would show.
- {rect: water, bleed: true}
- {if: not low_ink, pattern: waves, bleed: true, colour: shallows 35%, spacing: 3, stroke_width: 0.2}
- {if: not low_ink, ellipse: water, width: 44, height: 66}
- {if: not low_ink, rosette: parchment, width: 44, height: 66, points: 20, inner: 0.66, strands: 6, stroke_width: 0.15}
- {if: low_ink, rosette: water, width: 44, height: 66, points: 20, inner: 0.78, strands: 2, stroke_width: 0.15}
- {ellipse: parchment, width: 29, height: 43, stroke: brass, stroke_width: 0.8}
- {icon: vane, at: [50%, 39.5], width: 21, height: 21}
- {text: Fate, at: [50%, 54], width: 22, height: 6, font: display, size: 11, capitals: true, tracking: 0.06, align: centre, valign: middle}
