# One hex on its own, 36 by 31.2 mm, for the rulebook's figures.
- {path: M9 0H27L36 15.6L27 31.2H9L0 15.6Z, fill: "{{ 'none' if low_ink else ground }}", stroke: sepia, stroke_width: 0.5}
