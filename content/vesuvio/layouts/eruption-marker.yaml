# It lies in front of the player who is to blame, and speaks for them.
parameters:
  flowing:
draw:
  - {rect: '{{ "lava" if flowing else "cream" }}', bleed: true}
  - if: not flowing
    group:
      - {path: M2 19.5L6.5 10.5L9 11.5L11.5 10.5L16 19.5Z, fill: ochre, stroke: ash, join: round}
      - {icon: weather-cloudy, box: [4.5, 1.5, 9, 9], colour: ash}
      - {text: One more turn, box: [18, 1.3, 34, 5.7], font: display, size: 11.5, min_size: 9, colour: lava, valign: middle}
      - {text: "When my next turn starts, I turn this marker over. No lava flows yet.", box: [18, 7.2, 34.5, 13.6], size: 8, min_size: 7.5}
  - if: flowing
    group:
      - {if: not low_ink, art: art/eruption.svg, box: [2, 3.5, 15, 15]}
      - {if: low_ink, icon: fire, box: [1, 2.5, 17, 17], colour: flame}
      - {text: Lava, box: [18, 1.3, 34, 5.7], font: display, size: 11.5, colour: white, valign: middle}
      - {text: "When each of my turns starts, the lava flows before I play.", box: [18, 7.2, 34.5, 13.6], size: 8, min_size: 7.5, colour: white}
