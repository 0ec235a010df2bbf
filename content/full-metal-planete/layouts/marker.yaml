# A base the shape of a hex. A machine covers its middle, and leaves the colour and a small emblem in view on each side.
- {if: not low_ink, outline: "{{ colour }}", bleed: true}
- with: {mark: '{{ "soot" if colour == "ivory" else colour if low_ink else "white" }}'}
  group:
    - {icon: "{{ emblem }}", at: [50%, 50%], width: 8, height: 8, colour: "{{ mark }}"}
    - for: x, y in [(0, -7.7), (0, 7.7), (-8.5, 0), (8.5, 0)]
      icon: "{{ emblem }}"
      at: ["{{ component.width / 2 + x }}", "{{ component.height / 2 + y }}"]
      width: 2.8
      height: 2.8
      colour: "{{ mark }}"
