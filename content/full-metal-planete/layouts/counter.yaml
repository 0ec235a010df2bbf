# It stands on the track of action points.
- {rect: "{{ colour }}", bleed: true}
- with: {mark: '{{ "soot" if colour == "ivory" else colour if low_ink else "white" }}'}
  group:
    - {icon: ap, box: [3.5, 2.5, 9.5, 9.5], colour: "{{ mark }}"}
    - {icon: "{{ emblem }}", box: [1.3, 1.3, 3.8, 3.8], colour: "{{ mark }}"}
