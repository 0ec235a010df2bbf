# Over the spaces: the places for the decks, the photo track, the legend, the lettering and the frame.
- for: zone, x, y in [("red", 139, 187.5), ("orange", 285, 284), ("green", 62, 381)]
  use: layouts/deck-slot.yaml
  at: ["{{ x }}", "{{ y }}"]
  width: 72
  height: 58
  whole: true

- with: {summit: '{{ component.where(landmark="summit")[0] }}'}
  box: ["{{ summit.x + 18.5 }}", "{{ summit.y - 25 }}", 95, 38]
  whole: true
  group:
    - {path: M0 25L4 21V2Q4 0 6 0H93Q95 0 95 2V36Q95 38 93 38H6Q4 38 4 36V29Z, fill: cream}
    - {text: Summit, box: [7, 3, 27, 15], font: display, size: 15, capitals: true, tracking: 0.06, colour: lava, valign: middle}
    - text: "The photo costs {{ facts.cost.photo }} action points (:hourglass:) in a row. Move the camera token one step for each point that you pay."
      box: [35, 2, 58, 17]
      size: 9.5
      min_size: 9
      valign: middle
    - {line: [[14, 27.5], [85, 27.5]], stroke: bay, stroke_width: 0.8}
    - box: [7, 20, 85, 15]
      gap: 4
      row:
        - for: paid in range(1, facts.cost.photo + 1)
          group:
            - {rect: '{{ "sun" if loop.last else "white" }}', radius: 2, stroke: bay, stroke_width: 0.6}
            - {text: '{{ paid }} :hourglass:', inset: [1, 1, 1, "{{ 7 if loop.last else 1 }}"], size: 13, bold: true, align: centre, valign: middle}
            - {if: loop.last, icon: camera, at: [50%, 11], width: 6, height: 6, colour: blue_dark}

- box: [10, 70, 76, 96]   # the legend
  whole: true
  group:
    - {rect: cream, radius: 2.5}
    - {rect: none, inset: 1.3, radius: 1.6, stroke: bay}
    - inset: [4.5, 4, 3.5, 4]
      gap: 2
      stack:
        - {text: "On your turn, you have **{{ facts.actions }} action points** (:hourglass:) to spend.", height: 10, size: 10, valign: middle}
        - gap: 3
          height: 19
          row:
            - {piece: "slope:r8c5", width: 16}
            - {text: "Each step onto the **gentle path** costs {{ facts.cost.step }}&nbsp;:hourglass:.", size: 10, valign: middle}
        - gap: 3
          row:
            - {piece: "slope:r6c5", width: 16}
            - text: "Each step onto a **steep slope** costs {{ facts.cost.climb }}&nbsp;:hourglass: going up, and {{ facts.cost.step }}&nbsp;:hourglass: going down."
              size: 10
              valign: middle
        - gap: 3
          row:
            - piece: "slope:r8c5"
              width: 16
              over: [{piece: "tiles:fault", inset: 2.5}]
            - {text: "A **fault** counts as two spaces. Lay it so that its crack joins the two white notches.", size: 10, valign: middle}

- {text: "{{ game.title }}", box: [150, 461, 194, 29], font: display, size: 82, leading: 1, capitals: true,
   tracking: 0.16, colour: cream, align: right, valign: middle}
- {text: "{{ game.subtitle }}", box: [150, 489.5, 190, 9], font: display, size: 19, capitals: true, tracking: 0.22,
   colour: sun, align: right, valign: middle}
- {line: [[34.1, 467], [34.1, 447]], stroke: cream, stroke_width: 1.6, arrow: both}
- {text: You start and finish on the yacht., box: [9, 479, 37, 20], font: display, size: 12, leading: 1.1, colour: cream, align: centre}

# The frame.
- {path: M0 0H358V510H0ZM6 6V504H352V6Z, fill: cream}
- {rect: none, inset: 6, stroke: ash, stroke_width: 0.5}
- {text: "{{ game.credit }}", box: [6, 504.6, 346, 4.4], size: 7.5, align: right, valign: middle}
