format: 1
title: Harbour Race
language: en
players: 2-4
facts:
  hand_size: 5
components:
  cargo:
    kind: deck
    name: Cargo cards
    size: poker
    items: cargo.csv
    expect:
      total: 20
      by: {type: {spice: 9, silk: 11}}
  sea:
    kind: board
    name: Sea chart
    grid: {shape: square, cell: 40mm}
    map: sea.txt
    legend: {"~": water, ".": land}
    expect: {total: 34, by: {terrain: {land: 7}}}
  coins:
    kind: tokens
    name: Coins
    back: standard
    items:
      - {value: 1, qty: 8}
      - {value: 5, qty: 3, colour: darkgoldenrod}
  ships:
    kind: standees
    name: Ships
    items:
      - {name: Gull, colour: firebrick, icon: sail-boat}
      - {name: Tern, colour: navy, icon: ferry}
  log:
    kind: sheet
    name: Logbook
    items: [{text: Write each landing here.}]
  dice:
    kind: supply
    name: Dice
    items: [{name: Six-sided die, qty: 2}]
checks:
  - rule: components.cargo.sum("cost") == 40
    why: The score track ends at 40.
rules: rules.md
