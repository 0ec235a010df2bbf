format: 1
title: Minefield
subtitle: Mind your step
version: "1.0"
language: en
players: 2 players
age: Ages 8 and up
duration: 10–20 min
credit: A game by Didier Fiquet (jesweb.net). Unofficial edition, for personal use.

theme:
  palette:
    khaki: "#d8cba0"
    olive: "#5c6b3c"
    rust: "#b5472f"
    navy: "#2d4059"
    soot: "#2a281e"
    brass: "#f0c24b"
    ink: soot
    paper: "#f3ecd4"
    accent: olive
    # Red's army is `rust` in the data, and Blue's `navy`. Each has that colour, and a lighter one behind its portraits.
    rust_light: "#f2c9a0"
    navy_light: "#b9d0dc"
  low_ink:   # a "#hex" is a colour in art/
    "#3d587c": solid    # Blue wears dark hats, and Red white ones
    "#a01f16": solid    # a red star has dark facets, and a green star none
    black: solid        # the trenches' arrows
    "#dfc787": hidden   # the cover's sunburst
    # Shading on faces, uniforms and mines.
    "#d39a6c": hidden
    "#83301f": hidden
    "#24344a": hidden
    "#b5a575": hidden
    "#b5a575 75%": hidden
    "#bdae7e": hidden
    # Pasture, stones, the cart track, trodden earth and duckboards.
    "#8f8258": hidden
    "#dfd3a9": hidden
    "#c2b686": hidden
    "#6e7a46": hidden
    "#8b935b": hidden
    "#b9aa79": hidden
    "#a6844f": hidden
    "#b3925c": hidden
    "#bb9c68": hidden
    "#6b5637": hidden
    "#a8996a": hidden
  fonts:
    display: Alfa Slab One
    body: Fira Sans
  icons:
    green_star: art/green-star.svg
    red_star: art/red-star.svg
    rust: art/chevrons.svg
    navy: art/lozenge.svg
    sun: art/sun.svg
    moon: art/moon.svg
    blast: art/blast.svg

facts:
  soldiers: 4   # a side
  lives: 2      # of a commander, in the variant
  stay: 7       # on a D8
  out: 8

components:
  field:
    kind: board
    name: Minefield board
    size: 184x261mm   # the most that one sheet of either A4 or Letter holds
    # The grid is 190.5 mm from point to point, so the wire cuts the outer points off columns A and G.
    grid: {shape: hex, cell: 30mm, origin: [-3.263, 18]}
    map: field.txt   # _ is no cell
    legend:
      N: {terrain: green_star, army: navy}
      R: {terrain: green_star, army: rust}
      "*": red_star
      ".": mined
    under: layouts/ground.yaml
    layout: layouts/cell.yaml
    over: layouts/plate.yaml
    expect:
      total: 37
      by:
        terrain: {green_star: 2, red_star: 7, mined: 28}
        army: {navy: 1, rust: 1}

  commander:
    kind: tokens
    name: Commanders
    size: 20mm
    stands_on: field
    items:
      - {id: rust_commander, name: Red commander, army: rust, colour: rust}
      - {id: navy_commander, name: Blue commander, army: navy, colour: navy}
    layout: [{use: layouts/commander.yaml, with: {face: sun}}]
    back: [{use: layouts/commander.yaml, with: {face: moon}}]
    expect: {total: 2, by: {army: {rust: 1, navy: 1}}}

  soldier:
    kind: tokens
    name: Soldiers
    size: 20mm
    stands_on: field
    items:
      - {id: rust_soldier, name: Red soldier, army: rust, colour: rust, qty: 4}
      - {id: navy_soldier, name: Blue soldier, army: navy, colour: navy, qty: 4}
    instead: Cubes or beads in two colours will do.
    layout: layouts/soldier.yaml
    back: layouts/soldier.yaml
    expect: {total: 8, by: {army: {rust: 4, navy: 4}}}

  dial:
    kind: tokens
    name: Scatter dials
    size: 34mm
    shape: circle
    items: [{id: dial, name: Scatter dial, qty: 2}]
    layout: layouts/dial.yaml
    back: layouts/dial.yaml
    expect: {total: 2}

  aid:
    kind: sheet
    name: Player aids
    size: 180x128mm
    items:
      - {id: aid, name: Red's aid, army: rust, enemy: navy}
      - {id: navy_aid, name: Blue's aid, army: navy, enemy: rust}
    layout: layouts/aid.yaml
    expect: {total: 2, by: {army: {rust: 1, navy: 1}}}

  d6: {kind: die, name: Six-sided die, sides: 6, instead: Any ordinary die will do., expect: {total: 1}}
  d8: {kind: die, name: D8 (variant), sides: 8, expect: {total: 1}}

checks:
  - for: place in components.field.items
    rule: place.distance(components.field.cell(4, 4)) <= 3
    why: The field is a hexagon, four cells to a side. Only 37 cells lie within three steps of its centre.
  - for: star in components.field.where(terrain="green_star")
    rule: star.neighbours | length == 3
    why: Each green star is at a corner.
  - with: {stars: '{{ components.field.where(terrain="green_star") }}'}
    rule: stars | sum(attribute="row") == 8 and stars | sum(attribute="column") == 8 and stars[0].column == 4
    why: The green stars are at opposite corners, top and bottom, between the trenches.
  # Even columns are shifted down, so the row opposite r is 8 - r in those, and 9 - r in the others.
  - for: place in components.field.items
    rule: components.field.count(row=8 + place.column % 2 - place.row, column=8 - place.column, terrain=place.terrain) == 1
    why: A half turn leaves the board unchanged, so that neither army has the better ground.
  - for: army in ["rust", "navy"]
    rule: components.soldier.count(army=army) == facts.soldiers
    why: Each army has as many soldiers as it may have on the board.
  - for: card in components.aid.items
    rule: card.enemy != card.army
    why: An aid shows its own army's soldier as the friend, and the other's as the enemy.

# Terms that a translation must render the same way throughout.
glossary: [commander, soldier, piece, cell, board, green star, red star, trench, wire, supply, scatter, chain,
           eliminate, player aid, dial, Sun, Moon, wound]

notes:
  - The scatter dials are easier to turn if you trim them round their circles.

rules: rules.md
cover: layouts/cover.yaml
