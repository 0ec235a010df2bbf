# A table of the cards: their points, and how many of them each deck holds.
- {rect: cream, radius: 2}
- for: zone in ["green", "orange", "red"]
  box: [2, "{{ 27.6 + loop.index0 * 6 }}", 176, 5.4]
  group:
    - {rect: "{{ zone }}_light", radius: 1}
    - {text: ':{{ zone }}: {{ components[zone ~ "_deck"].name }}', box: [1.5, 0, 30, 100%], size: 9.5, valign: middle}
- {text: Points, box: [3.5, 21, 28, 6], size: 9.5, bold: true, colour: bay, valign: middle}
- box: [31, 0, 147, 47]
  row:
    # The green deck, and the red one after its gold, hold each kind of card once.
    - for: card in components.green_deck.items + components.red_deck.items[1:]
      group:
        - {art: "art/{{ card.id }}.svg", box: [0, 1.8, 100%, 15]}
        - {text: "{{ card.name }}", box: [-1, 17, 100% + 2, 4.4], size: 8.5, min_size: 8, align: centre, valign: middle}
        - {text: '{{ card.value if card.value != "" else "–" }}', box: [0, 21, 100%, 6], size: 12, bold: true, colour: bay,
           align: centre, valign: middle}
        - for: copies in [card.green, card.orange, card.red]
          if: copies
          text: "× {{ copies }}"
          box: [0, "{{ 27.6 + loop.index0 * 6 }}", 100%, 5.4]
          size: 9.5
          align: centre
          valign: middle
