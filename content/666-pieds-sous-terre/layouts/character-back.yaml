- {rect: paper, bleed: true}
- {rect: blue, inset: 6, stroke: tar, stroke_width: 0.6}
- {if: not low_ink, pattern: waves, colour: water, spacing: 7, stroke_width: 0.7, inset: 6.3}
- {art: art/drop.svg, at: [50%, 35], width: 32, height: 44}
- {rect: tar, box: [6, 62, 51.5, 20.9]}
- {text: "{{ game.title }}", box: [8, 63, 47.5, 6], font: display, size: 10, colour: yellow, align: centre, valign: middle}
- {text: Character, box: [8, 69, 47.5, 11], font: display, size: 17, min_size: 13, capitals: true, colour: paper,
   align: centre, valign: middle}
