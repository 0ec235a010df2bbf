# Each kind of card that scores, over its name and its points. Takes the names' `size`.
- row:
    # The slice takes the fossil and the strange rock, which the green deck lacks.
    - for: card in components.green_deck.items + components.red_deck.items[1:3] + components.camera_card.items
      gap: 0.4
      stack:
        - art: "art/{{ card.id }}.svg"
        - {text: "{{ card.name }}", height: 5.6, size: "{{ size }}", leading: 1, align: centre, valign: middle}
        - {text: "{{ card.value }}", height: 5.6, size: 13, bold: true, colour: bay, align: centre, valign: middle}
