format: 1
title: Full Metal Planète
subtitle: Land. Dig. Get out.
version: "1.1"
language: en
players: 2–4 players
age: Ages 12 and up
duration: 2–4 hours
credit: >-
  A game by Gérard Delfanti, Gérard Mathieu and Pascal Trigaux (Ludodélire, 1988).
  Unofficial, non-commercial kit with its own map, art and wording.

theme:
  palette:
    gunmetal: "#2f3740"
    soot: "#14181d"
    steel: "#8c97a3"
    plate: "#e8ecef"
    hazard: "#f2b705"
    alarm: "#d8232a"
    ore: "#b02a6b"
    ink: "#20262d"
    paper: "#fdf2cc"
    accent: gunmetal
    # The terrains.
    plain: "#dfb06a"
    sand: "#f3d9a4"
    marsh: "#bba45a"
    mountain: "#8c8f94"
    reef: "#8fd0de"
    sea: "#3f86b8"
    deep: "#2f6fa3"
    # The players.
    red: "#e03a2f"
    blue: "#1f78e0"
    green: "#23994a"
    ivory: "#fdfaf0"
  fonts: {display: Fira Sans Heavy, body: Fira Sans}
  icons: {ore: art/ore.svg, ap: lightning-bolt}
  low_ink:           # the terrains have their own drawings, in art/line
    "#1f5583": stripes   # the water on the tide cards
    "#66452a": hidden    # their strata
    "#45301f": hidden
    "#23445c": solid     # the shore and the zones' borders keep their weight

facts:
  turns: 25
  first_lift_off: 21
  reshuffles: [11, 19]
  set_aside: 6       # tide cards, at each shuffle
  minutes: 3
  points: {turn_3: 5, turn_4: 10, full: 15, ship: 5, cube: 5}
  cubes_each: 2
  track: 40          # the last space of the track of action points
  # `hatch` is the cost of going in or out of a ship.
  cost: {move: 1, load: 1, hatch: 1, lay: 1, destroy: 2, capture: 1, rebuild: 2, lift_off: 1}
  shots: 2
  mountain_reach: 3
  score: {ore: 2, piece: 1, turret: 1}
  shares: {plain: 47, sea: 27, marsh: 12, mountain: 9, reef: 5}   # per cent of the map, give or take 3
  terrains: {plain: Plain, mountain: Mountain, marsh: Marsh, reef: Reef, sea: Open sea}
  slots:             # for the tide cards, each under its icon
    eye-off: Set aside, unseen
    cards: Tides to come
    waves: This turn's tide
    history: Past tides
  states: {land: land, water: water}
  stages: [Turn 1, Turn 2, Turns 3–25, Turn 21 or 25]
  legend:
    plain: "**Plain** is always land."
    mountain: "**Mountain** is always land. A heap cannot enter it."
    marsh: "**Marsh** is land, but floods at high tide."
    reef: "**Reef** is water, but is land at low tide."
    sea: "**Open sea** is always water."
  labels:            # of the name plates on the sheets
    turn: Turn
    tides: Tides
    reserve: Reserve
    graveyard: Graveyard
    your_turn: Your turn
    costs: What each action costs
    fire: Enemy fire
  land:              # at each tide
    low: [plain, mountain, marsh, reef]
    normal: [plain, mountain, marsh]
    high: [plain, mountain]

glossary: [ship, turret, pod, heap, boat, hen, pontoon, destroyer, transporter, ore, marker, marsh, reef, lode, graveyard,
           reserve, neutralised, second arrival, retreat, padlock, cargo card]

notes:
  - >-
    Only {{ components.planet.count(ore="lode") }} ore tokens are ever used, so you need cut out no more.
  - >-
    The markers are the hexagons on which the machines stand. A dozen for each player will do at first. Poster putty holds a machine on its marker.

