- rect: tar
- {box: [5, 46, 182, 200.2], clip: rect, group: [{art: art/poster.svg}]}
- {rect: paper, box: [5, 5, 182, 41]}
- {text: "666", box: [8, 6, 82, 40], font: display, size: 104, leading: 1, colour: signal, valign: middle}
- {text: pieds<br>sous terre, box: [89, 7, 95, 37], font: display, size: 36, leading: 1, capitals: true, valign: middle}
- box: [10, 52, 80, 11]
  rotate: -3
  group:
    - rect: tar
    - {text: "{{ game.subtitle }}", inset: [2, 0], font: display, size: 19, min_size: 12, colour: yellow, align: centre, valign: middle}
- {text: A co-operative game by François Moulin and Sébastien Bailly, box: [5, 247, 182, 8], font: display, size: 12.5,
   colour: paper, align: centre, valign: middle}
- box: [5, 255, 182, 7]
  row:
    - for: symbol, fact in [("account-group", game.players), ("cake-variant", game.age), ("clock-outline", game.duration), ("creative-commons", "BY + NC + SA")]
      text: ":{{ symbol }}: {{ fact }}"
      size: 11
      colour: yellow
      align: centre
      valign: middle
