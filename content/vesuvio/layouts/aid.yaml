- {rect: "#fffaf0", bleed: true}
- {rect: bay, box: [4, 4, 84, 13], radius: 1.6}
- {text: Your turn, box: [7, 4, 34, 13], font: display, size: 16, colour: cream, valign: middle}
- {text: "You have **{{ facts.actions }} action points** (:hourglass:) to spend, in any order.", box: [41, 4, 44, 13], size: 8.5,
   colour: cream, align: right, valign: middle}
# A row for each action. `&price` and `&action` name the first row's styles, and `<<` reuses them.
- box: [4, 18, 84, 106]
  stack:
    - height: 16.5
      group:
        - {rect: cream, radius: 1}
        - &price {text: "{{ facts.cost.step }} :hourglass:", box: [0, 0, 11.5, 100%], size: 10, bold: true,
           align: right, valign: middle}
        - &action
          text: >-
            **Move** one space onto the gentle path, or down onto a steep space. After a step down onto a steep space,
            you may lose a card to **slide** one more space. A fault counts as two spaces.
          inset: [13.5, 0.5, 1, 0.5]
          size: 8.3
          min_size: 7.8
          valign: middle
    - height: 6
      group:
        - {<<: *price, text: "{{ facts.cost.climb }} :hourglass:"}
        - {<<: *action, text: "**Climb** up onto a steep space."}
    - height: 20
      group:
        - {rect: cream, radius: 1}
        - {<<: *price, text: "{{ components.tiles.item('dig_low').cost }}–{{ components.tiles.item('dig_rich').cost }} :hourglass:"}
        - <<: *action
          with: {solid: '{{ "diamond" if low_ink else "kept" }}'}   # as on the tiles
          text: >-
            **Dig** by paying the hourglasses on your tile, once a turn on each tile. For each stone shown, draw a card from your zone's deck.
            Keep a card for each solid stone&nbsp;:{{ solid }}:, and put one back for an outlined stone&nbsp;:returned:.
    - height: 19.5
      group:
        - {<<: *price, text: "{{ facts.cost.push }} :hourglass:"}
        - <<: *action
          text: >-
            **Push** a tourist who is on your space. Steal a card from them. Then move them one space along the gentle path,
            or push them down a steep slope: they fall {{ facts.fall }} spaces and lose a second card.
    - height: 13.5
      group:
        - {rect: cream, radius: 1}
        - {<<: *price, text: "{{ facts.cost.photo }} :hourglass:"}
        - {<<: *action, text: "**Take the photo** on the summit, and gain the camera card. You may pay over two turns, if you do nothing else and nobody moves you."}
    - height: 10
      group:
        - {<<: *price, text: "{{ facts.cost.pick_up }} :hourglass:"}
        - {<<: *action, text: "**Pick up** the camera token from your space, and swap it for the camera card."}
    - height: 20.5
      group:
        - {rect: cream, radius: 1}
        - {<<: *price, text: "{{ facts.cost.decoy }} :hourglass:"}
        - <<: *action
          text: >-
            **“Here's your camera!”** If you hold the camera card, lose a card to send all the other tourists on your space
            one space away, in one direction. Down a steep slope, they fall {{ facts.fall }} spaces and each lose a card.
