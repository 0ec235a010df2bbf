- rect: parchment
- {use: layouts/engraving.yaml, with: {picture: cover, fit: cover}, box: [8, 74, 176, 166]}
- {rect: none, box: [8, 74, 176, 166], stroke: soot, stroke_width: 0.6}
- {use: layouts/neatline.yaml, inset: 3}
- {if: not low_ink, rosette: brass 70%, at: [50%, 39], width: 172, height: 60, points: 36, inner: 0.76, strands: 5, stroke_width: 0.15}
- {text: "{{ game.title }}", box: [12, 23, 168, 24], font: display, size: 44, leading: 1, capitals: true, tracking: 0.03, halo: parchment, align: centre, valign: middle}
- {text: "{{ game.subtitle }}", box: [12, 45, 168, 9], size: 17, italic: true, colour: sepia, align: centre, valign: middle}
- box: [14, 243, 164, 14]
  row:
    - {for: "fact in [game.players, game.age, game.duration]", text: "{{ fact }}", font: display, size: 13, capitals: true, tracking: 0.06, align: centre, valign: middle}
