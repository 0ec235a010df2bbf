- {rect: "{{ colour }}", bleed: true}
- box: [0.5, 3.6, 9, 12.4]
  clip: {path: M0 12.4V4.5A4.5 4.5 0 0 1 9 4.5V12.4Z}
  group:
    - rect: {linear: ["#fff8e6", "#f6d698"]}
    - {art: "art/{{ portrait }}.svg", box: [0, 0.7, 9, 11.7]}
- {if: low_ink, path: M0 12.4V4.5A4.5 4.5 0 0 1 9 4.5V12.4Z, box: [0.5, 3.6, 9, 12.4], stroke: "{{ colour }}"}
- {text: "{{ name }}", box: [1, 16.2, 8, 2.8], size: 5.5, min_size: 5, narrow: 0.85, bold: true, colour: cream,
   align: centre, valign: middle}
- {icon: "{{ emblem }}", at: [50%, 2], width: 3, height: 3, colour: cream}
