# A numbered or lettered disc, for the rulebook's figures.
- {circle: soot, stroke: white, stroke_width: 0.5}
- {text: "{{ sign }}", font: display, size: 11, leading: 1, colour: white, align: centre, valign: middle}
