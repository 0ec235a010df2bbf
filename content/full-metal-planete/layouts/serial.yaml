# The number that pairs a crab, a barge or a hen with its cargo card.
- {rect: white, radius: 0.8, stroke: soot, stroke_width: 0.25}
- {text: "{{ copy }}", inset: 0.4, font: display, size: "{{ figure_size | default(8.5) }}", leading: 1, colour: soot, align: centre, valign: middle}
