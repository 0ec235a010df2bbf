# The number of shots that a destroyer has `fired`.
- {rect: '{{ "hazard" if fired == 1 else "soot" }}', bleed: true}
- {polygon: white, points: 9, inner: 0.62, inset: 0.5, stroke: alarm, stroke_width: 0.35}
- {text: "{{ fired }}", inset: 2.5, font: display, size: 11, leading: 1, colour: soot, align: centre, valign: middle}
