# What lies under a board's cells: its title above them, and a legend below.
- rect: paper
- {rect: none, inset: 3, radius: 2, stroke: accent, stroke_width: 0.7}
- {text: "{{ component.name }}", box: [12, 7, 100% - 24, 14], font: display, size: 24, min_size: 8,
   colour: accent, align: centre, valign: middle}
- {coordinates: top-left, size: 7, colour: ink 70%}
- with:
    kinds: '{{ component.values("terrain") | length }}'
    across: "{{ min(kinds, (component.width - 24) // 28) }}"
  if: kinds
  legend: terrain
  columns: "{{ max(1, across, (kinds / 3) | round(0, 'ceil')) }}"
  at: [50%, 100% - 17.5]
  width: "{{ min(component.width - 24, 40 * kinds) }}"
  height: "{{ 9 if kinds <= across else 13 }}"
  size: 8
- {text: '{{ game.title }}{{ " · " if game.credit }}{{ game.credit }}', box: [12, 100% - 10.5, 100% - 24, 5],
   size: 7, min_size: 5, colour: ink 70%, align: centre, valign: middle}
