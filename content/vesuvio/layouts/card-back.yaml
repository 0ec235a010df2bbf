# A wide cream border, the same on every deck, so that a printer's drift marks no card.
- {rect: cream, bleed: true}
- if: not low_ink
  box: [6.5, 7, 31, 40]
  clip: {path: M0 40V15.5A15.5 15.5 0 0 1 31 15.5V40Z}
  group:
    - {art: art/vignette.svg, fit: cover, colour: "{{ zone }}"}
# With no colour to tell the decks apart, the zone's emblem takes the place of the smoke.
- if: low_ink
  box: [6.5, 7, 31, 40]
  group:
    - {path: M0 40V15.5A15.5 15.5 0 0 1 31 15.5V40Z, stroke: "{{ zone }}_dark", stroke_width: 0.7}
    - {path: M0 37C6 34 10 29 12.4 23L14 24H17L18.6 23C19.5 26 20.5 27.5 21.4 28.4L23.3 27C25 31 28 34 31 36, stroke: ash}
    - {icon: "{{ zone }}", at: [50%, 13], width: 14, height: 14, colour: "{{ zone }}_dark"}
- {text: "{{ game.title }}", box: [5, 48.5, 34, 7], font: display, size: 16.5, capitals: true, tracking: 0.09,
   colour: "{{ zone }}_dark", align: centre, valign: middle}
- {icon: "{{ zone }}", at: [50%, 58.8], width: 5.2, height: 5.2, colour: "{{ zone }}_dark"}
- {for: "x in [6.5, 26.5]", rect: "{{ zone }}", box: ["{{ x }}", 58.6, 11, 0.4]}
