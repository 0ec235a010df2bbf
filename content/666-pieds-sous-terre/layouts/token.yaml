# A pale edge on every token, so a crooked cut does not show.
- {rect: paper, bleed: true}
# Tokens worth `points` have a square frame, and others a round one. In low ink only the well has one, to stand out.
- {if: not low_ink or id == "well", rect: "{{ ground }}", inset: 1, radius: '{{ 2 if points else 8 }}', stroke: tar, stroke_width: 0.4}
- {art: "art/{{ id }}.svg", box: '{{ [2, 4.5, 14, 11.5] if id == "truck" else [2, 1.8, 14, 14.4] if points else [3.2, 3, 11.6, 11.2] }}'}
- if: points
  box: [12, 1.7, 4.3, 4.3]
  group:
    - {if: not low_ink, circle: tar}
    - {text: "{{ points }}", font: display, size: 8, leading: 1, colour: white, align: centre, valign: middle}
