# A net with its four tabs; the same seen from above, as it closes; and the tray.
- {path: M6 1 l-3 0.8 v2.6 l3 0.6 Z M22 1 l3 0.8 v2.6 l-3 0.6 Z M6 20 l-3 -0.8 v-2.6 l3 -0.6 Z M22 20 l3 -0.8 v-2.6 l-3 -0.6 Z,
   fill: "#f08c1a", stroke: "#24272e", stroke_width: 0.25}
- {path: M6 1 h16 v4 h4 v11 h-4 v4 h-16 v-4 h-4 v-11 h4 Z, fill: "#9cc3d5", stroke: "#24272e", stroke_width: 0.25}
- {path: M6 5 h16 v11 h-16 Z, stroke: "#24272e", stroke_width: 0.25, dash: [1, 0.7], cap: butt}
- {line: [[29, 10.5], [34, 10.5]], arrow: end, stroke: "#8a8f98", stroke_width: 0.5}
- {line: [[58, 10.5], [63, 10.5]], arrow: end, stroke: "#8a8f98", stroke_width: 0.5}
- {path: M38 5 h16 v11 h-16 Z, stroke: "#3d7f9c", stroke_width: 0.8}
- {path: M38.9 5.5 v3 M53.1 5.5 v3 M38.9 15.5 v-3 M53.1 15.5 v-3, stroke: "#f08c1a", stroke_width: 1, cap: butt}
- {path: M66 11 l5 -5 h12 l-5 5 Z, fill: "#ffffff", stroke: "#24272e", stroke_width: 0.25}
- {path: M66 11 h12 v5 h-12 Z M78 11 l5 -5 v5 l-5 5 Z, fill: "#9cc3d5", stroke: "#24272e", stroke_width: 0.25}
- {line: [[71, 6], [71, 11]], stroke: "#24272e", stroke_width: 0.25}
