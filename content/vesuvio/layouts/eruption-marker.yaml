# It lies in front of the player who is to blame, and speaks for them.
parameters:
  flowing:
draw:
  - {rect: '{{ "lava" if flowing else "cream" }}', bleed: true}
  - if: not flowing
    group:
      - {path: M2 21L6.5 12L9 13L11.5 12L16 21Z, fill: ochre, stroke: ash, join: round}
      - {icon: weather-cloudy, box: [4.5, 3, 9, 9], colour: ash}
      - {text: One more turn, box: [18, 2, 30.5, 6], font: display, size: 11.5, min_size: 9, colour: lava, valign: middle}
      - {text: "When my next turn starts, I turn this marker over. No lava flows yet.", box: [18, 8.5, 30.5, 15], size: 8, min_size: 7.5}
  - if: flowing
    group:
      - {if: not low_ink, art: art/eruption.svg, box: [2, 5, 15, 15]}
      - {if: low_ink, icon: fire, box: [1, 4, 17, 17], colour: flame}
      - {text: Lava, box: [18, 2, 30.5, 6], font: display, size: 11.5, colour: white, valign: middle}
      - {text: "When each of my turns starts, the lava flows before I play.", box: [18, 8.5, 30.5, 15], size: 8, min_size: 7.5, colour: white}
