# The owner's colour runs off the edge, so a wandering cut does no harm.
- {rect: "{{ colour }}", bleed: true}
- if: not low_ink
  group:
    - {rect: vellum, box: [1.2, 1.2, 14.6, 11.2], radius: 1.2}
    - {art: "art/plants/{{ type }}.svg", box: [1.5, 1.4, 14, 11], colour: "{{ colour }}"}
    - {icon: "{{ emblem }}", box: [1.4, 12.6, 3.3, 3.3], colour: white}
# In low ink only the emblem tells the owner, so it is larger.
- if: low_ink
  group:
    - {art: "art/plants/{{ type }}.svg", box: [2.5, 1, 12, 9.8]}
    - {icon: "{{ emblem }}", box: [1.2, 10.8, 5.2, 5.2], colour: "{{ colour }}"}
- {text: "+{{ income }}", box: [8, 12.4, 7.6, 3.6], font: display, size: 9, leading: 1, colour: white, align: right, valign: middle}
