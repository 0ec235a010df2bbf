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
        - {piece: "{{ marker }}", box: [1.8, 2.4, 11, 11]}
        - {text: "**{{ marker.name }}**", box: [0.6, 14, 13.4, 4], size: 7.5, min_size: 7, align: centre, valign: middle}
        - {text: "If you rolled 1,&nbsp;2&nbsp;or&nbsp;3, this marker **falls by {{ facts.swing }}**.<br>On 4,&nbsp;5&nbsp;or&nbsp;6, it **rises&nbsp;by&nbsp;{{ facts.swing }}**.", inset: [15.3, 1, 1, 1], size: 9, min_size: 8, leading: 1.12, valign: middle}
    - if: type in ["rise", "fall"]
      group:
        - &effect {if: type == "rise", text: "Your roll picks one marker.<br>That marker **rises by {{ facts.swing }}**.", box: [1, 0.6, 100% - 2, 7.4], size: 9, min_size: 8, leading: 1.05, align: centre, valign: middle}
        - {<<: *effect, if: type == "fall", text: "Your roll picks one marker.<br>That marker **falls by {{ facts.swing }}**."}
        - box: [2, 8.1, 100% - 4, 10.6]
          gap: 1
          row:
            - for: marker in components.markers.items
              group: [{icon: "dice-{{ marker.pips }}", box: [0, 0, 100%, 4.4]}, {piece: "{{ marker }}", box: [0, 4.5, 100%, 6.1]}]
    - if: type == "terrorist"
      group:
        - {piece: terrorists, box: [2.5, 1.8, 10.4, 16]}
        - {text: "Put a **terrorist** on **lair {{ lair }}**.", inset: [15.5, 1, 3, 1], size: 11, valign: middle}
    - {if: type == "era", text: "**New era.** Starting with you, everyone places a prospector. The markers move to the next era. If you are already in the last era, do neither: the game ends with this deck.", inset: [1.2, 0.7], size: 8.5, min_size: 7.5, leading: 1.08, align: centre, valign: middle}
    - {if: type == "quiet", text: "**A quiet day.**<br>Nothing happens.", inset: 1, size: 11, align: centre, valign: middle}
