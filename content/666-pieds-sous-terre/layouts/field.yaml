# A field, by its `crop`. Its shade and the lie of its rows are drawn by lot, the same at every build.
- rect: '{{ choose(["wheat", "#efdf9f", "#e2c877"] if crop == "wheat" else ["#d5c9dc", "#dcd3dc"] if crop == "lavender"
         else ["#d9d894", "#cfd58a"] if crop == "vines" else ["field", "#c6d892", "#abc673"]) }}'
- inset: 1.4
  with: {lie: "{{ choose([0, 90, 20, 110, 70]) + random(-5, 5) }}"}
  group:
    - {if: crop == "wheat", pattern: hatch, colour: "#b8973f", stroke_width: 0.3, spacing: "{{ random(1.8, 2.8) }}", angle: "{{ lie }}"}
    - {if: crop == "lavender", pattern: hatch, colour: "#a692c0", stroke_width: 1.6, spacing: 3.8, angle: "{{ lie }}"}
    - {if: crop == "vines", pattern: hatch, colour: "#96623a 60%", stroke_width: 0.25, spacing: 4, angle: "{{ lie }}"}
    - {if: crop == "vines", pattern: dots, colour: leaf, stroke_width: 1.9, spacing: 4, angle: "{{ lie }}"}
    - {if: 'crop in ["meadow", "chestnuts"]', pattern: tufts, colour: leaf, spacing: 6, angle: "{{ random(-8, 8) }}"}
- {if: crop == "meadow", opacity: 0.75, group: [{for: "n in range(choose([0, 1, 2]))", art: art/sheep.svg,
   at: ["{{ random(7, 25) }}", "{{ 14 + n * 10 }}"], width: 7.5, height: 6}]}
- if: crop in ["orchard", "chestnuts"]
  opacity: 0.7
  group:
    - for: x, y in [(17, 9), (26, 11), (7, 15), (15, 19), (25, 23), (8, 26)]
      art: art/tree.svg
      colour: '{{ "leaf" if crop == "chestnuts" else "#8fb85a" }}'
      at: ["{{ x + random(-1, 1) }}", "{{ y }}"]
      width: '{{ 9 if crop == "chestnuts" else 6.5 }}'
      height: 10
