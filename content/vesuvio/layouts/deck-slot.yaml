# Where a zone's deck lies, on its side, and under it how fast lava flows there. Takes `zone`.
- {rect: "{{ zone }}_dark", radius: 3, stroke: cream, stroke_width: 0.5}
- {rect: none, box: [1.5, 1.5, 100% - 3, 45], radius: 2.2, stroke: cream 70%, dash: [1.2, 1.2]}
- {icon: "{{ zone }}", at: [50%, 17], width: 15, height: 15, colour: "{{ zone }}_light"}
- {text: '{{ components[zone ~ "_deck"].name }}', box: [4, 28, 100% - 8, 9], font: display, size: 16,
   colour: cream, align: centre, valign: middle}
- {text: "Once a round, lava that starts in this zone advances **{{ facts.lava[zone] }} spaces**.", box: [5, 47.2, 100% - 10, 9.6],
   size: 10, min_size: 9.5, leading: 1.1, colour: cream, align: centre, valign: middle}
