format: 1
title: Carburetor
subtitle: Power, profit and soot
version: "1.0"
language: en
players: 2–6 players
age: Ages 12 and up
duration: 2–4 hours
credit: Unofficial edition. Author and licence not found. For personal use.

theme:
  palette:
    parchment: "#f1e6cc"
    vellum: "#fbf5e4"
    brass: "#b58a3c"
    soot: "#2b2a29"
    sepia: "#6b4a22"
    ink: soot
    paper: parchment
    accent: sepia
    # Each terrain's wash, and the darker tint brushed along the edge of its zones.
    water: "#2c5480"
    shallows: "#a9cbd8"
    stream: "#4f92bf"
    plain: "#d5e3a6"
    plain_edge: "#8fb05c"
    coast: "#f5cdc4"
    coast_edge: "#dc8f8c"
    desert: "#f7e296"
    desert_edge: "#dcae42"
    river: "#a3cfb4"
    river_edge: "#4f9a80"
    mountain: "#c9c6bf"
    mountain_edge: "#86837e"
    lair: "#7c1f22"
    lair_edge: "#4a1012"
    # Players and markers.
    red: "#b5212f"
    blue: "#22599c"
    green: "#2c7040"
    orange: "#a55900"
    purple: "#703a88"
    black: "#3a3836"
    yellow: "#f0c53a"
    pink: "#f0a3b8"
    grey: "#b4b6b8"
    # For low ink alone: what stays black, and what is left out.
    pitch: "#111111"
    omitted: "#fefefe"
  low_ink:
    parchment: white
    vellum: white
    pitch: solid
    omitted: hidden
    # The other terrains are known by their drawings.
    coast: dots
    desert: dashes
  fonts:
    display: Spectral Bold
    body: Spectral
  icons:
    coal: art/signs/coal.svg
    oil: art/signs/oil.svg
    uranium: art/signs/uranium.svg
    flag: art/signs/flag.svg
    vane: art/signs/vane.svg
    sun: white-balance-sunny
    wind: weather-windy
    rain: weather-pouring

facts:
  cash: 15          # each player's, at the start
  actions: 2        # for each prospector, each turn
  prospectors: 6    # the most that a player may have
  bribe: 2          # times a plant's cost
  kidnap: 500
  hire: 500
  ransom: 200
  discount: 1       # on a fuel, for each action at its mine
  peninsula: 1      # extra income of a wind plant there
  dam: 2            # income of a dam just below another
  dam_gap: 1        # more for each hex between the two
  swing: 1          # how far a fate card moves a marker
  ledger_lines: 41  # one for each turn
  passes: 6         # through the fate deck
  waste:
    black: {room: 2, clean: 2}
    white: {room: 3, clean: 5}
  scale: [-2, 12]
  curves:
    coal: [2, 1, 2, 2, 2, 3]
    oil: [5, 3, 6, 6, 9, 12]
    uranium: [4, 4, 3, 2, 2, 3]
  eras:
    - {name: Industrial revolution, picture: coal_train}
    - {name: Age of fossil fuels, picture: new_well}
    - {name: Small oil crisis, picture: barons}
    - {name: Nuclear age, picture: laboratory}
    - {name: Great oil crisis, picture: wreck}
    - {name: Age of future energy, picture: new_era}
  directions: [north, north-east, south-east, south, south-west, north-west]   # 1 to 6 on the vane
  land: [plain, coast, desert, river, mountain, lair]
  terrains: {plain: Plain, coast: Coast, desert: Desert, river: River, mountain: Mountain, lair: Lair, water: Deep water}
  card_tints: {era: brass, terrorist: lair, marker: sepia, rise: green, fall: blue, quiet: sepia}

