# The owner's colour runs off the edge, so a wandering cut does no harm.
# An owner token covers the emblem, and a pellet the ring. The income shows above both.
- {rect: "{{ colour }}", bleed: true}
- {if: not low_ink, rect: vellum, box: [1, 1, 16, 10.4], radius: 1.2}
- {art: "art/plants/{{ type }}.svg", box: [1.1, 1.3, 10.2, 9.8], colour: "{{ colour }}"}
- {text: "+{{ income }}", box: [10.4, 1.8, 6.3, 4.4], font: display, size: 10, leading: 1, colour: "{{ colour }}", align: right, valign: middle}
- {icon: "{{ emblem }}", at: [4.8, 13.8], width: 4.4, height: 4.4, colour: "{{ colour if low_ink else 'white' }}"}
- if: fuel
  group:
    - {circle: white, at: [13.3, 12.3], width: 7.2, height: 7.2, stroke: soot, stroke_width: 0.35}
    - {icon: "{{ fuel }}", at: [13.3, 12.3], width: 4.4, height: 4.4}
- {if: weather, icon: "{{ weather }}", at: [13.9, 8.4], width: 4.6, height: 4.6}
