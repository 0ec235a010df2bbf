# The number of a `step`, on a white disc.
- {circle: white, stroke: soot, stroke_width: 0.5}
- {text: "{{ step }}", font: display, size: 11, align: centre, valign: middle}