notes:
  - >-
    Each player needs one player aid, and the plants, prospectors and owner tokens of one colour. Two players are
    {{ components.owners.item('red_owner').title }} and {{ components.owners.item('blue_owner').title }}.
    Further players are {{ components.owners.item('green_owner').title }}, {{ components.owners.item('orange_owner').title }},
    {{ components.owners.item('purple_owner').title }} and {{ components.owners.item('black_owner').title }}, in that order.
  - >-
    A ledger lasts {{ facts.ledger_lines }} turns. One game takes 2 ledgers each for two or three players, and 1 each for four, five or six.
    This kit has enough for one game: print them again for the next.

components:
  island:
    kind: board
    name: Island
    size: 636x540mm
    spare_sheets: 1   # on eight sheets of A4, a seam would cut the wind vane
    # The first and last rows are open sea, and run off the sheet. This height puts a seam just above the northern lairs.
    grid: {shape: hex, cell: 30mm, origin: [15, -15]}
    map: island/terrain.txt
    legend: {"~": water, ".": plain, c: coast, d: desert, r: river, "^": mountain, X: lair}
    layers:
      site:
        map: island/sites.txt
        legend: {C: coal, O: oil, U: uranium, F: flag, V: vane, "2": {lair: 2}, "4": {lair: 4}, "6": {lair: 6}}
      names: {items: island/names.csv}
    routes: island/rivers.csv   # each from its spring, on a mountain, to the sea
    under: layouts/island-under.yaml
    layout: layouts/island-hex.yaml
    over: layouts/island-over.yaml
    expect:
      total: 437
      by:
        terrain: {water: 224, plain: 81, coast: 40, mountain: 38, desert: 27, river: 24, lair: 3}
        site: {coal: 3, oil: 3, uranium: 2, flag: 7, vane: 1}

  market:
    kind: board
    name: Market board
    size: 358x255mm
    grid: {shape: square, cell: 54x12mm, origin: [17, 52]}
    map: market.txt   # a column for each era, a row for each value
    legend: {"+": above, "0": zero, "-": below}
    under: layouts/market-under.yaml
    layout:
      - {rect: "{{ 'none' if low_ink else 'parchment' if row % 2 else 'vellum' }}", stroke: sepia 60%, stroke_width: 0.2}
      - {if: terrain == "zero", rect: brass 35%}
      - {if: terrain == "zero" and low_ink, rect: none, stroke: pitch, stroke_width: 0.6}
      - {if: terrain == "below", pattern: hatch, colour: sepia 35%, spacing: "{{ 4 if low_ink else 1.2 }}", stroke_width: 0.15, angle: -45}
    over: layouts/market-over.yaml
    expect: {total: 90, by: {terrain: {above: 72, zero: 6, below: 12}}}

  fate:
    kind: deck
    name: Fate cards
    size: bridge
    items: {file: fate.csv, columns: {name: headline}}
    layout: layouts/fate.yaml
    back: layouts/fate-back.yaml
    expect:
      total: 27
      by:
        type: {era: 1, terrorist: 3, marker: 12, rise: 4, fall: 4, quiet: 3}
        subject: {coal: 2, oil: 2, uranium: 2, sun: 2, wind: 2, rain: 2}
        lair: {2: 1, 4: 1, 6: 1}

  banknotes:
    kind: deck
    name: Banknotes
    size: 60x27mm
    stock: 0.12mm   # paper, not card: this sets the depth of their box
    file: banknotes
    instead: The ledger can replace them all, since its balance is all of a player's money.
    items:   # `lobes` shapes the rosette, and `sides` the frame that replaces it in low ink
      - {id: note_1, name: 1 C, value: 1, qty: 24, tint: sepia, lobes: 8, sides: 4, vignette: coal}
      - {id: note_2, name: 2 C, value: 2, qty: 15, tint: green, lobes: 10, sides: 5, vignette: wind}
      - {id: note_5, name: 5 C, value: 5, qty: 12, tint: blue, lobes: 12, sides: 6, vignette: hydro}
      - {id: note_10, name: 10 C, value: 10, qty: 24, tint: red, lobes: 15, sides: 8, vignette: oil}
      - {id: note_50, name: 50 C, value: 50, qty: 60, tint: purple, lobes: 18, sides: 24, vignette: fusion}
    layout: layouts/banknote.yaml
    back: none
    expect: {total: 135, by: {value: {1: 24, 2: 15, 5: 12, 10: 24, 50: 60}}}

  # plants.csv is the one table of plants. Its quantities are for one colour.
  plants:
    kind: tokens
    name: Plants
    size: 18x17mm   # a pellet and an owner token lie side by side on it
    stands_on: island
    needed: seat <= players
    items:
      combine: [players.csv, {file: plants.csv, where: hexes == 1}, [{id: plant}]]
    layout: layouts/plant.yaml
    expect:
      total: 144
      players: {2: 48, 3: 72, 4: 96, 5: 120, 6: 144}
      by:
        type: {coal: 36, oil: 24, nuclear: 18, solar: 24, wind: 24, hydro: 18}
        colour: {red: 24, blue: 24, green: 24, orange: 24, purple: 24, black: 24}

  fusion:
    kind: tokens
    name: Fusion plants
    stands_on: island
    covers: r1c1 r2c1 r1c2   # cut to the shape of these three hexes
    items:
      combine: [players.csv, {file: plants.csv, where: hexes == 3}, [{id: plant}]]
    needed: seat <= players
    layout: layouts/fusion.yaml
    expect: {total: 6, players: {2: 2, 3: 3, 4: 4, 5: 5, 6: 6}}

  prospectors:
    kind: standees
    name: Prospectors
    size: 10x17mm
    stands_on: island
    per_cell: 2   # a kidnapper and his victim
    beside: [plants]
    items:
      combine: [players.csv, [{id: prospector, qty: 6}]]
    needed: seat <= players
    layout: layouts/prospector.yaml
    expect:
      total: 36
      players: {2: 12, 3: 18, 4: 24, 5: 30, 6: 36}
      by: {colour: {red: 6, blue: 6, green: 6, orange: 6, purple: 6, black: 6}}

  terrorists:
    kind: standees
    name: Terrorists
    size: 10x17mm
    stands_on: island
    per_cell: 2
    beside: [waste]
    items: [{id: terrorist, qty: 10}]
    layout:
      - {rect: vellum, bleed: true}
      - {if: not low_ink, pattern: hatch, colour: lair, spacing: 1.4, stroke_width: 0.45, angle: -45}
      - {art: art/terrorist.svg, inset: 0.5}
    expect: {total: 10}

  markers:
    kind: tokens
    name: Market markers
    size: 11mm
    stands_on: market
    per_cell: 4   # the three weathers, and a fuel that has become free
    items: markers.csv
    layout: layouts/marker.yaml
    expect: {total: 6, by: {tint: {soot: 1, red: 1, blue: 1, yellow: 1, pink: 1, grey: 1}}}

  pellets:
    kind: tokens
    name: Pellets
    size: 9mm
    stands_on: island
    per_cell: 3
    instead: Use black and white cubes or beads of about 8 mm.
    items:
      - {id: black_pellet, name: Black pellets, shade: black, qty: 70}
      - {id: white_pellet, name: White pellets, shade: white, qty: 30}
    layout:
      - {rect: "{{ 'soot' if shade == 'black' else 'white' }}", bleed: true}
      - {if: not low_ink or shade == "white", art: "art/{{ shade }}-pellet.svg", inset: 1}
      - {if: low_ink and shade == "black", polygon: pitch, points: 7, inset: 1.9}
    expect: {by: {shade: {black: 70, white: 30}}}

  waste:
    kind: tokens
    name: Waste tokens
    size: 15mm
    stands_on: island
    items: [{id: waste, qty: 140}]
    layout: [{use: layouts/waste.yaml, with: {shade: black}}]
    back: [{use: layouts/waste.yaml, with: {shade: white}}]
    expect: {total: 140}

  owners:
    kind: tokens
    name: Owner tokens
    size: 9mm
    items:
      combine: [players.csv, [{id: owner, qty: 10}]]
    needed: seat <= players
    instead: Use cubes of about 8 mm in each player's colour, but not black or white ones, which would pass for pellets.
    layout:
      - {rect: "{{ colour }}", bleed: true}
      - {if: not low_ink, circle: vellum, inset: 1.1}
      - {icon: "{{ emblem }}", inset: 2.1, colour: "{{ colour }}"}
    expect:
      total: 60
      players: {2: 20, 3: 30, 4: 40, 5: 50, 6: 60}
      by: {colour: {red: 10, blue: 10, green: 10, orange: 10, purple: 10, black: 10}}

  aid:
    kind: sheet
    name: Player aids
    size: 186x125mm
    items: [{id: aid, qty: 6}]
    needed: players
    layout: [{rect: vellum, bleed: true}, {rect: none, inset: 3.5, stroke: brass, stroke_width: 0.6}, {use: layouts/aid.yaml, inset: [6.5, 5.5]}]
    back: [{rect: vellum, bleed: true}, {use: layouts/reminders.yaml, inset: [6.5, 5.5]}]
    expect: {total: 6, players: {2: 2, 3: 3, 4: 4, 5: 5, 6: 6}}

  ledger:
    kind: sheet
    name: Ledgers
    stock: 0.1mm
    file: ledgers
    items: [{id: ledger, qty: 6}]
    needed: players * (2 if players <= 3 else 1)
    layout: layouts/ledger.yaml
    expect: {total: 6, players: {2: 4, 3: 6, 4: 4, 5: 5, 6: 6}}

  die:
    kind: die
    name: Six-sided die
    expect: {total: 1}

