# A position on the real board, for the rulebook. A hex is (row, column). It needs `view` and `units`; the rest are optional.
#   view   (row, column, width, height): the middle of the crop, and its size in mm. Two more numbers shift it right and down
#   tide   whose water is shown
#   fire   pairs of guns, each (row, column, range), with the colour of the hexes that both reach
#   units  (piece, row, column, owner); a ship is placed by its dome, and a barge by its northern hex
#   moves, shots   pairs of hexes: from, and to
#   tags   (row, column, a number, an icon, or `lock` for a padlock)
- with:
    middle: "{{ components.planet.cell(view[0], view[1]) }}"
    shift: "{{ view[4:] or [0, 0] }}"
    shown: "{{ [middle.x + shift[0] - view[2] / 2, middle.y + shift[1] - view[3] / 2, view[2], view[3]] }}"
  piece: planet
  crop: "{{ shown }}"
  over:
    - clip: {rect: none, box: "{{ shown }}"}
      group:
        # Low ink has no colours to change, so it tints all the water.
        - if: tide is defined and low_ink
          region: '{{ cell(view[0], view[1]).within(5) | rejectattr("terrain", "in", facts.land[tide]) | list }}'
          fill: sea 28%
        - if: tide is defined and not low_ink
          with: {shore: '{{ cell(view[0], view[1]).within(5) | selectattr("terrain", "in", ["marsh", "reef"]) | list }}'}
          group:
            - {region: '{{ shore | selectattr("terrain", "in", facts.land[tide]) | list }}', radius: 9, rough: 1.3, fill: plain 72%}
            - {region: '{{ shore | rejectattr("terrain", "in", facts.land[tide]) | list }}', radius: 9, rough: 1.3, fill: sea 72%}
        - for: a, b, side in fire | default([])
          with: {hexes: '{{ cell(a[0], a[1]).within(a[2]) | select("in", cell(b[0], b[1]).within(b[2])) | list }}'}
          group:
            - {region: "{{ hexes }}", fill: white 45%}
            - {if: not low_ink, region: "{{ hexes }}", fill: "{{ side }} 22%"}
            - clip: {region: "{{ hexes }}"}
              group: [{pattern: hatch, box: "{{ shown }}", colour: "{{ side }} 70%", spacing: 3.2, stroke_width: 0.5, angle: 45}]
            - {region: "{{ hexes }}", stroke: soot, stroke_width: 1.9}
            - {region: "{{ hexes }}", stroke: "{{ side }}", stroke_width: 1.1}
        - for: kind, row, column, owner in units
          with: {hex: "{{ cell(row, column) }}"}
          use: layouts/unit.yaml
        - for: a, b in shots | default([])
          group:
            - &beam {line: "{{ [cell(a[0], a[1]), cell(b[0], b[1])] }}", trim: 7, stroke: soot, stroke_width: 1.8}
            - {<<: *beam, stroke: hazard, stroke_width: 1, dash: [2, 1.8]}
            - {polygon: hazard, points: 9, inner: 0.5, at: ["{{ cell(b[0], b[1]).x - 3 }}", "{{ cell(b[0], b[1]).y - 3 }}"],
               width: 10, height: 10, stroke: alarm, stroke_width: 0.6}
        - for: a, b in moves | default([])
          group:
            - &arrow {line: "{{ [cell(a[0], a[1]), cell(b[0], b[1])] }}", trim: 4.5, stroke: white, stroke_width: 2.4}
            - {<<: *arrow, stroke: soot, stroke_width: 1.3, arrow: end}
        - for: row, column, tag in tags | default([])
          if: tag == "lock"
          piece: padlocks
          at: ["{{ cell(row, column).x - 8 }}", "{{ cell(row, column).y + 6.5 }}"]
          width: 11
          height: 11
        - for: row, column, tag in tags | default([])
          if: tag != "lock"
          at: ["{{ cell(row, column).x - 4.8 }}", "{{ cell(row, column).y - 9.3 }}"]
          width: 7.6
          height: 7.6
          group:
            - {circle: white, stroke: soot, stroke_width: 0.6}
            - {if: tag is number, text: "{{ tag }}", font: display, size: 17, align: centre, valign: middle}
            - {if: tag is string, icon: "{{ tag }}", inset: 1.2, colour: alarm}
- {rect: none, stroke: gunmetal, stroke_width: 0.5}
