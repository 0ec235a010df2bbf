# Over the squares: the edge of the map, and the official's arrows, which run beside each road.
- {region: "{{ component.items }}", stroke: tar, stroke_width: 1.2}
- {for: route in component.routes, line: "{{ route }}", offset: 7.5, radius: 12, trim: 16.5, arrow: both,
   stroke: blue, stroke_width: 1.3}
# A road number on each route, `sign` squares along it.
- for: route in component.routes
  with: {national: '{{ route.colour == "red" }}'}
  at: "{{ route.cells[route.sign] }}"
  width: 13
  height: 6.4
  group:
    - {rect: "{{ route.colour }}", radius: 1.2, stroke: tar, stroke_width: 0.6}
    - {text: '{{ "N 666" if national else "D 07" }}', size: 10, bold: true, colour: '{{ "white" if national else "tar" }}',
       align: centre, valign: middle}
# Each square's address: row, then column.
- for: square in component.where(terrain=["field", "mountain", "road"])
  text: "{{ square.row }}/{{ square.column }}"
  box: ["{{ square.x - 14.6 }}", "{{ square.y - 14.7 }}", 12, 4]
  size: 8.5
  bold: true
  halo: paper
