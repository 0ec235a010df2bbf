# Each kind of card that scores, over its points; and its name, if `named`.
- row:
    # The slice takes the fossil and the strange rock, which the green deck lacks.
    - for: card in components.green_deck.items + components.red_deck.items[1:3] + components.camera_card.items
      gap: 0.8
      stack:
        - art: "art/{{ card.id }}.svg"
        - {if: named, text: "{{ card.name }}", height: 4, size: 9, align: centre, valign: middle}
        - {text: "{{ card.value }}", height: 5.6, size: 13, bold: true, colour: bay, align: centre, valign: middle}
