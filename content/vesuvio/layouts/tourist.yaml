- {rect: "{{ colour }}", bleed: true}
- box: [0.8, 2.6, 13.4, 19]
  clip: {path: M0 19V6.7A6.7 6.7 0 0 1 13.4 6.7V19Z}
  group:
    - rect: {linear: ["#fff8e6", "#f6d698"]}
    - {art: "art/{{ portrait }}.svg", box: [0, 1.6, 13.4, 17.4]}
- {if: low_ink, path: M0 19V6.7A6.7 6.7 0 0 1 13.4 6.7V19Z, box: [0.8, 2.6, 13.4, 19], stroke: "{{ colour }}"}
- {text: "{{ name }}", box: [1, 22, 13, 3.9], size: 7, min_size: 6, bold: true, colour: cream,
   align: centre, valign: middle}
- {for: "x in [2.2, 12.8]", icon: "{{ emblem }}", at: ["{{ x }}", 2.4], width: 3.2, height: 3.2, colour: cream}
