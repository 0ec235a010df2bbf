# A worked example on the `view` of the real board. The `mover` steps from the first address of
# `trail` to the second, and is blown along the rest by `rolls`. It is drawn at `ends`, if it survives.
# `others` are the pieces that stand by, as (piece, row, column); `hits` are the addresses of blasts.
# `lost` puts a cross on each eliminated piece, as (row, column, x, y) with an offset from the cell's centre.
# `names` are the cells to label, as (row, column, shift): a label is shifted where an arrow would cross it.
- piece: field
  crop: "{{ view }}"
  over:
    - {if: not low_ink, rect: paper 22%, box: "{{ view }}"}
    - {for: "name, r, c in others", piece: "{{ name }}", at: "{{ component.point(r, c) }}", width: 18, height: 18}
    - {piece: "{{ mover }}", at: "{{ component.point(trail[0][0], trail[0][1]) }}", width: 16, height: 16, opacity: 0.55}
    - {for: "r, c in hits", icon: blast, at: "{{ component.point(r, c) }}", width: 15, height: 15}
    - {for: "r, c in ends", piece: "{{ mover }}", at: "{{ component.point(r, c) }}", width: 18, height: 18}
    - for: n in range(trail | length - 1)
      with:
        leg: "{{ [component.point(trail[n][0], trail[n][1]), component.point(trail[n + 1][0], trail[n + 1][1])] }}"
      group:
        - {line: "{{ leg }}", trim: 5.3, arrow: end, stroke: white, stroke_width: 2.1}
        - {line: "{{ leg }}", trim: 6, arrow: end, stroke: "{{ '#d21f12' if n else 'soot' }}", stroke_width: 1.4}
        - if: n
          line: "{{ leg }}"
          offset: -7
          stroke: none
          turn: never
          along:
            - width: 7.5
              height: 7.5
              group:
                - {rect: white, radius: 1.4, stroke: soot, stroke_width: 0.5}
                - {text: "{{ rolls[n - 1] }}", font: display, size: 14, leading: 1, align: centre, valign: middle}
    - for: r, c, dx, dy in lost
      at: ["{{ component.point(r, c)[0] + dx }}", "{{ component.point(r, c)[1] + dy }}"]
      width: 8
      height: 8
      group:
        - {circle: soot, stroke: white, stroke_width: 0.5}
        - {icon: close-thick, inset: 0.8, colour: white}
    # The board's own names are too small to read here, so these cover them.
    - for: r, c, shift in names
      at: ["{{ cell(r, c).x + shift }}", "{{ cell(r, c).y + 12.3 }}"]
      width: 7.6
      height: 4.8
      group:
        - {rect: paper, radius: 2.4, stroke: "#6f6340", stroke_width: 0.25}
        - {text: "{{ 'ABCDEFG'[c - 1] }}{{ r }}", size: 11.5, min_size: 11.5, leading: 1, bold: true, align: centre, valign: middle}
- {rect: none, stroke: soot, stroke_width: 0.4}
