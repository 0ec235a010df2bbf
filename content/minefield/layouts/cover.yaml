# The cover of a field manual: its title above one plate.
- rect: olive
- {rect: none, inset: 3, stroke: khaki, stroke_width: 0.5}
- {text: Field manual, box: [6, 7, 180, 7], size: 12, bold: true, capitals: true, tracking: 0.5, colour: paper, align: centre, valign: middle}
- {use: layouts/title.yaml, box: [6, 14, 180, 28], with: {points: 72, letters: paper}}
- {text: "{{ game.subtitle }}", box: [42, 42, 108, 9], font: display, size: 15, capitals: true, tracking: 0.08,
   colour: brass, align: centre, valign: middle}
- {for: "x in [6, 152]", art: art/strand.svg, box: ["{{ x }}", 44.5, 34, 4], fit: cover, colour: khaki}
- {box: [6, 55, 180, 186], clip: {rect: none}, group: [{art: art/cover.svg}]}
- {rect: none, box: [6, 55, 180, 186], stroke: soot, stroke_width: 0.8}
- box: [6, 244, 180, 9]
  gap: 3
  row:
    - for: symbol, fact in [("account-multiple", game.players), ("cake-variant", game.age), ("timer-outline", game.duration)]
      group:
        - rect: khaki
        - {text: ":{{ symbol }}: {{ fact }}", size: 12, bold: true, align: centre, valign: middle}
- {text: "{{ game.credit }}", box: [6, 255, 180, 6], size: 9, colour: paper, align: centre, valign: middle}
