- {region: '{{ component.where(terrain=["plain", "hill"]) }}', radius: 8, rough: 0.8, stroke: navy, stroke_width: 0.8}
- {region: '{{ component.where(county="a") }}', stroke: firebrick, stroke_width: 0.6, dash: [0.1, 1.4]}
- for: road in component.routes
  group:
    - line: "{{ road }}"
      radius: 8
      stroke: firebrick
      stroke_width: 2.4
      every: 9
      along: [{polygon: white, points: 3, width: 2, height: 2, rotate: 90}]
    - line: "{{ road.cells[:3] }}"
      offset: -4
      stroke: none
      turn: upright
      along: [{text: "{{ road.name }}", width: 30, height: 5, size: 8, halo: white, align: centre, valign: middle}]
- for: place in component.items
  if: place.town
  at: "{{ place }}"
  width: 24
  height: 5
  group:
    - {circle: ink, stroke: white}
    - {text: "{{ place.town }}", box: [0, 5, 100%, 5], bold: true, halo: white, align: centre}
