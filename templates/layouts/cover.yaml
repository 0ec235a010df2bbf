# A rulebook's cover: the title, the game's first card or board, and who can play.
- rect: paper
- {rect: accent, box: [0, 0, 100%, 96]}
- {text: "{{ game.title }}", box: [14, 16, 100% - 28, 50], font: display, size: 52, min_size: 16,
   leading: 1.05, colour: white, align: centre, valign: middle}
- {text: "{{ game.subtitle }}", box: [14, 68, 100% - 28, 18], size: 15, min_size: 9, colour: white, align: centre}
- box: [18, 112, 100% - 36, 105]
  gap: 8
  row:
    - for: part in (components | items | map("last") | selectattr("kind", "in", ["deck", "board"]) | list)[:3]
      piece: "{{ part }}"
- box: [18, 230, 100% - 36, 12]
  gap: 14
  row:
    - for: symbol, value in [("account-group", game.players), ("cake-variant", game.age), ("clock-outline", game.duration)]
      if: value
      text: ":{{ symbol }}: {{ value }}"
      width: auto
      size: 15
      min_size: 8
      colour: accent
      valign: middle
- {text: "{{ game.credit }}", box: [18, 247, 100% - 36, 12], size: 9, min_size: 6, align: centre, valign: middle}
