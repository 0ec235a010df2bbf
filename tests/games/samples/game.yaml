# One piece on each standard layout, for the reference pictures.
format: 1
title: Samples
components:
  standard:
    kind: deck
    items: [{name: Harbour office, cost: 3, type: Place, text: "Gain **2** :anchor:, then *draw* a card.", attack: 1, defence: 4}]
  text_card:
    kind: deck
    layout: text-card
    items: [{name: Fog, type: Event, text: "No ship may leave its berth until the first player's next turn."}]
  picture_card:
    kind: deck
    layout: picture-card
    items: [{name: Lighthouse, cost: 5, image: light.svg, text: Ships ignore the fog., flavour: It has never gone out.}]
  playing_card:
    kind: deck
    layout: playing-card
    items: [{rank: 7, suit: hearts}]
  counter:
    kind: tokens
    layout: counter
    items: [{name: Cutter, icon: sail-boat, colour: navy, attack: 2, move: 5}]
  hex_tile:
    kind: tokens
    layout: hex-tile
    size: 52x45mm
    items: [{name: Wood, terrain: forest}]
