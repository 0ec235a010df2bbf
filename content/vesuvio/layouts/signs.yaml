# Over the spaces: the places for the decks, the legend, the lettering and the frame.
- for: zone, x, y in [("red", 141, 188), ("orange", 285, 284), ("green", 62, 381)]
  use: layouts/deck-slot.yaml
  at: ["{{ x }}", "{{ y }}"]
  width: 72
  height: 55

- with: {summit: '{{ component.where(landmark="summit")[0] }}'}
  box: ["{{ summit.x + 19.5 }}", "{{ summit.y - 2 }}", 46, 13]
  group:
    - {path: M0 6.5L3 3.5V1.5Q3 0 4.5 0H44.5Q46 0 46 1.5V11.5Q46 13 44.5 13H4.5Q3 13 3 11.5V9.5Z, fill: cream}
    - {text: Summit, box: [4, 1, 41, 6], font: display, size: 13, capitals: true, tracking: 0.08, colour: lava,
       align: centre, valign: middle}
    - {text: ":camera: Photo: {{ facts.cost.photo }} :hourglass:", box: [4, 7, 41, 5], size: 9.5, align: centre, valign: middle}

- box: [13, 78, 76, 70]   # the legend
  group:
    - {rect: cream, radius: 2.5}
    - {rect: none, inset: 1.3, radius: 1.6, stroke: bay}
    - inset: [4.5, 4.5, 3.5, 4.5]
      gap: 2.6
      stack:
        - gap: 3
          row:
            - {piece: "slope:r8c6", width: 17}
            - {text: "**Gentle path**<br>{{ facts.cost.step }} :hourglass: a space", size: 10, valign: middle}
        - gap: 3
          row:
            - {piece: "slope:r6c5", width: 17}
            - text: "**Steep slope**<br>{{ facts.cost.climb }} :hourglass: up, {{ facts.cost.step }} :hourglass: down"
              size: 10
              valign: middle
        - gap: 3
          row:
            - piece: "slope:r8c6"
              width: 17
              over: [{piece: "tiles:fault", inset: 2.5}]
            - {text: "**Fault**<br>Two spaces in one. Line it up with the white notches.", size: 10, valign: middle}

- {text: "{{ game.title }}", box: [150, 461, 194, 29], font: display, size: 82, leading: 1, capitals: true,
   tracking: 0.16, colour: cream, align: right, valign: middle}
- {text: "{{ game.subtitle }}", box: [150, 489.5, 190, 9], font: display, size: 19, capitals: true, tracking: 0.22,
   colour: sun, align: right, valign: middle}
- {line: [[34.1, 467], [34.1, 447]], stroke: cream, stroke_width: 1.6, arrow: both}
- {text: Start and finish, box: [19, 475.5, 26, 13], font: display, size: 12, leading: 1.1, colour: cream, align: centre}

# The frame, with the rows and columns named on it. Spaces are 32.2 mm apart.
- {path: M0 0H358V510H0ZM6 6V504H352V6Z, fill: cream}
- {rect: none, inset: 6, stroke: ash, stroke_width: 0.5}
- {for: "row in range(1, 12)", text: "{{ row }}", at: [3.1, "{{ 74.8 + row * 32.2 }}"], width: 5, height: 5, size: 8,
   align: centre, valign: middle}
- {for: column in range(10), text: '{{ "abcdefghij"[column] }}', at: ["{{ 34.1 + column * 32.2 }}", 3.1], width: 5,
   height: 5, size: 8, align: centre, valign: middle}
- {text: "{{ game.credit }}", box: [6, 504.6, 346, 4.4], size: 7.5, align: right, valign: middle}
