- {rect: "{{ colour }}", bleed: true}
- if: not low_ink
  group:
    - {path: M0.8 12.6V5A4.2 4.2 0 0 1 9.2 5V12.6Z, fill: vellum}
    - {art: art/prospector.svg, box: [0.8, 1.6, 8.4, 11], colour: "{{ colour }}"}
    - {icon: "{{ emblem }}", at: [50%, 14.6], width: 3.4, height: 3.4, colour: white}
# In low ink only the emblem tells the owner, so it is larger.
- if: low_ink
  group:
    - {art: art/prospector.svg, box: [0.8, 0.8, 8.4, 10], colour: "{{ colour }}"}
    - {icon: "{{ emblem }}", at: [50%, 13.6], width: 5.2, height: 5.2, colour: "{{ colour }}"}
