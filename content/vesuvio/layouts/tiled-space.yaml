# A space of the board in a figure. Takes the `space`'s id, and the `tile` on it: an id, "lava" or nothing.
- piece: "slope:{{ space }}"
  over:
    - {if: tile == "lava", piece: tiles, side: back, inset: 2.5}
    - if: tile and tile != "lava"
      piece: "tiles:{{ tile }}"
      inset: 2.5
      rotate: '{{ 90 if component.item(space).terrain == "steep" else 0 }}'
