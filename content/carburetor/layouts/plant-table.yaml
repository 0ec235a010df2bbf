# Every figure here comes from plants.csv.
- with: {kinds: "{{ components.plants.where(colour='red') + components.fusion.where(colour='red') }}"}
  group:
    - table: ["", Plant, Site, Cost, Bribe, Demolish, Income, Weather, Fuel]
      each: plant in kinds
      cells:
        - ""
        - "**{{ plant.name }}**"
        - "{{ facts.terrains[plant.site] }}{{ ' × 3' if plant.hexes == 3 else '' }}"
        - "{{ plant.cost }}"
        - "{{ plant.cost * facts.bribe }}"
        - "{{ plant.demolish }}"
        - "**{{ plant.income }}**"
        - ""
        - ""
      widths: [7, 17, 14.5, 7, 14.5, 13, 10.5, 12, 14]
      fill: sepia
      stripe: parchment
      size: 8.5
    # The pictures, over the empty cells.
    - box: [0, 12.5%, 100%, 87.5%]
      stack:
        - for: plant in kinds
          group:
            - {art: "art/plants/{{ plant.type }}.svg", box: [0, 5%, 6.6%, 90%], colour: brass}
            - {if: plant.weather, piece: "markers:{{ plant.weather }}_marker", box: [76%, 12%, 11%, 76%]}
            - {if: plant.fuel, piece: "markers:{{ plant.fuel }}_marker", box: [88.3%, 12%, 11%, 76%]}
