# Under the spaces: the landscape, then the road and the ladders that join them, drawn from the map.
- art: art/mountain.svg
- for: ink, drop in [("ash", 1.1), ("cream", 0)]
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
