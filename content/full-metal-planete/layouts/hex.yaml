# One hex: its terrain's pattern, in one of a few drawings, then the grid and the ore lattice.
- if: terrain == "plain"
  art: 'art/plain-{{ "grit" if ore else choose(["grit", "grit", "grit", "grit", "dunes", "dunes", "dunes", "stones", "stones", "crater"]) }}.svg'
- {if: terrain == "sea", art: 'art/sea-{{ choose(["swell", "ripple", "ripple"]) }}.svg'}
- {if: 'terrain in ["marsh", "reef", "mountain"]', art: "art/{{ terrain }}-{{ choose([1, 2, 3]) }}.svg"}
- {outline: none, stroke: '{{ "white 34%" if terrain == "sea" else "soot 38%" }}', stroke_width: 0.2}
- if: ore
  width: 6
  height: 6
  group:
    - {circle: white 55%, stroke: ore 75%, stroke_width: 0.3}
    - {polygon: ore 75%, points: 4, inset: 1.4}
