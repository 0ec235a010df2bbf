# Its wide plain margin forgives a printer's drift.
- {rect: "#fffaf0", bleed: true}
- inset: [5, 4.5]
  gap: 1.7
  stack:
    - &heading {text: The eruption, height: 6, font: display, size: 13, colour: lava, valign: middle}
    - &words
      text: >-
        If you **take the photo**, the lava starts on your second turn from now. If you **draw the Eruption card** or are **first back
        on the yacht**, it starts on your next turn. Whoever causes the earliest start keeps the eruption marker.
      height: auto
      size: 8.7
    - <<: *words
      text: >-
        The lava then flows **once a round**, just before that player's turn. It takes every way, and burns the tourists that it reaches.
        A fault stops it until the next flow. How far it goes depends on the zone where it starts:
    - {use: layouts/speeds.yaml, height: 5.6, with: {size: 8.5}}
    - {<<: *heading, text: Losing a card}
    - <<: *words
      text: >-
        A lost or stolen card is picked at random from your whole hand. If you lose the camera card in a slide or a fall,
        put its token one space above where you land.
    - {<<: *heading, text: Points}
    - {<<: *words, text: "Only tourists who are back on the yacht count their cards. The highest total wins."}
    - {use: layouts/values.yaml, height: 25, with: {size: 7}}
