- rect: cream
- {art: art/poster.svg, box: [6, 6, 180, 200], fit: cover}
- if: low_ink   # the ridge, which in colour is only where the mountain meets the sky
  path: M14.5 132.6C39 119 61 98 76 72L81 69L88 72H98L105 68L109 72C114 82 119 89 125 93L134 86L141 90C151.5 109 165 123 180 131
  box: [6, 6, 180, 200]
  stroke: ash
  stroke_width: 0.7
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
