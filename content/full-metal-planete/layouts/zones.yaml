# A chart of the arrival zones, 180 mm wide, with ships on it. Takes `landings`, each (zone, row, column, owner).
# The board lends only its cells and its scale: the chart is drawn over a small corner of it.
- piece: planet
  crop: [0, 0, 6.78, 5.08]
  box: [0, 0, 1.8, 1.35]
  over:
    - {rect: '{{ "white" if low_ink else "gunmetal" }}', box: [0, 0, 678, 508], stroke: gunmetal}
    - {region: "{{ component.items }}", fill: '{{ "sea 15%" if low_ink else "sea" }}'}
    - {region: '{{ component.where(terrain=facts.land.normal) }}', fill: '{{ "white" if low_ink else "sand" }}'}
    - {region: '{{ component.where(terrain="mountain") }}', fill: mountain 55%}
    - {for: "zone in range(1, 15)", region: "{{ component.where(zone=zone) }}", stroke: soot, stroke_width: 1.2}
    - for: zone, row, column, owner in landings
      with: {tint: '{{ components.markers.item(owner ~ "_marker").colour }}'}
      group:
        - {region: "{{ component.where(zone=zone) }}", fill: "{{ tint }} 30%", stroke: soot, stroke_width: 5}
        - {region: "{{ component.where(zone=zone) }}", stroke: "{{ tint }}", stroke_width: 3.4}
        - {use: layouts/unit.yaml, with: {kind: ship, hex: "{{ cell(row, column) }}"}}
    - for: hex in component.where(ore="lode")
      if: hex.zone not in landings | map("first") | list
      art: art/ore.svg
      at: "{{ hex }}"
      width: 13
      height: 13
    - for: hex in component.items | selectattr("sign")
      at: "{{ hex }}"
      width: 21
      height: 21
      group:
        - {circle: gunmetal, stroke: hazard, stroke_width: 1.2}
        - {text: "{{ hex.sign }}", font: display, size: 32, leading: 1, colour: hazard, align: centre, valign: middle}
