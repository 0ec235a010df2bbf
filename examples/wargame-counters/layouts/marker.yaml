# The edge of the disc is the line to cut along.
- {circle: "{{ colour }}"}
- {circle: paper, inset: 5}
- {circle: none, stroke: "{{ colour }}", stroke_width: 2px, inset: 5.45}

# The words run round the rim, and read the right way up at both top and bottom.
- {text: "{{ name }}", style: rim, arc: top, inset: 1.8}
- {text: "{{ effect }}", style: rim, size: 6, arc: bottom, inset: 1.8}
- {for: "x in (3.1, 21.9)", polygon: paper, points: 5, inner: 0.45, at: ["{{ x }}", 50%], width: 1.8, height: 1.8}

- {art: "art/emblems.svg#{{ emblem }}", recolour: {"#808080": "{{ colour }}"}, inset: 7}
