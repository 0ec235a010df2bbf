# Every pawn has the same pale edge, so a crooked cut does not show.
- {rect: paper, bleed: true}
- if: not low_ink
  group:
    - {rect: "{{ colour }}", inset: 0.8, radius: 1.2, stroke: tar, stroke_width: 0.4}
    - {rect: '{{ "sky" if colour == "white" else "white" }}', box: [0.8, 6, 13.4, 10.6], stroke: tar, stroke_width: 0.4}
    - {art: "art/{{ pawn }}.svg", box: [1.3, 6.4, 12.4, 9.9], colour: "{{ colour }}"}
    - {icon: "{{ emblem }}", at: [50%, 3.4], width: 4.4, height: 4.4, colour: '{{ "tar" if colour in ["yellow", "white"] else "white" }}'}
# Without colour, the emblem alone says whose pawn it is, so it is larger.
- if: low_ink
  group:
    - {icon: "{{ emblem }}", at: [50%, 4.4], width: 6.4, height: 6.4}
    - {art: "art/{{ pawn }}.svg", box: [1.3, 8.2, 12.4, 9.8], colour: "{{ colour }}"}
