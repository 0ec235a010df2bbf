# A sample hex of `terrain`, in a box of the hex's proportions.
- {polygon: "{{ terrain }}", points: 6, rotate: 30, width: 100%, height: 115.5%, stroke: soot, stroke_width: 0.25}
- art: 'art/{{ terrain }}-{{ "dunes" if terrain == "plain" else "swell" if terrain == "sea" else 1 }}.svg'
