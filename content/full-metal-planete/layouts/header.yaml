# A riveted name plate. Takes its `label`.
- {rect: gunmetal, radius: 1}
- {for: "x in ['3', '100% - 3']", art: art/rivet.svg, at: ["{{ x }}", 50%], width: 2.2, height: 2.2}
- {text: "{{ label }}", inset: [6, 0], font: display, size: 11, capitals: true, tracking: 0.08, colour: hazard, valign: middle}
