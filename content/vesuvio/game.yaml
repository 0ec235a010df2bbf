format: 1
title: Vesuvio
subtitle: See Naples and run
version: "1.0"
language: en
players: 2–4 players
age: Ages 8 and up
duration: 30–45 min
credit: Unofficial edition. Author unknown. For personal use.

theme:
  palette:
    cream: "#f6ebd3"
    bay: "#1f6f8b"
    vine: "#5b8c3e"
    ochre: "#e08a2b"
    lava: "#b8321f"
    ash: "#3a3238"
    sun: "#ffd95a"
    flame: "#c42d12"   # the lava's sign in low ink
    ink: ash
    paper: cream
    accent: lava
    # Each zone's colour, a darker one that carries cream text, and a lighter one behind its stones.
    green: vine
    green_dark: "#35602b"
    green_light: "#a9c677"
    orange: ochre
    orange_dark: "#93490c"
    orange_light: "#f7cb7d"
    red: lava
    red_dark: "#7c1d18"
    red_light: "#ec9a72"
    blue: bay
    blue_dark: "#12455e"
    blue_light: "#9fd3d2"
  fonts:
    display: Marcellus
    body: Fira Sans
  icons:   # a zone's name is also its emblem's, so `zone` picks both a colour and an icon
    hourglass: art/hourglass.svg
    kept: art/kept.svg
    returned: art/returned.svg
    green: fruit-grapes
    orange: white-balance-sunny
    red: fire
    blue: camera-iris
  low_ink:   # a "#hex" is a colour of the drawings in art/
    # The smoke keeps one outline for each cloud, and loses its lit edges.
    "#6d6270": hidden
    "#e9c299": hidden
    "#a0888a": hidden
    "#f0ab70": hidden
    "#a66864": hidden
    "#fcc05d": hidden
    "#cd5937": hidden
    "#ffb55a": hidden
    "#b1533e": hidden
    "#ffd55a": hidden
    "#e88327": hidden
    # Vines, terraces and the glow on the water would turn to noise.
    "#2f5a30": hidden
    "#3d6b34": hidden
    "#4f7f38": hidden
    "#eda64a 70%": hidden
    "#cf7622 70%": hidden
    "#f6a844": hidden
    # The tiles lose their gravel, and the Eruption card some of its glow. A fault keeps one bold crack.
    "#cdb27a": hidden
    "#f7ebc9": hidden
    "#e2561f": hidden
    "#ffe07a": hidden
    "#ffe9a0": hidden
    "#b8864a": hidden
    "#f0662a": solid
    flame: solid

facts:
  actions: 4        # action points (AP) in a turn
  cost: {step: 1, climb: 2, push: 1, photo: 4, pick_up: 1, decoy: 1}
  fall: 2           # spaces, when pushed down a steep slope
  lava: {red: 2, orange: 4, green: 6}   # spaces in one flow