components:
  planet:
    kind: board
    name: Planet
    size: 678x508mm
    grid: {shape: hex, cell: 19.1mm, origin: [30.2, 29.6]}
    map: maps/terrain.txt
    legend: {".": plain, "~": sea, m: marsh, "^": mountain, ":": reef}
    layers:
      zone:   # 1 to 12 run clockwise round the mainland; 13 and 14 are the islands
        map: maps/zones.txt
        legend: {"1": 1, "2": 2, "3": 3, "4": 4, "5": 5, "6": 6, "7": 7, "8": 8, "9": 9, A: 10, B: 11, C: 12, D: 13, E: 14}
      ore: {map: maps/ore.txt, legend: {o: lode}}
      signs: {items: maps/signs.csv}     # where each zone's number is printed
      places: {items: maps/places.csv}   # names, each shifted by dx and dy from its hex
    under: layouts/land.yaml
    layout: layouts/hex.yaml
    over: layouts/survey.yaml
    expect:
      total: 851
      by: {terrain: {plain: 404, sea: 217, marsh: 106, mountain: 83, reef: 41}}

  tides:
    kind: deck
    name: Tide cards
    size: mini-euro
    items: tides.csv
    layout: layouts/tide.yaml
    back: layouts/tide-back.yaml
    expect: {total: 15, by: {id: {low: 5, normal: 5, high: 5}}}

  # `force` is what a player starts with, `reserve` what the hens can lay, `reach` a gun's range,
  # `room` the places aboard, and `bulk` the places that the piece takes as cargo.
  figures:
    kind: tokens
    name: Machines
    size: 13.9x12.4mm
    stands_on: planet
    items: figures.csv
    layout: layouts/figure.yaml
    needed: &forces force * players + (reserve * 3 // 4 if players == 3 else reserve)
    expect: {total: 56, by: {id: {tank: 32, heap: 4, boat: 8, crab: 8, hen: 4}}, players: {2: 38, 3: 42, 4: 56}}

  turrets:
    kind: tokens
    name: Turrets
    size: 13.9mm
    stands_on: planet
    items: [{id: turret, name: Turret, qty: 12, force: 3, reserve: 0, reach: 2, note: "It stays on its ship, and is never neutralised."}]
    layout: [{rect: plate, bleed: true}, {use: layouts/sprite.yaml, with: {sprite: turret}, inset: 0.7}]
    needed: *forces
    expect: {total: 12, players: {2: 6, 3: 9, 4: 12}}

  barges:
    kind: tokens
    name: Barges
    stands_on: planet
    covers: r1c1 r2c1
    items: [{id: barge, name: Barge, qty: 4, force: 1, reserve: 0, room: 4, note: "It sails on water, and covers two hexes."}]
    layout:
      - {if: not low_ink, outline: plate, bleed: true}
      - {use: layouts/sprite.yaml, with: {sprite: barge}, inset: 0.6}
      - {use: layouts/serial.yaml, with: {figure_size: 12}, at: [50%, 10], width: 5.5, height: 5.5}
    ply: 2
    needed: *forces
    expect: &one_each {total: 4, players: {2: 2, 3: 3, 4: 4}}

  pontoons:
    kind: tokens
    name: Pontoons
    stands_on: planet
    covers: r1c1
    items: [{id: pontoon, name: Pontoon, qty: 8, force: 1, reserve: 4, bulk: 1, note: "It turns a hex of water into land, and must be carried there."}]
    layout: [{if: not low_ink, outline: gunmetal, bleed: true}, {use: layouts/sprite.yaml, with: {sprite: pontoon}}]
    ply: 2
    needed: *forces
    expect: {total: 8, players: {2: 6, 3: 6, 4: 8}}

  ships:
    kind: tokens
    name: Ships
    stands_on: planet
    covers: r2c3 r1c3 r2c2 r2c4   # the dome, then the three pods
    items: [{id: ship, name: Ship, qty: 4, force: 1, reserve: 0}]
    layout:
      - {if: not low_ink, outline: gunmetal, bleed: true}
      - {use: layouts/sprite.yaml, with: {sprite: ship}, at: [50%, 28.65], width: 56, height: 56}   # on the dome's hex
    needed: *forces
    expect: *one_each

  ore:
    kind: tokens
    name: Ore
    size: 13.9mm
    stands_on: planet
    items: [{id: ore, name: Ore, qty: 100, bulk: 1}]
    layout: [{rect: "#fbeef2", bleed: true}, {use: layouts/sprite.yaml, with: {sprite: ore}, inset: 0.9}]
    instead: Beads or gravel will do.
    needed: 77   # one for each lode
    expect: {total: 100, players: {2: 77, 3: 77, 4: 77}}

  markers:
    kind: tokens
    name: Markers
    stands_on: planet
    covers: r1c1
    ply: 2
    items: {combine: [colours.csv, [{id: marker, qty: 25}]]}
    layout: layouts/marker.yaml
    instead: Flat counters of 18 mm will do, in a colour for each player.
    needed: &seated seat <= players
    expect:
      total: 100
      by: {id: {red_marker: 25, blue_marker: 25, green_marker: 25, white_marker: 25}}
      players: {2: 50, 3: 75, 4: 100}

  cubes:
    kind: tokens
    name: Cubes
    size: 13.9mm
    items: [{id: saved_cube, name: Bonus cube, qty: 8}, {id: turn_cube, name: Turn cube, qty: 1}]
    layout: layouts/cube.yaml
    instead: Real cubes will do, with an odd one to count the turns.
    needed: facts.cubes_each * players if id == "saved_cube" else 1
    expect: {total: 9, by: {id: {saved_cube: 8, turn_cube: 1}}, players: {2: 5, 3: 7, 4: 9}}

  counters:
    kind: tokens
    name: Action counters
    size: 13.9mm
    items: {combine: [colours.csv, [{id: counter}]]}
    layout: layouts/counter.yaml
    needed: *seated
    expect: *one_each

  padlocks:
    kind: tokens
    name: Padlocks
    size: 11mm
    items: [{id: padlock, name: Padlock, qty: 12}]
    layout: &padlock [{rect: white, bleed: true}, {rect: none, inset: 0.7, radius: 1, stroke: alarm, stroke_width: 0.5}, {icon: lock, inset: 1.8, colour: alarm}]
    back: *padlock
    needed: 3 * players
    expect: {total: 12, players: {2: 6, 3: 9, 4: 12}}

  shots:
    kind: tokens
    name: Shot tokens
    size: 11mm
    items: [{id: shot, name: Shot token, qty: 6}]
    layout: [{use: layouts/shot.yaml, with: {fired: 1}}]
    back: [{use: layouts/shot.yaml, with: {fired: "{{ facts.shots }}"}}]
    expect: {total: 6}

  control:
    kind: sheet
    name: Mission control
    layout: layouts/control.yaml
    expect: {total: 1}

  holds:
    kind: sheet
    name: Holds
    size: 186x130mm
    items: {combine: [colours.csv, [{id: hold}]]}
    layout: layouts/hold.yaml
    needed: *seated
    expect: *one_each

  cargo:
    kind: sheet
    name: Cargo cards
    size: 46x64mm
    items:
      - {id: crab, name: Crab, qty: 8, force: 1, reserve: 4}
      - {id: barge, name: Barge, qty: 4, force: 1, reserve: 0}
      - {id: hen, name: Hen, qty: 4, force: 1, reserve: 0}
    layout: layouts/cargo.yaml
    needed: *forces
    expect: {total: 16, by: {id: {crab: 8, barge: 4, hen: 4}}, players: {2: 10, 3: 12, 4: 16}}

  aids:
    kind: sheet
    name: Player aids
    size: 186x130mm
    items: [{id: aid, qty: 4}]
    layout: layouts/aid.yaml
    back: layouts/aid-back.yaml
    file: aids
    needed: players
    expect: *one_each

  timer:
    kind: supply
    name: a three-minute timer
    expect: {total: 1}

checks:
  # The box.
  - with:
      kinds: &kinds >-
        {{ components.figures.items + components.turrets.items + components.barges.items
        + components.pontoons.items + components.ships.items }}
    rule: kinds | map(attribute="qty") | map("int") | sum == 84
    why: There are 84 figures.
  - for: >-
      kind in components.figures.items + components.turrets.items + components.barges.items
      + components.pontoons.items + components.ships.items
    rule: kind.qty == 4 * kind.force + kind.reserve
    why: Each figure is in one of the four starting forces, or in the reserve.
  - rule: components.figures.items | map(attribute="force") | map("int") | list == [4, 1, 2, 1, 1]
    why: A force has 4 tanks, a heap, 2 boats, a crab and a hen.
  - with: {kinds: *kinds}
    rule: kinds | map(attribute="reserve") | map("int") | sum == 24
    why: The reserve holds 24 pieces.
  - rule: components.cubes.count(id="saved_cube") == 4 * facts.cubes_each
    why: Every player can save as much as the rules allow.
  - rule: facts.track == facts.points.full + 3 * facts.points.ship + facts.cubes_each * facts.points.cube
    why: The track holds the points of a player with every ship and every cube allowed.
  - for: card in components.cargo.items
    with: {carrier: '{{ (components.figures.where(id=card.id) + components.barges.where(id=card.id))[0] }}'}
    rule: "[card.qty, card.force, card.reserve] == [carrier.qty, carrier.force, carrier.reserve]"
    why: Each crab, barge and hen has a cargo card of its own number.
  - rule: facts.mountain_reach == components.figures.item("tank").reach + 1
    why: The aid says that a tank shoots one hex further from a mountain.
  - rule: facts.reshuffles + [facts.turns] == [2 + components.tides.total - facts.set_aside, 19, 25]
    why: The first pile of tides runs out on turn 11, the second on turn 19, and the third outlasts turn 25.
  - for: tide in components.tides.items
    rule: '[tide.marsh == "land", tide.reef == "land"] == ["marsh" in facts.land[tide.id], "reef" in facts.land[tide.id]]'
    why: Each tide card shows what is land.

  # The terrain.
  - rule: "[components.planet.columns, components.planet.rows] == [37, 23]"
    why: The map has 37 columns and 23 rows.
  - for: terrain, share in facts.shares | items
    rule: (100 * components.planet.count(terrain=terrain) / components.planet.total - share) | abs <= 3
    why: Each terrain is within 3 points of its share.
  - with:
      planet: &planet "{{ components.planet }}"
      mainland: "{{ planet.regions(planet.where(terrain=facts.land.normal))[0] }}"
    rule: mainland == planet.where(zone=range(1, 13) | list)
    why: Zones 1 to 12 cover the mainland, and nothing else.
  - for: zone in [13, 14]
    with: {planet: *planet}
    rule: planet.where(zone=zone) in planet.regions(planet.where(terrain=facts.land.normal))
    why: Zones 13 and 14 are each a whole island.
  - with:
      planet: *planet
      mainland: "{{ planet.regions(planet.where(terrain=facts.land.low))[0] }}"
    rule: mainland | map(attribute="zone") | select("in", [13, 14]) | unique | list | length == 1
    why: Low tide joins exactly one island to the mainland.
  - with:
      planet: *planet
      water: '{{ planet.regions(planet.where(terrain=["sea", "reef"]))[0] }}'
    rule: planet.beside(water) | map(attribute="zone") | select | unique | list | length == 14
    why: At normal tide, one body of water reaches every zone.

  # The zones.
  - for: zone in range(1, 15)
    with: {planet: *planet}
    rule: planet.regions(planet.where(zone=zone)) | length == 1
    why: Each zone is in one piece.
  - for: zone in range(1, 15)
    with: {planet: *planet}
    rule: planet.beside(planet.where(zone=zone)) | selectattr("terrain", "in", ["sea", "reef"]) | list | length > 0
    why: Each zone has a coast.
  - for: zone in range(1, 13)
    with:
      planet: *planet
      touching: '{{ planet.beside(planet.where(zone=zone)) | map(attribute="zone") | select | map("int") | unique | sort }}'
    rule: touching == [(zone - 2) % 12 + 1, zone % 12 + 1] | sort
    why: A mainland zone touches the one before it and the one after it, and no other.
  - for: a, b in combinations(range(1, 13), 2)
    with: {sizes: "{{ [components.planet.count(zone=a), components.planet.count(zone=b)] }}"}
    rule: max(sizes) <= 1.5 * min(sizes)
    why: No mainland zone has over 1.5 times the land of another.
  - for: zone in range(1, 15)
    with:
      planet: *planet
      ground: '{{ planet.where(zone=zone, terrain=["plain", "marsh"]) | rejectattr("edge") | list }}'
      # Each hex beside a ship touches a pod, and the zone's ore is removed: any plain there is a free exit.
      exits: '{{ planet.where(zone=zone, terrain="plain") }}'
    rule: planet.fits(components.ships, on=ground, beside=exits) | length > 0
    why: Each zone has a legal landing, with an exit that no tide floods.
  - for: landed in combinations(range(1, 15), 3)
    with:
      planet: *planet
      near: '{{ planet.beside(planet.where(zone=landed | list)) | map(attribute="zone") | unique | list }}'
    rule: planet.values("zone") | select | reject("in", landed) | reject("in", near) | list | length > 0
    why: Any three landings leave a zone for a fourth.

  # What the rulebook says of the named places.
  - with: {planet: *planet}
    rule: planet.regions(planet.where(zone=range(1, 13) | list, terrain=facts.land.high)) | length == 3
    why: High tide cuts the mainland in three.
  - for: name in ["Windlass Pass", "Cinder Gap"]
    with:
      planet: *planet
      gap: "{{ planet.where(place=name)[0] }}"
      flat: '{{ planet.where(terrain=["plain", "marsh"]) | reject("eq", gap) | list }}'
    rule: (planet.steps(gap.neighbour("north-west"), gap.neighbour("south-east"), through=flat) or 99) > 50
    why: A heap that avoids this pass must go all round the sea.

  # The ore.
  - with: {planet: *planet}
    for: column in range(1, 38)
    rule: >-
      planet.where(column=column, ore="lode")
      == planet.where(column=column, terrain=facts.land.low, row=range(2 + (column - 1) // 3 % 2, 24, 3) | list if column % 3 == 1 else [])
    why: There is a lode every three hexes in each direction, except on open sea.
  - rule: components.planet.count(ore="lode") <= components.ore.total
    why: There is enough ore for every lode.

rules: rules.md
cover: layouts/cover.yaml
