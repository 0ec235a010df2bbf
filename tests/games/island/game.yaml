format: 1
title: Island
facts:
  prices: [2, 1, 4, 3, 6]
theme:
  palette: {sea: "#9cc8e0", plain: "#d5e0a0", hill: "#c9a878"}
components:
  island:
    kind: board
    size: 250x180mm
    grid: {shape: hex, cell: 16mm, origin: [28, 26]}
    map: terrain.txt
    legend: {"~": sea, ".": plain, "^": hill}
    layers:
      county: {map: counties.txt}
      towns: {items: [{row: 3, column: 3, town: Westby}, {row: 4, column: 7, town: Easton}]}
    routes:
      - {id: highway, name: High Road, via: r3c3 r4c5 r3c6 r4c7}
    under: under.yaml
    layout:
      - {outline: "{{ terrain }}", stroke: ink 30%, stroke_width: 0.2}
      - {if: terrain == "sea", pattern: waves, colour: white, spacing: 5, clip: outline}
      - {if: terrain == "plain", pattern: hatch, colour: green 25%, angle: "{{ random(0, 180) }}", spacing: 1.5, clip: outline}
      - {if: terrain == "hill", pattern: peaks, spacing: 4.5, clip: outline}
    over: over.yaml
    expect: {total: 54, by: {terrain: {hill: 3}, county: {a: 8}}}
  ferries:
    kind: tokens
    stands_on: island
    covers: r1c1 r2c1 r2c2
    items:
      combine: [[{colour: red}, {colour: blue}], [{id: ferry, qty: 2}, {id: wreck}]]
    layout: ferry.yaml
    back: ferry.yaml
    expect: {total: 6, by: {id: {red_ferry: 2, blue_wreck: 1}}}
  ledger:
    kind: sheet
    layout: ledger.yaml
checks:
  - rule: components.island.regions(components.island.where(terrain=["plain", "hill"])) | length == 2
    why: There is a mainland and an islet.
  - for: place in components.island.route("highway").cells
    rule: place.terrain == "plain"
    why: The road keeps to the plain.
rules: rules.md
