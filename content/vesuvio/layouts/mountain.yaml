# Under the spaces: the landscape, then the road and the ladders that join them, drawn from the map.
# These boxes, which the landscape hides, keep seams off the crater, the village and the yacht. The two under
# the summit and the next column keep the upright seam in the middle of the gap between them.
- group:
    - {for: "area in [[96, 56, 80, 36], [181, 363, 62, 41], [45, 453, 107, 46]]", rect: cream, box: "{{ area }}", whole: true}
    - {for: "space in [cell(1, 5), cell(2, 6)]", rect: cream, at: "{{ space }}", width: 29.4, height: 29.4, whole: true}
- art: art/mountain.svg
# In colour, the ridge is only where the mountain meets the sky. Line art has to draw it.
- if: low_ink
  path: M0 309.8C37 266 74 189 91 104L97 82L107.5 78L117 83L137.5 86L157 82L167 77L175 82C186 94 226 112 252 108L268 98L290 112C302 169 321 234 358 279.6
  stroke: ash
  stroke_width: 0.7
- for: ink, drop in [("ash", 1.1), ("cream", 0)]   # the road's shadow, then the road
  if: not low_ink
  opacity: "{{ 0.35 if drop else 1 }}"
  group:
    - for: space in component.where(terrain="gentle")
      group:
        - {rect: "{{ ink }}", at: ["{{ space.x + drop / 2 }}", "{{ space.y + drop }}"], width: 33.6, height: 33.6, radius: 4.8}
        - for: next in [space.neighbour("east"), space.neighbour("south")]
          if: next and next.terrain == "gentle"
          rect: "{{ ink }}"
          at: ["{{ (space.x + next.x + drop) / 2 }}", "{{ (space.y + next.y) / 2 + drop }}"]
          width: "{{ 33.6 if next.x == space.x else 16 }}"
          height: "{{ 16 if next.x == space.x else 33.6 }}"
- for: space in component.where(terrain="steep")
  group:
    - {for: "side in [-7, 7]", rect: ash, at: ["{{ space.x + side }}", "{{ space.y }}"], width: 2, height: 36}
    - {for: "end in [-16.1, 16.1]", rect: ash, at: ["{{ space.x }}", "{{ space.y + end }}"], width: 14, height: 0.8}
