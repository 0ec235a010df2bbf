# A fate card is the front page of the island's newspaper.
- {rect: vellum, bleed: true}
- {text: The Island Gazette, box: [4, 3.2, 100% - 8, 4.6], font: display, size: 8, capitals: true, tracking: 0.14, colour: sepia, align: centre, valign: middle}
- {if: not low_ink, rect: soot, box: [4, 8, 100% - 8, 0.55]}
- {rect: soot, box: [4, 9, 100% - 8, 0.18]}
- {text: "{{ headline }}", box: [4, 9.8, 100% - 8, 11.4], font: display, size: 14, min_size: 11, leading: 1.02, align: centre, valign: middle}
- {use: layouts/engraving.yaml, with: {picture: "fate/{{ id }}", fit: cover}, box: [4, 21.8, 100% - 8, 35]}
- {rect: none, box: [4, 21.8, 100% - 8, 35], stroke: soot, stroke_width: 0.4}
- {text: "{{ story }}", box: [4, 57.3, 100% - 8, 7.4], size: 8, min_size: 7.5, leading: 1.1, italic: true, align: centre, valign: middle}
- box: [4, 65.3, 100% - 8, 19.6]
  group:
    - {rect: parchment, stroke: "{{ facts.card_tints[type] }}", stroke_width: 0.5}
    - for: marker in components.markers.where(subject=subject)
      group:
        - {piece: "{{ marker }}", box: [2.5, 3.3, 13, 13]}
        - {text: "**{{ marker.name }}**", box: [17, 0.8, 30, 5.5], size: 11, valign: middle}
        - {text: ":dice-1::dice-2::dice-3: **−1**<br>:dice-4::dice-5::dice-6: **+1**", box: [17, 6, 30, 13], size: 14, leading: 1.15, valign: middle}
    - if: type in ["rise", "fall"]
      group:
        - &effect {if: type == "rise", text: "The marker you rolled **rises by 1**.", box: [1, 0.8, 100% - 2, 6], size: 9, min_size: 7.5, align: centre, valign: middle}
        - {<<: *effect, if: type == "fall", text: "The marker you rolled **falls by 1**."}
        - box: [2, 7, 100% - 4, 11.4]
          gap: 1
          row:
            - for: marker in components.markers.items
              group: [{icon: "dice-{{ marker.pips }}", box: [0, 0, 100%, 4.6]}, {piece: "{{ marker }}", box: [0, 4.8, 100%, 6.6]}]
    - if: type == "terrorist"
      group:
        - {piece: terrorists, box: [2.5, 1.8, 10.4, 16]}
        - {text: "Put a **terrorist** on **lair {{ lair }}**.", inset: [15.5, 1, 3, 1], size: 11, valign: middle}
    - {if: type == "era", text: "**New era.** The markers move on. Starting with you, everyone places a new prospector. No effect in the last era.", inset: [1.5, 1], size: 8.5, min_size: 7.5, leading: 1.12, align: centre, valign: middle}
    - {if: type == "quiet", text: "**A quiet day.**<br>Nothing happens.", inset: 1, size: 11, align: centre, valign: middle}