components:
  slope:
    kind: board
    name: Mountain board
    size: 358x510mm   # the most that four sheets of either A4 or Letter hold
    grid: {shape: square, cell: 30mm, gap: 2.2mm, origin: [19.1, 92]}
    map: slope.txt
    legend:
      G: {zone: green, terrain: gentle}
      O: {zone: orange, terrain: gentle}
      R: {zone: red, terrain: gentle}
      g: {zone: green, terrain: steep}
      o: {zone: orange, terrain: steep}
      r: {zone: red, terrain: steep}
      E: {zone: green, terrain: gentle, landmark: entrance}
      S: {zone: red, terrain: gentle, landmark: summit}
    under: layouts/mountain.yaml
    layout: layouts/space.yaml
    over: layouts/signs.yaml
    expect:
      total: 45
      by:
        zone: {green: 15, orange: 15, red: 15}
        terrain: {gentle: 35, steep: 10}
        landmark: {entrance: 1, summit: 1}

  tiles:
    kind: tokens
    name: Terrain tiles
    size: 25mm
    items: tiles.csv
    layout: layouts/tile.yaml
    back: layouts/lava.yaml
    stands_on: slope
    expect:
      total: 45
      by: {id: {clear: 16, fault: 5, dig_low: 12, dig_medium: 6, dig_rich: 6}}

  # One table describes the stones. Each deck takes its quantities from its own column.
  green_deck:
    kind: deck
    name: Green deck
    size: mini-euro
    items: {file: stones.csv, quantity: green}
    defaults: {zone: green}
    layout: layouts/card.yaml
    back: layouts/card-back.yaml
    expect:
      total: 20
      by: {id: {flint: 9, pyrite: 9, gold: 1, sapphire: 1}}

  orange_deck:
    kind: deck
    name: Orange deck
    size: mini-euro
    items: {file: stones.csv, quantity: orange}
    defaults: {zone: orange}
    layout: layouts/card.yaml
    back: layouts/card-back.yaml
    expect:
      total: 20
      by: {id: {flint: 1, pyrite: 7, gold: 8, fossil: 4}}

  red_deck:
    kind: deck
    name: Red deck
    size: mini-euro
    items: {file: stones.csv, quantity: red}
    defaults: {zone: red}
    layout: layouts/card.yaml
    back: layouts/card-back.yaml
    expect:
      total: 20
      by: {id: {gold: 3, fossil: 8, strange_rock: 8, eruption: 1}}

  camera_card:
    kind: deck
    name: Camera card
    size: mini-euro
    items:
      - {id: camera, name: Camera, value: 20, zone: blue, text: The only picture of the crater. Do not drop it.}
    layout: layouts/card.yaml
    back: layouts/card-back.yaml
    box: false   # one card needs no tuck box
    expect: {total: 1}

  camera:
    kind: tokens
    name: Camera token
    size: 12mm   # no wider than half a fault
    stands_on: slope
    instead: A bead or a small cube will do.
    items: [{id: camera, name: Camera}]
    layout: layouts/camera-token.yaml
    back: layouts/camera-token.yaml
    expect: {total: 1}

  eruption_marker:
    kind: tokens
    name: Eruption marker
    size: 54x22mm
    items: [{id: eruption_marker, name: Eruption marker}]
    layout: [{use: layouts/eruption-marker.yaml, with: {flowing: false}}]
    back: [{use: layouts/eruption-marker.yaml, with: {flowing: true}}]
    expect: {total: 1}

  tourists:
    kind: standees
    name: Tourists
    size: 10x20mm   # two stand on half a fault, and four on a tile
    stands_on: slope
    per_cell: 4
    beside: [camera]
    needed: seat <= players
    instead: Pawns or cubes of different colours will do, if they are at most 12 mm wide.
    items:
      - {id: purple_tourist, seat: 1, name: Countess, portrait: countess, colour: "#5d3383", emblem: cards-spade}
      - {id: blue_tourist, seat: 2, name: Colonel, portrait: colonel, colour: "#17607a", emblem: cards-club}
      - {id: black_tourist, seat: 3, name: Tycoon, portrait: tycoon, colour: "#2b2930", emblem: cards-diamond}
      - {id: pink_tourist, seat: 4, name: Starlet, portrait: starlet, colour: "#b82659", emblem: cards-heart}
    layout: layouts/tourist.yaml
    expect: {total: 4, players: {2: 2, 3: 3, 4: 4}}

  aid:
    kind: sheet
    name: Player aids
    size: 92x128mm
    items: [{id: aid, name: Player aid, qty: 4}]
    needed: players
    layout: layouts/aid.yaml
    back: layouts/aid-back.yaml
    expect: {total: 4, players: {2: 2, 3: 3, 4: 4}}

checks:
  - rule: components.tiles.total == components.slope.total
    why: Every space takes one tile, and no tile is left over.
  - rule: components.green_deck.sum("value") == 14
    why: The green deck is worth 14 points.
  - rule: components.orange_deck.sum("value") == 35
    why: The orange deck is worth 35 points.
  - rule: components.red_deck.sum("value") == 62
    why: The red deck is worth 62 points.
  - rule: components.camera_card.sum("value") == 20
    why: The photo is worth 20 points.
  - rule: >-
      [components.tiles.count(id="dig_low", cost=1, draw=1, keep=1),
       components.tiles.count(id="dig_medium", cost=2, draw=2, keep=1),
       components.tiles.count(id="dig_rich", cost=3, draw=2, keep=2)] == [12, 6, 6]
    why: A poor dig keeps 1 for 1 AP, a fair one 1 of 2 for 2 AP, and a rich one 2 for 3 AP.
  - rule: components.slope.where(terrain="steep") | map(attribute="neighbours") | map("length") | unique | list == [2]
    why: A steep space leads only up and down.
  - rule: >-
      (components.slope.where(landmark="summit") + components.slope.where(landmark="entrance"))
      | map(attribute="neighbours") | map("length") | list == [1, 1]
    why: The summit and the entrance are the two ends of the path.
  - rule: components.tourists.width * 2 <= components.tiles.width and components.camera.width * 2 <= components.tiles.width
    why: A tourist, or the camera token, stands clearly on one half of a fault.

glossary: [action point, gentle path, steep slope, fault, summit, entrance, tile, deck, stone, tourist,
           dig, push, slide, camera, token, marker, lava, eruption, yacht]

notes:
  - The tourists are narrow, so that several can share a tile. If they tip over, glue a small bead or a fold of card inside each base.

rules: rules.md
cover: layouts/cover.yaml
