# A net with its tabs; the same, nearly closed; and the die.
- {path: "M3 7.5 l1 -2 h4 l1 2 Z M15 7.5 l1 -2 h4 l1 2 Z M3 13.5 l1 2 h4 l1 -2 Z M15 13.5 l1 2 h4 l1 -2 Z M27 7.5 l2 1 v4 l-2 1 Z
    M21 7.5 l1 -2 h4 l1 2 Z M21 13.5 l1 2 h4 l1 -2 Z", fill: "#f08c1a", stroke: "#24272e", stroke_width: 0.25}
- {path: M3 7.5 h6 v-6 h6 v6 h12 v6 h-12 v6 h-6 v-6 h-6 Z, fill: "#9cc3d5", stroke: "#24272e", stroke_width: 0.25}
- {path: M9 7.5 h6 v6 h-6 Z M21 7.5 v6, stroke: "#24272e", stroke_width: 0.25, dash: [1, 0.7], cap: butt}
- {line: [[31, 10.5], [36, 10.5]], arrow: end, stroke: "#8a8f98", stroke_width: 0.5}
- {line: [[59, 10.5], [64, 10.5]], arrow: end, stroke: "#8a8f98", stroke_width: 0.5}
- {path: M44 7 l2 -6.5 h10 l-2 6.5 Z, fill: "#d5e6ee", stroke: "#24272e", stroke_width: 0.25}
- {path: M40 10 l4 -3 h10 l-4 3 Z, fill: "#ffffff", stroke: "#24272e", stroke_width: 0.25}
- {path: M40 10 l2.2 -1.2 h7 l0.8 1.2 Z M50 10 l-0.8 -1.2 l2 -1.5 h2.8 Z, fill: "#f08c1a", stroke: "#24272e", stroke_width: 0.25}
- {path: M40 10 h10 v10 h-10 Z M50 10 l4 -3 v10 l-4 3 Z, fill: "#9cc3d5", stroke: "#24272e", stroke_width: 0.25}
- {path: M68 8 h10 v10 h-10 Z M78 8 l4 -3 v10 l-4 3 Z M68 8 l4 -3 h10 l-4 3 Z, fill: "#9cc3d5", stroke: "#24272e", stroke_width: 0.25}
- {for: n in range(3), circle: "#24272e", at: ["{{ 70.5 + 2.5 * n }}", "{{ 15.5 - 2.5 * n }}"], width: 1.6, height: 1.6}
