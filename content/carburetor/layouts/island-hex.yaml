# One hex's engraving: any of its terrain's three drawings, or a mine's sign.
- if: terrain in ["plain", "coast", "desert", "mountain"] and not site
  art: "art/terrain/{{ terrain }}-{{ 1 + (row + column * 2 + column // 3) % 3 }}.svg"
  at: ["50% + {{ random(0, 1) }}", "50% - {{ random(0, 1) }}"]
  width: "{{ 29 if terrain == 'mountain' else 23 }}"
  height: 24
  opacity: "{{ 1 if not label else 0.2 if low_ink and terrain != 'mountain' else 0.55 }}"   # fainter under a name
- {if: terrain == "river" and not low_ink, pattern: tufts, colour: river_edge, spacing: 4, stroke_width: 0.2, clip: outline}
- if: terrain == "lair"
  group:
    - {art: art/terrain/lair.svg, at: [50%, 9.5], width: 18, height: 15}
    - {text: "{{ lair }}", at: [50%, 19.6], width: 8, height: 7, font: display, size: 16, leading: 1, colour: vellum, align: centre, valign: middle}
# A mine's sign takes the place of the peaks, and low ink has no grey to say "mountain".
- {if: low_ink and terrain == "mountain" and site == "uranium", pattern: peaks, spacing: 3, clip: outline}
- if: site in ["coal", "oil", "uranium"]
  group:
    - {if: not low_ink, rosette: sepia, width: 20, height: 20, points: 18, inner: 0.8, strands: 3, stroke_width: 0.2}
    - {circle: vellum, width: 16, height: 16, stroke: soot}
    - {icon: "{{ site }}", width: 11, height: 11}
- {if: site == "flag", icon: flag, width: 12, height: 12}
