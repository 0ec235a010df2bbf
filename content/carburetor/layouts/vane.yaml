# The wind vane, 46 mm across. Each number points at the neighbour in that direction.
- {circle: vellum, inset: 5, stroke: soot, stroke_width: 0.5}
- {if: not low_ink, rosette: brass, inset: 6, points: 24, inner: 0.72, strands: 4, stroke_width: 0.18}
- for: n in range(6)
  group:
    - rotate: "{{ n * 60 }}"
      group:
        - {path: M23 7L26 17.8L23 23Z, fill: soot, stroke: soot, stroke_width: 0.2}
        - {path: M23 7L20 17.8L23 23Z, fill: vellum, stroke: soot, stroke_width: 0.2}
    - at: ["{{ 23 + 19 * sin(n * 60) }}", "{{ 23 - 19 * cos(n * 60) }}"]
      width: 8
      height: 8
      group:
        - {circle: "{{ 'lair' if n % 2 else 'soot' }}", stroke: vellum, stroke_width: 0.5}
        - {text: "{{ n + 1 }}", font: display, size: 15, leading: 1, colour: vellum, align: centre, valign: middle}
- {circle: vellum, width: 15, height: 15, stroke: soot, stroke_width: 0.4}
- {icon: vane, width: 12, height: 12}
