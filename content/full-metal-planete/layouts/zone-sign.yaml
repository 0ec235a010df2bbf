# An arrival zone's number, `sign`.
- {circle: gunmetal, stroke: hazard, stroke_width: 0.6}
- {if: low_ink, circle: none, inset: 0.8, stroke: hazard}
- {text: "{{ sign }}", font: display, size: 13, colour: hazard, align: centre, valign: middle}
