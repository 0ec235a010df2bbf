# What lies under a board's cells: its title above them, and a legend below.
- rect: paper
- {rect: none, inset: 3, radius: 2, stroke: accent, stroke_width: 0.7}
- {text: "{{ component.name }}", box: [12, 7, 100% - 24, 14], font: display, size: 24, min_size: 8,
   colour: accent, align: centre, valign: middle}
- box: [12, 100% - 22, 100% - 24, 9]
  gap: 3
  row:
    - for: ground in component.values("terrain")
      gap: 1.5
      row:
        - {piece: "{{ component.where(terrain=ground)[0] }}", width: 8}
        - {text: "{{ ground }}", width: auto, size: 9, min_size: 5, valign: middle}
- {text: '{{ game.title }}{{ " · " if game.credit }}{{ game.credit }}', box: [12, 100% - 10.5, 100% - 24, 5],
   size: 7, min_size: 5, colour: ink 70%, align: centre, valign: middle}
