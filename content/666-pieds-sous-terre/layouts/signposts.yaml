# Over the squares: the edge of the map, and the official's arrows, which run beside each road.
- {region: "{{ component.items }}", stroke: tar, stroke_width: 1.2}
- {for: route in component.routes, line: "{{ route }}", offset: 8.2, radius: 12, trim: 16.5, arrow: both,
   stroke: blue, stroke_width: 1.3}
