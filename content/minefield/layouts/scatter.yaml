# The scatter diagram, with figures of `points` size. Its `heading` is in sixths of a turn from up the page.
# It is drawn for a box of 29 by 31, or larger in proportion.
# Six hexagons in a ring. Sizes are shares of the box, which is not square.
- for: n in range(6)
  at: ["{{ 50 + 35.2 * sin((n + heading) * 60) }}%", "{{ 50 - 33 * cos((n + heading) * 60) }}%"]
  width: 40.6%
  height: 33%
  group:
    - {polygon: "{{ 'brass' if n == 0 else 'khaki' }}", width: 100%, height: 115.4%, rotate: 30, stroke: soot, stroke_width: 0.25}
    - {text: "{{ n + 1 }}", font: display, size: "{{ points }}", align: centre, valign: middle}
- {if: not low_ink, icon: blast, width: 38%, height: 36%}
- {icon: arrow-up-bold, width: 24%, height: 24%, rotate: "{{ heading * 60 }}"}
