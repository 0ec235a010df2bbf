# Under the hexes: the sea and the land, drawn from the map. Wide strokes make the depth bands, beaches and foothills.
- rect: gunmetal
# Low ink keeps only the shore at normal tide.
- {if: low_ink, region: "{{ component.where(terrain=['sea', 'reef']) }}", stroke: "#23445c", stroke_width: 0.7}
- if: not low_ink
  with:
    low: "{{ component.where(terrain=facts.land.low) }}"
    normal: "{{ component.where(terrain=facts.land.normal) }}"
    high: "{{ component.where(terrain=facts.land.high) }}"
    peaks: '{{ component.where(terrain="mountain") }}'
  clip: {region: "{{ component.items }}", radius: 9, rough: 1.3}
  group:
    - rect: deep
    - for: tone, reach in [("#397db0", 42), ("#4a92c1", 20), ("#66abd2", 6)]
      region: "{{ low }}"
      radius: 9
      rough: 1.3
      stroke: "{{ tone }}"
      stroke_width: "{{ reach }}"
    # Each tide's land lies on that of the tide below it.
    - {region: "{{ low }}", radius: 9, rough: 1.3, fill: reef, stroke: white, stroke_width: 0.45, dash: [1.6, 1.2]}
    - {region: "{{ normal }}", radius: 9, rough: 1.3, fill: marsh, stroke: white 70%, stroke_width: 2}
    - clip: {region: "{{ high }}", radius: 9, rough: 1.3}
      group:
        - rect: plain
        - {region: "{{ peaks }}", radius: 9, rough: 3, stroke: "#a9692f 22%", stroke_width: 32}
        - for: reach in [26, 9]
          region: '{{ component.where(terrain=["sea", "reef", "marsh"]) }}'
          radius: 9
          rough: 1.3
          stroke: sand 45%
          stroke_width: "{{ reach }}"
    - {region: "{{ high }}", radius: 9, rough: 1.3, stroke: "#6e6830", stroke_width: 0.3}
    - {region: "{{ normal }}", radius: 9, rough: 1.3, stroke: "#23445c", stroke_width: 0.6}
    - {region: "{{ peaks }}", box: [1, 1.3, 100%, 100%], radius: 2, rough: 1.3, fill: "#5a3a1c 45%"}
    - {region: "{{ peaks }}", radius: 2, rough: 1.3, fill: mountain, stroke: "#464b54", stroke_width: 0.4}
    # A ridge joins each peak to the next: one slope in the light, one in the shade.
    - for: peak in peaks
      group:
        - for: way, angle in [("north-east", -30), ("south-east", 30), ("south", -90)]
          with: {next: "{{ peak.neighbour(way) }}"}
          if: next and next.terrain == "mountain"
          at: ["{{ (peak.x + next.x) / 2 }}", "{{ (peak.y + next.y) / 2 }}"]
          width: 19
          height: 12
          rotate: "{{ angle }}"
          group:
            - {path: M0 6L9 0.5L19 6L10 11.5Z, fill: "#5f646e"}
            - {path: M0 6L9 0.5L19 6L12 5.2L8 6.8Z, fill: "#c3c6ca"}
