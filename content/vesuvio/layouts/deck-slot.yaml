# Where a zone's deck lies, on its side, and under it how fast lava flows there. Takes `zone`.
- {rect: "{{ zone }}_dark", radius: 3, stroke: cream, stroke_width: 0.5}
- {rect: none, box: [1.5, 1.5, 100% - 3, 45], radius: 2.2, stroke: cream 70%, dash: [1.2, 1.2]}
- {icon: "{{ zone }}", at: [50%, 17], width: 15, height: 15, colour: "{{ zone }}_light"}
- {text: '{{ components[zone ~ "_deck"].name }}', box: [4, 28, 100% - 8, 9], font: display, size: 16,
   colour: cream, align: centre, valign: middle}
- {text: ":{{ zone }}: Lava: **{{ facts.lava[zone] }} spaces** a turn", box: [3, 47, 100% - 6, 7.4], size: 10.5,
   colour: cream, align: centre, valign: middle}
