# Under the hexes: the sheet, the sea, then the land washed zone by zone. All of it follows the map.
- rect: parchment
- {if: not low_ink, rect: water, inset: 6.5}
- {if: not low_ink, pattern: hatch, inset: 6.5, colour: shallows 16%, spacing: 1.5, stroke_width: 0.2}
# Rhumb lines run from the vane, in its six directions and between them.
- if: not low_ink
  inset: 6.5
  clip: rect
  group:
    - for: n in range(6)
      with: {vane: "{{ component.where(site='vane') | first }}"}
      rect: parchment 35%
      at: ["{{ vane.x - 6.5 }}", "{{ vane.y - 6.5 }}"]
      width: 0.25
      height: 900
      rotate: "{{ n * 30 }}"
- with: {land: "{{ component.where(terrain=facts.land) }}"}
  clip: {rect: none, inset: 6.5}
  group:
    # Ripples: the shore is stroked ever more narrowly, first pale, then in the sea's own colour.
    - for: reach, sea in [(34, "#305a86"), (25, "#37648f"), (17.5, "#41719b"), (11.5, "#5283a9"), (7, "#6c9cbb"), (3.4, "#8fb8cd")]
      if: not low_ink or reach in [7, 3.4]
      group:
        - &shore {region: "{{ land }}", radius: 13.5, rough: 1.6, stroke: shallows, stroke_width: "{{ reach + 0.6 }}"}
        - {<<: *shore, stroke: "{{ sea }}", stroke_width: "{{ reach }}"}
    - clip: {region: "{{ land }}", radius: 13.5, rough: 1.6}
      group:
        - {for: ground in facts.land, if: not low_ink, region: "{{ component.where(terrain=ground) }}", stroke: "{{ ground }}", stroke_width: 10}
        - for: ground in facts.land
          with: {zones: "{{ component.where(terrain=ground) }}"}
          group:
            - {region: "{{ zones }}", fill: "{{ ground }}"}
            - if: not low_ink
              clip: {region: "{{ zones }}"}
              group: [{for: "brush in [2, 4.5]", region: "{{ zones }}", radius: 3, stroke: "{{ ground }}_edge 28%", stroke_width: "{{ brush }}"}]
        - {for: hex in land, region: "{{ hex }}", stroke: sepia 42%, stroke_width: 0.28}
        # Zones rule waste, so their borders must show in grey too.
        - {for: 'ground in ["plain", "desert"]', region: "{{ component.where(terrain=ground) }}", stroke: sepia 80%, stroke_width: 0.55}
        - {for: ground in facts.land, if: low_ink, region: "{{ component.where(terrain=ground) }}", stroke: pitch, stroke_width: 0.6}
    - {<<: *shore, stroke: "{{ 'pitch' if low_ink else 'soot' }}", stroke_width: 0.7}
- {use: layouts/neatline.yaml, inset: 4}
