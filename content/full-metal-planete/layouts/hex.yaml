# One hex: its terrain's pattern, in one of a few drawings, then the grid and the ore lattice.
- if: not low_ink
  group:
    - if: terrain == "plain"
      art: 'art/plain-{{ "grit" if ore else choose(["grit", "grit", "grit", "grit", "dunes", "dunes", "dunes", "stones", "stones", "crater"]) }}.svg'
    - {if: terrain == "sea", art: 'art/sea-{{ choose(["swell", "ripple", "ripple"]) }}.svg'}
    - {if: 'terrain in ["marsh", "reef", "mountain"]', art: "art/{{ terrain }}-{{ choose([1, 2, 3]) }}.svg"}
# In low ink, plain is bare and each other terrain has one symbol.
- {if: low_ink and terrain != "plain", art: "art/line/{{ terrain }}.svg"}
- {outline: none, stroke: '{{ "white 34%" if terrain == "sea" and not low_ink else "soot 38%" }}', stroke_width: 0.2}
- if: ore
  width: 6
  height: 6
  group:
    - {circle: '{{ "white" if low_ink else "white 55%" }}', stroke: ore 75%, stroke_width: 0.3}
    - {if: not low_ink, polygon: ore 75%, points: 4, inset: 1.4}
    - {if: low_ink, icon: rhombus, inset: 1, colour: ore}
