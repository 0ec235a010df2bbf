# Two moons on their orbits, over the swell. The plain border hides a printer's drift.
- {rect: gunmetal, bleed: true}
- inset: 5
  clip: {rect: none, radius: 2}
  group:
    - {if: not low_ink, rect: {linear: [soot, "#27506f"], angle: 90}}
    - {for: "across in [20, 29]", circle: none, at: [50%, 19], width: "{{ across }}", height: "{{ across }}", stroke: steel, stroke_width: 0.2}
    - {circle: {linear: [sand, "#b9743a"], angle: 45}, at: [50%, 19], width: 12, height: 12}
    - {path: M13 18Q14 15.500 17 16.500T21 18.500Q20.500 22 17.500 21T13 18Z, fill: sea}
    - {circle: plate, at: [24, 11.9], width: 3.6, height: 3.6}
    - {circle: plate, at: [4.4, 26.2], width: 2.4, height: 2.4}
    - {if: not low_ink, rect: deep, box: [0, 45, 100%, 9]}
    - {pattern: waves, box: [0, 45, 100%, 9], colour: reef, spacing: 3}
    - {if: not low_ink, use: layouts/stripes.yaml, with: {pitch: 3}, box: [0, 54, 100%, 4]}
- {if: low_ink, rect: none, inset: 5, radius: 2, stroke: gunmetal}
- {text: Tides, box: [6, 40.5, 32, 8], font: display, size: 16, capitals: true, tracking: 0.1, colour: hazard, align: centre, valign: middle}
