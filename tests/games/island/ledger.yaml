- table: [Town, County, Takings]
  each: place in components.island.items | selectattr("town")
  cells: ["{{ place.town }}", "{{ place.county }}", ""]
  blank: 7
  widths: [2, 1, 2]
  box: [10, 10, 166, 90]
- plot: "{{ facts.prices }}"
  scale: [0, 7]
  box: [10, 110, 100, 70]
  smooth: true
  stroke: firebrick
  stroke_width: 1
  dots: [{text: "{{ facts.prices[n] }}", width: 6, height: 6, size: 12, halo: white, align: centre, valign: middle}]
- {rosette: accent, box: [120, 115, 56, 56]}
- {line: [[10, 200], [60, 230], [110, 205], [176, 240]], smooth: true, stroke: steelblue, stroke_width: 0.5, end_width: 6}
