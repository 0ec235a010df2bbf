# A sample hex of `terrain`, in a box of the hex's proportions.
- {polygon: '{{ "white" if low_ink else terrain }}', points: 6, rotate: 30, width: 100%, height: 115.5%, stroke: soot, stroke_width: 0.25}
- {if: low_ink and terrain != "plain", art: "art/line/{{ terrain }}.svg"}
- if: not low_ink
  art: 'art/{{ terrain }}-{{ "dunes" if terrain == "plain" else "swell" if terrain == "sea" else 1 }}.svg'
