# One hex's engraving: any of its terrain's three drawings, or a mine's sign.
- if: terrain in ["plain", "coast", "desert", "mountain"] and not site
  art: "art/terrain/{{ terrain }}-{{ 1 + (row + column * 2 + column // 3) % 3 }}.svg"
  at: ["50% + {{ random(0, 1) }}", "50% - {{ random(0, 1) }}"]
  width: "{{ 36 if terrain == 'mountain' else 29 }}"
  height: 30
  opacity: "{{ 1 if not label else 0.2 if low_ink and terrain != 'mountain' else 0.55 }}"   # fainter under a name
- {if: terrain == "river" and not low_ink, pattern: tufts, colour: river_edge, spacing: 4, stroke_width: 0.2, clip: outline}
- if: terrain == "lair"
  group:
    - {art: art/terrain/lair.svg, at: [50%, 12], width: 20, height: 16.5, whole: true}
    - {text: "{{ lair }}", at: [50%, 24], width: 8, height: 7, font: display, size: 17, leading: 1, colour: vellum, align: centre, valign: middle}
# A mine's sign takes the place of the peaks, and low ink has no grey to say "mountain".
- {if: low_ink and terrain == "mountain" and site == "uranium", pattern: peaks, spacing: 3, clip: outline}
- if: site in ["coal", "oil", "uranium"]
  whole: true
  group:
    - {if: not low_ink, rosette: sepia, width: 24, height: 24, points: 18, inner: 0.8, strands: 3, stroke_width: 0.2}
    - {circle: vellum, width: 19.4, height: 19.4, stroke: soot}
    - {icon: "{{ site }}", width: 13.5, height: 13.5}
- {if: site == "flag", icon: flag, width: 15, height: 15, whole: true}
