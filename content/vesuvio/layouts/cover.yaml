- rect: cream
- {art: art/poster.svg, box: [6, 6, 180, 200], fit: cover}
- {rect: none, box: [6, 6, 180, 200], stroke: ash, stroke_width: 0.5}
- {text: "{{ game.title }}", box: [9, 209, 180, 28], font: display, size: 78, leading: 1, capitals: true,
   tracking: 0.15, colour: lava, align: centre, valign: middle}
- {text: "{{ game.subtitle }}", box: [7, 236.5, 180, 8], font: display, size: 17, capitals: true, tracking: 0.25,
   colour: bay, align: centre, valign: middle}
- {rect: ochre, box: [6, 248, 180, 0.4]}
- box: [6, 250.5, 180, 9]
  gap: 14
  row:
    - for: symbol, fact in [("account-group", game.players), ("cake-variant", game.age), ("clock-outline", game.duration)]
      text: ":{{ symbol }}: {{ fact }}"
      width: auto
      size: 12
      valign: middle
