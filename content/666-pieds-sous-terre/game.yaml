format: 1
title: 666 pieds sous terre
subtitle: 666 Feet Under
version: "1.0"
language: en
players: 2–5 players
age: Ages 8 and up
duration: 45–60 min
credit: "“666 pieds sous terre”. Authors: François Moulin and Sébastien Bailly. Game under Creative Commons licence (CC): BY + NC + SA."

theme:
  palette:
    paper: "#f4f0e2"
    field: "#b9cf7e"
    wheat: "#e8d48a"
    signal: "#d1342a"
    water: "#3e8fc4"
    tar: "#22201e"
    ink: tar
    accent: signal
    leaf: "#5f9448"
    sky: "#b5d9e6"
    orange: "#f29a38"   # the Company's machines
    acid: "#d3dc3c"
    # The teams and the roads.
    red: signal
    yellow: "#f7c928"
    green: "#2f7a3d"
    blue: "#22679c"
    brick: "#8f2a22"    # for low ink: the red road's centre line, and some headings
    unprinted: "#fffffe" # a white of its own, which low ink can hide
  low_ink:
    brick: solid
    unprinted: hidden   # the cards' sunbursts: see layouts/picture.yaml
    "#e2573a": hidden   # the poster's sunburst
  fonts: {display: Alfa Slab One, body: Fira Sans}
  icons: {throw: dice-multiple, lasting: pin, activist: bullhorn}

facts:
  budget: {3: 60, 4: 80, 5: 100}   # by team; 2 players field the team of 4
  move: {tractor: 3, van: 4, motorbike: 6}
  longest_drive: 6                 # of a tractor that is handed another's move
  mountain_cost: 2
  first_aquifers: 3
  faulty_casing: 6                 # or more, on the D8
  explosions: 3                    # lose the game
  slots: 2                         # for lasting events
  most_throws: 24
  pawns_on_a_square: &crowd 6      # two farmers may start in one town
  # The words for an event's `target`, as they fit in the sentences of layouts/effect.yaml.
  words: {north: north, east: east, south: south, west: west, red: red road, yellow: yellow road}
  # The effects that earn a card its green band and heart.
  helpful: [traps, close_road, evict, fine, sway, rally, raze]

components:
  province:
    kind: board
    name: Province
    size: 510x358mm   # the most that four sheets of either A4 or Letter hold
    grid: {shape: square, cell: 32mm, origin: [27, 73]}   # the seams then fall between squares, at 251 and 169 mm
    map: province.txt
    legend:
      ".": {terrain: field, look: field}
      "^": {terrain: mountain, look: mountain}
      r: {terrain: road, road: red, look: red}
      y: {terrain: road, road: yellow, look: yellow}
      T: {terrain: town, look: town}
    layers:
      towns: {items: towns.csv}
      crop:   # scenery only: every field plays alike
        map: crops.txt
        legend: {w: wheat, m: meadow, v: vines, l: lavender, o: orchard, c: chestnuts}
    routes: roads.csv
    under: layouts/board.yaml
    layout: layouts/square.yaml
    over: layouts/signposts.yaml
    expect:
      total: 96
      by: {terrain: {field: 56, mountain: 11, road: 23, town: 6}}

  events:
    kind: deck
    name: Event cards
    items: {file: events.csv, quantity: none}
    layout: layouts/event.yaml
    back: layouts/event-back.yaml
    expect: {total: 30, by: {when: {opener: 2}}}

  characters:
    kind: deck
    name: Character cards
    items: characters.csv
    layout: layouts/character.yaml
    back: layouts/character-back.yaml
    needed: &in_the_team farm <= (2 if players == 2 else players - 2)   # `farm` numbers the farmers from 1
    expect:
      total: 5
      by: {role: {official: 1, activist: 1, farmer: 3}}
      players: {2: 4, 3: 3, 4: 4, 5: 5}

  aid:
    kind: sheet
    name: Player aid
    layout:
      - {text: "{{ game.title }}", box: [4, 4, 122, 12], font: display, size: 24, capitals: true, colour: signal, valign: middle}
      - {text: Player aid, box: [126, 4, 56, 12], font: display, size: 16, align: right, valign: middle}
      - {use: layouts/aid.yaml, box: [4, 19, 178, 237]}
    expect: {total: 1}

  pawns:
    kind: standees
    name: Pawns
    size: 15x19mm
    items: pawns.csv
    layout: layouts/pawn.yaml
    stands_on: province
    per_cell: *crowd
    needed: *in_the_team
    instead: Small pawns in the same colours will do, if you can tell the van from the motorbike.
    expect:
      total: 12
      players: {2: 9, 3: 6, 4: 9, 5: 12}
      by:
        pawn: {tractor: 9, van: 1, motorbike: 1, official: 1}
        colour: {red: 3, yellow: 3, white: 3, green: 2, blue: 1}

  tokens:
    kind: tokens
    name: Tokens
    size: 18mm
    items: tokens.csv
    layout: layouts/token.yaml
    stands_on: province
    beside: [pawns]   # a trap and its activist, or a referendum token and the official
    instead: Cubes or beads will do. Take orange for trucks, yellow for drill rigs, red for wells, white for traps, blue for referendums and black for gas masks.
    expect:
      total: 88
      by: {id: {truck: 40, drill_rig: 10, well: 15, trap: 15, referendum: 5, gas_mask: 3}}

  aquifers:
    kind: tokens
    name: Aquifers
    size: 27mm
    items: [{id: aquifer, name: Aquifer, qty: 7}]
    layout: layouts/aquifer.yaml
    stands_on: province
    expect: {total: 7}

  markers:
    kind: tokens
    name: Markers
    size: 15mm
    items:
      - {id: installations_marker, name: Installations marker, symbol: currency-eur}
      - {id: throws_marker, name: Throws marker, symbol: throw}
    layout: &marker
      - {rect: tar, bleed: true}
      - {circle: yellow, inset: 1.4}
      - {icon: "{{ symbol }}", inset: 3.2}
    back: *marker
    instead: Two buttons or small coins will do.
    expect: {total: 2}

  d8: {kind: die, name: D8, sides: 8, expect: {total: 1}}
  d12: {kind: die, name: D12, sides: 12, expect: {total: 1}}

