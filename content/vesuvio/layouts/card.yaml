- {rect: cream, bleed: true}
- inset: 2.5
  clip: {rect: none, radius: 1.6}
  group:
    - rect: "{{ zone }}"
    - box: [0, 0, 100%, 43]
      clip: rect
      group:
        - if: not low_ink
          rect: {radial: [cream, "{{ zone }}_light", "{{ zone }}"], stops: [0.1, 0.62, 1]}
          at: [50%, 25]
          width: 62
          height: 62
        - {if: not low_ink, art: art/rays.svg, colour: white, opacity: 0.2, at: [50%, 25], width: 54, height: 54}
    - {art: "art/{{ id }}.svg", at: [50%, 25.4], width: 33, height: 33}
    - {rect: "#fffaf0", box: [0, 43, 100%, 20]}
    - {rect: "{{ zone }}_dark", box: [0, 43, 100%, 8]}
    - {path: M0 0H12.5V7A5.5 5.5 0 0 1 7 12.5H0Z, fill: "{{ zone }}_dark"}
    - {circle: "{{ zone }}_dark", box: [100% - 7.2, 1.2, 6, 6]}
    - {icon: "{{ zone }}", box: [100% - 6.3, 2.1, 4.2, 4.2], colour: cream}
- {rect: none, inset: 2.5, radius: 1.6, stroke: "{{ zone }}_dark", stroke_width: 0.35}
- {text: "{{ value }}", box: [3, 3, 11, 11], size: 21, bold: true, colour: cream, align: centre, valign: middle}
- {if: value == "", icon: exclamation-thick, box: [4.6, 4.6, 8, 8], colour: sun}   # the Eruption card
- {text: "{{ name }}", box: [4, 45.5, 36, 8], font: display, size: 12, min_size: 9, capitals: true,
   tracking: 0.05, colour: cream, align: centre, valign: middle}
- {text: "{{ text }}", box: [4, 54.2, 36, 10.6], size: 7.5, min_size: 7, italic: '{{ value != "" }}',
   align: centre, valign: middle}
