# Every pawn has the same pale edge, so a crooked cut does not show.
- {rect: paper, bleed: true}
- if: not low_ink
  group:
    - {rect: "{{ colour }}", inset: 1, radius: 1.5, stroke: tar, stroke_width: 0.4}
    - {rect: '{{ "sky" if colour == "white" else "white" }}', box: [1, 7, 17, 13], stroke: tar, stroke_width: 0.4}
    - {art: "art/{{ pawn }}.svg", box: [1.8, 7.6, 15.4, 12.2], colour: "{{ colour }}"}
    - {icon: "{{ emblem }}", at: [50%, 4], width: 5, height: 5, colour: '{{ "tar" if colour in ["yellow", "white"] else "white" }}'}
# Without colour, the emblem alone says whose pawn it is, so it is larger.
- if: low_ink
  group:
    - {icon: "{{ emblem }}", at: [50%, 5.4], width: 7.5, height: 7.5}
    - {art: "art/{{ pawn }}.svg", box: [1.8, 10, 15.4, 11.8], colour: "{{ colour }}"}
