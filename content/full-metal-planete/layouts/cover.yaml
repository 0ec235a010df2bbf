- rect: gunmetal
- {art: art/orbit.svg, box: [0, 0, 192, 190]}
- {text: Full Metal, box: [10, 8, 172, 20], font: display, size: 56, leading: 1, capitals: true, tracking: 0.04, colour: white}
- {text: Planète, box: [10, 30, 172, 24], font: display, size: 56, leading: 1, capitals: true, tracking: 0.04, colour: hazard}
- {use: layouts/stripes.yaml, with: {pitch: 8}, box: [0, 188, 192, 7]}
- {text: "{{ game.subtitle }}", box: [10, 199, 172, 11], font: display, size: 21, capitals: true, tracking: 0.14, colour: hazard,
   align: centre, valign: middle}
- {box: [12, 213, 168, 22], gap: 4, row: [{for: kind in components.figures.items, art: "art/{{ kind.id }}.svg"}]}
- box: [20, 239, 152, 8]
  row:
    - for: symbol, fact in [("account-group", game.players), ("cake-variant", game.age), ("clock-outline", game.duration)]
      text: ":{{ symbol }}: {{ fact }}"
      size: 12
      bold: true
      colour: white
      align: centre
      valign: middle
- {text: "{{ game.credit }}", box: [40, 250, 112, 11], size: 9, colour: plate, align: centre, valign: middle}
- for: x in [5, 187]
  group: [{for: n in range(4), art: art/rivet.svg, at: ["{{ x }}", "{{ 201 + n * 20 }}"], width: 3.4, height: 3.4}]
