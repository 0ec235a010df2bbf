# One card, drawn from the first line to the last. {{ name }} is a column of food.csv.
# A box is [left, top, width, height], in millimetres. Text sizes are in points.
- {rect: paper, bleed: true}

# The picture
- {art: art/night.svg, box: [3, 3, 100% - 6, 55], fit: cover, focus: [50%, 100%]}
- {circle: glow 25%, at: [50%, 32], width: 45}
- {circle: paper, at: [50%, 32], width: 41}
- {art: "{{ image }}", at: [50%, 32], width: 32, height: 32}

# The points
- {circle: glow, box: [4.5, 4.5, 12, 12], stroke: accent, stroke_width: 0.6}
- {text: "{{ points }}", box: [4.5, 4.5, 12, 12], size: 22, bold: true, align: centre, valign: middle}

# The words
- {text: "{{ name }}", box: [5, 60.5, 100% - 10, 10], font: display, size: 20, colour: accent, align: centre}
- {text: "{{ text }}", box: [7, 71.5, 100% - 14, 13], size: 10, align: centre}
