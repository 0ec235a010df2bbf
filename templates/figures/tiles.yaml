# A sheet with its glue strip, the next one, and the two joined.
- {rect: "#9cc3d5", box: [2, 2, 19, 17], stroke: "#24272e", stroke_width: 0.25}
- {rect: "#f08c1a", box: [17.5, 2, 3.5, 17], stroke: "#24272e", stroke_width: 0.25}
- {rect: "#d5e6ee", box: [30, 2, 16, 17], stroke: "#24272e", stroke_width: 0.25}
- {line: [[34, 8], [27, 5], [19.5, 9]], smooth: true, arrow: end, stroke: "#24272e", stroke_width: 0.25}
- {line: [[47.5, 10.5], [52.5, 10.5]], arrow: end, stroke: "#8a8f98", stroke_width: 0.5}
- {rect: "#9cc3d5", box: [54, 2, 14, 17], stroke: "#24272e", stroke_width: 0.25}
- {rect: "#d5e6ee", box: [68, 2, 14, 17], stroke: "#24272e", stroke_width: 0.25}
- {for: "y in [5, 16]", line: [[66.5, "{{ y }}"], [69.5, "{{ y }}"]], stroke: "#24272e", stroke_width: 0.25}
