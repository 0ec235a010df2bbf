# The wind vane, in a square of any size. Each number points at the neighbour in that direction.
parameters:
  points: 15
draw:
  - {circle: vellum, inset: 11%, stroke: soot, stroke_width: 0.5}
  - {if: not low_ink, rosette: brass, inset: 13%, points: 24, inner: 0.72, strands: 4, stroke_width: 0.18}
  - for: n in range(6)
    group:
      - rotate: "{{ n * 60 }}"
        group:
          - {line: [[50%, 42%], [50%, 20%]], stroke: soot, stroke_width: "{{ points / 14 }}", arrow: end}
      - at: ["{{ 50 + 40 * sin(n * 60) }}%", "{{ 50 - 40 * cos(n * 60) }}%"]
        width: 20%
        height: 20%
        group:
          - {circle: "{{ 'lair' if n % 2 else 'soot' }}", stroke: vellum, stroke_width: 0.4}
          - {text: "{{ n + 1 }}", font: display, size: "{{ points }}", leading: 1, colour: vellum, align: centre, valign: middle}
  - {circle: vellum, width: 30%, height: 30%, stroke: soot, stroke_width: 0.4}
  - {icon: vane, width: 24%, height: 24%}
