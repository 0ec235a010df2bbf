# yaml-language-server: $schema=pnp.schema.json
# Run `pnp preview` in this folder, change something, and watch the kit follow.
format: 1
reading: 2
title: Midnight Feast
subtitle: Gather the best supper before the sun comes up
players: 2–4 players
age: Ages 7 and up
duration: 15 min
credit: Made with pnp   # Put your name here.
rules: rules.md
cover: layouts/cover.yaml

theme:   # Change a colour here, and it changes wherever it is named.
  palette:
    ink: "#22253f"
    paper: "#fdf6e3"
    accent: "#343a73"
    glow: "#ffd45e"
    grass: "#a3c585"
    pond: "#5aa5c7"
    den: "#dcb07a"
    patch: paper
  fonts: {display: Spectral Bold, body: Fira Sans}
  icons: {pond: waves, den: paw, firefly: art/firefly.svg}   # Find more with `pnp icons moon`.

facts:   # The rules say {{ facts.menu }}, so you change the number only here.
  menu: 3
  starting_fireflies: 2

components:   # Add your own. If you delete one, take it out of rules.md and layouts/ too.
  food:
    kind: deck
    name: Food cards
    items: food.csv   # Start here: one row for each card, in any spreadsheet.
    layout: layouts/card.yaml
    back: layouts/back.yaml
    expect: {total: 18}   # `pnp check` counts the cards. Change this when you add some.

  wood:
    kind: board
    name: Moonlit wood
    size: 184x250mm
    grid: {shape: hex, cell: 26mm, origin: [9.5, 32]}
    map: wood.txt   # One character for each cell, and _ for none.
    legend:
      ".": grass
      "~": pond
      D: den
      A: {terrain: patch, image: art/acorn.svg}
      B: {terrain: patch, image: art/apple.svg}
      C: {terrain: patch, image: art/carrot.svg}
      M: {terrain: patch, image: art/mushroom.svg}
      P: {terrain: patch, image: art/pumpkin.svg}
      S: {terrain: patch, image: art/strawberry.svg}
    under: layouts/ground.yaml
    layout: layouts/cell.yaml
    expect: {total: 37, by: {terrain: {den: 1, patch: 6}}}

  animals:   # With no layout, a component gets the standard one.
    kind: standees
    stands_on: wood
    items:
      - {name: Owl, icon: owl, colour: darkorange}
      - {name: Rabbit, icon: rabbit, colour: crimson}
      - {name: Mouse, icon: rodent, colour: teal}
      - {name: Bat, icon: bat, colour: rebeccapurple}

  fireflies: {kind: tokens, items: [{id: firefly, image: art/firefly.svg, qty: 16}]}
  scores: {kind: sheet, name: Score sheet, layout: layouts/scores.yaml}
  die: {kind: die, sides: 6}   # For players who have none, the kit has one to fold.
  pencil: {kind: supply, name: a pencil}

checks:   # Whatever must stay true of your game. `pnp check` tells you when it does not.
  - for: card in components.food.items
    rule: components.wood.count(image=card.image) > 0
    why: A card can be gathered only if its picture is on the board.