checks:
  # The island
  - with: &island   # names that the later checks reuse, as *island
      island: "{{ components.island }}"
      land: "{{ components.island.where(terrain=facts.land) }}"
      plains: "{{ components.island.where(terrain='plain') }}"
    rule: 200 <= land | length <= 300
    why: The island has 200 to 300 land hexes.
  - with: *island
    rule: island.regions(land) | length == 1
    why: A prospector can walk to every land hex.
  - with: *island
    rule: not land | selectattr("edge") | list and island.regions(island.where(terrain="water")) | length == 1
    why: Deep water surrounds the island.
  - for: hex in components.island.where(terrain="coast")
    rule: '"water" in hex.neighbours | map(attribute="terrain")'
    why: Every coast hex touches the sea.
  - with: *island
    rule: island.regions(plains) | length == 6
    why: There are six separate plains.
  - for: plain in components.island.regions(components.island.where(terrain="plain"))
    rule: components.island.fits(components.fusion, on=plain | rejectattr("site") | list) | length >= 1
    why: Each plain has room for a fusion plant, clear of the mines.
  - for: plain in components.island.regions(components.island.where(terrain="plain"))
    rule: plain | rejectattr("site") | list | length == 13
    why: The plains have equal room to build, so the first player cannot take a larger one.
  - for: ground in ["plain", "coast", "desert", "river"]
    rule: >-
      components.island.where(terrain=ground, site=["", "flag"]) | length >= components.plants.count(site=ground)
    why: Each terrain has a hex for every small plant that is built on it.
  - for: river in components.island.routes
    rule: river.cells[0].terrain == "mountain" and river.cells[-1].terrain == "water"
    why: A river runs from a mountain to the sea.
  - for: river in components.island.routes
    rule: river.cells[1:-1] | map(attribute="terrain") | unique | list == ["river"]
    why: Between its spring and its mouth, a river keeps to river hexes.
  - for: hex in components.island.where(terrain="river")
    rule: hex.routes | length == 1
    why: Every river hex shows the flow of one river.
  - with: *island
    rule: island.regions(island.where(terrain="river")) | length == island.routes | length
    why: Each river is a zone of its own.
  - for: hex in components.island.where(site=["coal", "oil", "uranium"])
    rule: hex.terrain not in ["water", "lair"]
    why: Mines and wells are on open land.
  - with: *island
    rule: island.where(site="flag") in island.regions(island.where(terrain="coast"))
    why: The flags mark one whole zone of coast, the peninsula.
  - with: *island
    rule: island.beside(island.where(site="flag")) | rejectattr("terrain", "eq", "water") | list | length <= 2
    why: A narrow neck joins the peninsula to the island.
  - with: *island
    rule: not island.beside(plains) | selectattr("site", "eq", "flag") | list
    why: The peninsula touches no plain, so waste cannot reach it.
  - with: *island
    rule: not island.beside(plains) | selectattr("terrain", "eq", "lair") | list
    why: No lair touches a plain, so waste cannot reach one.
  - for: vane in components.island.where(site="vane")
    rule: vane.row * 2 == components.island.rows + 1 and vane.column * 2 == components.island.columns + 1
    why: The wind vane is at the centre.
  - for: number in [2, 4, 6]
    with:
      vane: "{{ components.island.where(site='vane') | first }}"
      lairs: "{{ components.island.where(terrain='lair', lair=number) }}"
    # Only along a straight line is there a single first step that leads nearer.
    rule: >-
      lairs | length == 1
      and components.island.beside([vane]) | select("in", lairs[0].within(lairs[0].distance(vane) - 1)) | list
      == [vane.neighbour(facts.directions[number - 1])]
    why: Each lair lies straight along the vane's direction of the same number.

  # The market
  - rule: >-
      components.market.columns == facts.eras | length == 6 and facts.scale == [-2, 12]
      and components.market.rows == facts.scale[1] - facts.scale[0] + 1
    why: The market has six eras, each with a step for every value from -2 to 12.
  - for: fuel, start in [("coal", 2), ("oil", 5), ("uranium", 4)]
    rule: facts.curves[fuel] | length == 6 and facts.curves[fuel][0] == start
    why: Each curve has six prices, and starts where the original rules say.
  - rule: facts.curves.oil[2] - facts.curves.oil[1] == 3 and facts.curves.oil[5] >= 2 * facts.curves.oil[0]
    why: Oil rises by 3 into the third era, and soars at the end.
  - for: plant in components.plants.where(colour="red") | selectattr("fuel")
    with: {prices: "{{ facts.curves[plant.fuel][:4 if plant.fuel == 'oil' else 6] }}"}
    rule: prices | sum == plant.mean_fuel * prices | length
    why: A fuel's curve averages its stated price (for oil, before the great crisis).

  # The pieces
  - for: plant in components.plants.where(colour="red") + components.fusion.where(colour="red")
    rule: (plant.cost / (plant.income - plant.mean_fuel)) | round(0, "ceil") == plant.payback
    why: A plant pays for itself during the stated turn.
  - rule: components.banknotes.sum("value") >= 6 * facts.hire
    why: Six players can each hold the highest price in notes.
  - rule: components.prospectors.count(colour="red") == facts.prospectors
    why: A colour has as many prospectors as a player may own.
  - with: *island
    rule: components.waste.total >= 120 + 0.8 * (land | length - 200)
    why: There are 120 waste tokens for 200 land hexes, and 200 for 300.
  - for: players in range(2, 7)
    rule: players * (2 if players <= 3 else 1) * facts.ledger_lines >= facts.passes * components.fate.total
    why: The ledgers have a line for every turn of the longest game.

glossary:
  [prospector, terrorist, plant, pellet, fuel, waste, income, hex, zone, lair, peninsula, wind vane,
   market, marker, fate card, era, bribe, hostage, ransom, owner token]

rules: rules.md
cover: layouts/cover.yaml
