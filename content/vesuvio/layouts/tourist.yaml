- {rect: "{{ colour }}", bleed: true}
- box: [1, 1.2, 16, 22.8]
  clip: {path: M0 22.8V8A8 8 0 0 1 16 8V22.8Z}
  group:
    - rect: {linear: ["#fff8e6", "#f6d698"]}
    - {art: "art/{{ portrait }}.svg", box: [0, 2, 16, 20.8]}
- {text: "{{ name }}", box: [1, 24.5, 16, 4.3], size: 7, min_size: 6, bold: true, colour: cream,
   align: centre, valign: middle}
- {for: "x in [1.9, 16.1]", icon: "{{ emblem }}", at: ["{{ x }}", 2.1], width: 2.7, height: 2.7, colour: cream}
