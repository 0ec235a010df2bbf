# A move in a figure: an arrow from `start` to `end`, with `heads` (end or both) and its `price`.
- {line: ["{{ start }}", "{{ end }}"], stroke: white, stroke_width: 1.3}
- {line: ["{{ start }}", "{{ end }}"], stroke: blue_dark, stroke_width: 0.7, arrow: "{{ heads }}"}
- at: ["{{ (start[0] + end[0]) / 2 }}", "{{ (start[1] + end[1]) / 2 }}"]
  width: 4.6
  height: 4.6
  group:
    - {circle: blue_dark, stroke: white, stroke_width: 0.4}
    - {text: "{{ price }}", size: 9, bold: true, colour: white, align: centre, valign: middle}
