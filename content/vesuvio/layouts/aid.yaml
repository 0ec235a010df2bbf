- {rect: "#fffaf0", bleed: true}
- {rect: bay, box: [4, 4, 84, 11], radius: 1.6}
- {text: "{{ game.title }}", box: [7.5, 4, 36, 11], font: display, size: 17, capitals: true, tracking: 0.1,
   colour: cream, valign: middle}
- {text: "**{{ facts.actions }}** :hourglass: a turn", box: [48, 4, 37, 11], size: 12, colour: cream, align: right, valign: middle}
# A row for each action. `&price` and `&action` name the first row's styles, and `<<` reuses them.
- box: [4, 16.3, 84, 58.6]
  stack:
    - height: 9.6
      group:
        - {rect: cream, radius: 1}
        - &price {text: "{{ facts.cost.step }} :hourglass:", box: [0, 0, 12, 100%], size: 10, bold: true,
           align: right, valign: middle}
        - &action {text: "**Move** along the path, or down a steep slope. There, you may lose a card to slide 1 more space.",
           inset: [14.5, 1, 1, 1], size: 8.3, min_size: 7.5, valign: middle}
    - height: 5.8
      group:
        - {<<: *price, text: "{{ facts.cost.climb }} :hourglass:"}
        - {<<: *action, text: "**Climb** up onto a steep space."}
    - height: 9.6
      group:
        - {rect: cream, radius: 1}
        - {<<: *price, text: "{{ components.tiles.item('dig_low').cost }}–{{ components.tiles.item('dig_rich').cost }} :hourglass:"}
        - <<: *action
          with: {solid: '{{ "diamond" if low_ink else "kept" }}'}   # as on the tiles
          text: "**Dig**, once a turn on each tile. Draw a card for each stone: keep :{{ solid }}:, put back :returned:."
    - height: 12.4
      group:
        - {<<: *price, text: "{{ facts.cost.push }} :hourglass:"}
        - {<<: *action, text: "**Push** someone on your space: steal a card, then move them 1 space. Down a steep slope, they fall {{ facts.fall }} and lose another."}
    - height: 5.8
      group:
        - {rect: cream, radius: 1}
        - {<<: *price, text: "{{ facts.cost.photo }} :hourglass:"}
        - {<<: *action, text: "**Take the photo** on the summit; it may span two turns."}
    - height: 5.8
      group:
        - {<<: *price, text: "{{ facts.cost.pick_up }} :hourglass:"}
        - {<<: *action, text: "**Pick up** the camera token from your space."}
    - height: 9.6
      group:
        - {rect: cream, radius: 1}
        - {<<: *price, text: "{{ facts.cost.decoy }} :hourglass:"}
        - {<<: *action, text: "**“Here's your camera!”** If you hold it, lose a card and move everyone else off your space."}
- {rect: lava, box: [4, 76.5, 84, 24], radius: 1.6}
- {art: art/eruption.svg, box: [5.5, 80.3, 16, 16]}
- text: >-
    **Lava** starts 2 turns after the photo, or 1 after the Eruption card or the first return to the yacht.
    It flows before the turn of the player to blame. Faults stop it.
  box: [23.5, 78.2, 63, 13.6]
  size: 8.5
  min_size: 7.5
  colour: white
  valign: middle
- {use: layouts/speeds.yaml, box: [23.5, 93.2, 62.5, 5.6], with: {size: 8.5}}
- {use: layouts/values.yaml, box: [4, 101.8, 84, 17], with: {named: false}}
- {text: Lost and stolen cards are always picked at random., box: [4, 119.3, 84, 4.5], size: 8, italic: true,
   align: centre, valign: middle}
