# A block with its fold; the same seen from its end, half folded; and the glued block, to be cut.
- for: n in range(12)
  rect: '{{ "#9cc3d5" if n < 6 else "#d5e6ee" }}'
  box: ["{{ 3 + n % 3 * 6 }}", "{{ 1 + n // 3 * 4.3 + 1.8 * (n > 5) }}", 6, 4.3]
  stroke: "#24272e"
  stroke_width: 0.2
- {line: [[0.5, 10.5], [23.5, 10.5]], stroke: "#24272e", stroke_width: 0.25, dash: [1, 0.7], cap: butt}
- {line: [[25, 10.5], [30, 10.5]], arrow: end, stroke: "#8a8f98", stroke_width: 0.5}
- {line: [[54, 10.5], [59, 10.5]], arrow: end, stroke: "#8a8f98", stroke_width: 0.5}
- {line: [[36.2, 18], [42.5, 4.6], [48.8, 18]], stroke: "#f08c1a", stroke_width: 1}
- {line: [[35, 18], [42.5, 2], [50, 18]], stroke: "#3d7f9c", stroke_width: 0.8}
- {line: [[31, 17], [35.5, 20], [40.5, 19.6]], smooth: true, arrow: end, stroke: "#24272e", stroke_width: 0.25}
- {line: [[54, 17], [49.5, 20], [44.5, 19.6]], smooth: true, arrow: end, stroke: "#24272e", stroke_width: 0.25}
- {rect: "#d5e6ee", box: [62.6, 4.6, 18, 8.6], stroke: "#24272e", stroke_width: 0.25}
- {for: n in range(6), rect: "#9cc3d5", box: ["{{ 62 + n % 3 * 6 }}", "{{ 4 + n // 3 * 4.3 }}", 6, 4.3], stroke: "#24272e", stroke_width: 0.25}
- {icon: content-cut, colour: "#24272e", box: [65, 14, 6, 6], rotate: -90}
