format: 1
id: stored
title: Stored game
language: en
facts: {hand: 2}
glossary: [card]
components:
  cargo:
    kind: deck
    name: Cargo
    items: {file: cargo.csv, header: 2, encoding: utf-8, separator: ";", quantity: Qty, where: name != "Total"}
    layout:
      - {rect: paper, bleed: true}
      - {circle: {linear: [accent, white]}, at: [50%, 70%], width: 20, height: 20}
      - {text: "**{{ name }}** {{ text }}", inset: 6}
    back: [{rect: accent, bleed: true}]
    expect: {total: 5}
  sea:
    kind: board
    name: Sea
    grid: {shape: hex, cell: 20mm}
    size: 100x80mm
    map: sea.txt
    legend: {"~": water, ".": land}
    under: [{rect: paper}]
    layout: [{outline: '{{ "skyblue" if terrain == "water" else "wheat" }}', stroke: ink}]
  coins: {kind: tokens, name: Coins, items: [{value: 1, qty: 3}], layout: [{text: "{{ value }}", inset: 5}]}
  die: {kind: die, name: Die, sides: 8, layout: [{text: "{{ n }}", align: centre, valign: middle}]}
rules: rules.md
cover: none
