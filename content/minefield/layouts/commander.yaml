# One `face` of a commander: in front of the sun, or bandaged under the moon.
- {rect: "{{ army }}", bleed: true}
- inset: 1.3
  clip: {rect: none, radius: 1}
  group:
    - if: face == "sun" and not low_ink
      group:
        - rect: "#ffeeb0"
        - {polygon: brass, points: 14, inner: 0.5, inset: -5}
    - {if: face == "moon" and not low_ink, rect: "#77839c"}
    - {art: "art/{{ army }}-commander.svg", box: [0.4, 0.8, 16.6, 16.6]}
    - {if: face == "moon", art: art/bandage.svg, box: [0.4, 0.8, 16.6, 16.6]}
- {rect: none, inset: 1.3, radius: 1, stroke: brass, stroke_width: 0.5}
- {for: "x in [4, 16]", circle: "{{ army }}", at: ["{{ x }}", 16], width: 6, height: 6, stroke: brass, stroke_width: 0.3}
- {icon: "{{ face }}", at: [4, 16], width: 5, height: 5}
- {icon: "{{ army }}", at: [16, 16], width: 3.6, height: 3.6, colour: paper}
