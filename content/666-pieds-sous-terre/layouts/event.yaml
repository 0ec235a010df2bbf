# Throws at the top, moves at the bottom right. The title's band is green, with a heart, if the event helps.
- {rect: paper, bleed: true}
- box: [3.5, 3.5, 56.5, 11]
  group:
    - rect: tar
    - {icon: throw, box: [1.6, 1.6, 7.8, 7.8], colour: yellow}
    - for: x, across, team, throws in [(11, 13.5, 3, throws_3), (24.5, 18.5, 4, throws_4), (43, 13.5, 5, throws_5)]
      box: ["{{ x }}", 0, "{{ across }}", 11]
      group:
        - {rect: paper, box: [0, 1.4, 0.25, 8.2]}
        - {if: team != 4, text: ":account: {{ team }}", <<: &players {box: [0, 0.4, 100%, 4.2], size: 9, min_size: 9, bold: true, colour: paper, align: centre}}
        - {if: team == 4, text: ":account: 2 or 4", <<: *players}
        - {text: "{{ throws }}", box: [0, 4.2, 100%, 6.6], font: display, size: 17, leading: 1, colour: yellow,
           align: centre, valign: middle}
- {use: layouts/picture.yaml, box: [3.5, 14.5, 56.5, 33.9], with: {folder: events}}
- {if: low_ink, rect: tar, box: [3.5, 14.4, 56.5, 0.25]}
- {rect: signal, box: &band [3.5, 48.4, 56.5, 7.4]}
- if: effect in facts.helpful or (effect == "speed" and amount > 0)
  box: *band
  group: [{rect: green}, {icon: heart, box: [1.2, 1.8, 4, 4], colour: white}]
- {rect: none, box: [3.5, 3.5, 56.5, 52.3], stroke: tar, stroke_width: 0.5}
- {rect: tar, box: [3.5, 48.15, 56.5, 0.5]}
- {text: "{{ title }}", box: [11, 48.6, 41.5, 7], font: display, size: 12, min_size: 9.5, colour: white,
   align: centre, valign: middle}
- box: [3.5, 56.8, 56.5, 20.6]
  gap: 0.6
  stack:
    - {text: "{{ story }}", height: auto, size: 7, min_size: 7, leading: 1.1, italic: true, align: centre}
    - use: layouts/effect.yaml
- {rect: tar, box: [3.5, 77.8, 56.5, 0.5]}
- {if: when == "opener", text: ":flag-variant: Opening", <<: &tag {box: [3.5, 78.6, 24, 6.8], font: display, size: 9, valign: middle}}
- {if: when == "lasting", text: ":lasting: Lasting", <<: *tag}
- box: [29, 77.8, 31, 7.6]
  group:
    - rect: tar
    - inset: [1.5, 0]
      row:
        - for: symbol, moves in [("tractor", tractors), ("activist", activists)]
          text: ":{{ symbol }}: {{ moves }}"
          font: display
          size: 14
          colour: paper
          align: centre
          valign: middle