checks:
  # The box
  - rule: components.tokens.total + components.aquifers.total + components.markers.total == 97
    why: The box holds 97 tokens.
  - rule: components.aquifers.width >= components.tokens.width + 8 and components.aquifers.width < 32
    why: An aquifer shows all round a truck, and fits in a square.
  - rule: components.tokens.count(id="gas_mask") == facts.explosions
    why: The last gas mask marks the explosion that loses the game.

  # The map
  - with: &map   # the checks below reuse these names as *map
      map: "{{ components.province }}"
      towns: '{{ components.province.where(terrain="town") }}'
      roads: '{{ components.province.where(terrain="road") }}'
    rule: map.rows == 8 and map.columns == 12
    why: The D8 names a row, and the D12 a column.
  - with: *map
    rule: map.regions(towns + roads) | length == 1
    why: The roads join all the towns.
  - with: *map
    rule: >-
      towns | map(attribute="low") | map("int") | sort == [1, 3, 5, 7, 9, 11]
      and map.count(prefecture=true) == map.count(prefecture=true, terrain="town") == 1
    why: The towns share out the D12, and one is the prefecture.
  - for: place in components.province.where(terrain="town")
    rule: place.town != "" and place.high == place.low + 1 and place.routes != []
    why: Each town has a name, two numbers and a road.
  - for: route in components.province.routes
    rule: >-
      route.cells[0].terrain == "town" and route.cells[-1].terrain == "town"
      and route.cells[1:-1] | rejectattr("road", "eq", route.colour) | list == []
    why: A route runs from town to town, on road squares of its own colour.
  - for: square in components.province.where(terrain="road")
    rule: square.routes | length == 1
    why: Each road square is on one route.
  - with: *map   # counts the road squares that have exactly two fields for neighbours
    rule: >-
      roads | map(attribute="neighbours") | map("selectattr", "terrain", "eq", "field") | map("list")
      | map("length") | select("eq", 2) | list | length >= 0.75 * roads | length
    why: Most road squares have a field on each side.
  - with: *map
    rule: >-
      map.cell(2, 11).terrain == "road" and map.cell(2, 10).routes and map.cell(2, 12).routes
      and map.cell(1, 11).terrain == "field" and map.cell(3, 11).terrain == "field"
    why: As in the authors' example, 2/11 is a road along its row, between two fields.
  - with:
      well: "{{ components.province.cell(5, 2) }}"
      way: '{{ components.province.route("valsource_picodon").cells }}'
    rule: >-
      well.terrain == "field" and well.neighbours | select("in", way[1:-1]) | list
      and way[0].low == 1 and way[-1].low == 3 and well.distance(way[0]) < well.distance(way[-1])
    why: As in the authors' example, 5/2 is a field by the road from town 1-2 to town 3-4, nearer to 1-2.

  # The events
  - rule: >-
      components.events.sum("amount", effect="aquifer") == 4
      and facts.first_aquifers + 4 == components.aquifers.total
    why: The deck adds exactly 4 aquifers to those of the set-up.
  - for: card in components.events.items
    rule: 1 <= card.throws_3 <= card.throws_4 <= card.throws_5 <= facts.most_throws
    why: Throws fit the track, and never fall as the team grows.
  - for: card in components.events.items
    rule: card.tractors in [1, 2, 3] and card.activists in [1, 2]
    why: A card moves 1 to 3 tractors, and 1 or 2 activists.
  - for: card in components.events.items
    rule: card.when in ["opener", "once", "lasting"] and card.story != ""
    why: An event is an opener, happens once or lasts, and it has a story.
  - for: column in ["title", "id"]
    rule: components.events.values(column) | length == components.events.total
    why: Each event has its own title, and its own picture, which is named after its id.
  - for: card in components.events.items
    rule: >-
      card.effect in ["aquifer", "rigs", "open_mountains", "traps", "clear_traps", "escort", "close_road",
      "drill", "spread", "evict", "raze", "refund", "fine", "speed", "ground", "sway", "smear", "rally",
      "annul", "casing"]
    why: Each effect is one that layouts/effect.yaml can put into words.
  - for: effect in ["open_mountains", "clear_traps", "rigs"]
    rule: components.events.count(effect=effect) > 0
    why: The deck opens the mountains, clears traps, and brings drill rigs.
  - for: target in ["red", "yellow", "north", "east", "south", "west"]
    rule: components.events.count(target=target) > 0
    why: Each road colour and each point of the compass has a use.
  - rule: components.events.count(when="lasting") > facts.slots and components.events.count(effect=facts.helpful) >= 5
    why: Some events last, and some help.

notes:
  - The whole team shares one player aid. Keep it beside the board, since every throw of the dice uses its table.

glossary: [truck, drill rig, well, aquifer, casing, gas mask, trap, referendum, prefecture, official, activist, farmer,
           tractor, van, motorbike, gift, throw, budget, lasting, installation]

rules: rules.md
cover: layouts/cover.yaml
