- {rect: "{{ colour }}", bleed: true}
- if: not low_ink
  group:
    - {path: M1.2 15.2V6.5A5.3 5.3 0 0 1 11.8 6.5V15.2Z, fill: vellum}
    - {art: art/prospector.svg, box: [1.2, 1.8, 10.6, 13.4], colour: "{{ colour }}"}
    - {icon: "{{ emblem }}", at: [50%, 17.3], width: 3.5, height: 3.5, colour: white}
# In low ink only the emblem tells the owner, so it is larger.
- if: low_ink
  group:
    - {art: art/prospector.svg, box: [1.2, 1, 10.6, 12], colour: "{{ colour }}"}
    - {icon: "{{ emblem }}", at: [50%, 16.2], width: 5.8, height: 5.8, colour: "{{ colour }}"}
