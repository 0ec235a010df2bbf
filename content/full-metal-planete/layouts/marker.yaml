# Folded along its middle, a marker clips over the edge of a machine. Either half shows the emblem.
- {rect: "{{ colour }}", bleed: true}
- with: {mark: '{{ "soot" if colour == "ivory" or low_ink else "white" }}'}
  group:
    - {line: [[1, 50%], [100% - 1, 50%]], stroke: "{{ mark }} 60%", stroke_width: 0.12, dash: [0.5, 0.6]}
    - {for: "y, turn in [(2.4, 0), (6.6, 180)]", icon: "{{ emblem }}", at: [50%, "{{ y }}"], width: 3.6, height: 3.6,
       rotate: "{{ turn }}", colour: "{{ mark }}"}
