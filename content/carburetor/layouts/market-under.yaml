- rect: parchment
- {use: layouts/neatline.yaml, inset: 3}
- {text: The market, box: [17, 7.5, 88, 12], font: display, size: 25, leading: 1, capitals: true, tracking: 0.08, valign: middle}
- {text: "A fuel's marker shows the price of one pellet, in C. A weather marker shows how many C to add to the income of each plant that depends on it.", box: [104, 7.5, 71, 12.5], size: 9, leading: 1.1, italic: true, valign: middle}
# The key keeps to the right of the third era, where the seam falls.
- {text: "If a fate card moves a marker without naming it, your roll picks the marker:", box: [184, 7.2, 157, 5], size: 9, italic: true, valign: middle}
- box: [184, 12.6, 160, 7]
  whole: true
  row:
    - for: marker in components.markers.items
      width: "{{ 29.5 if marker.subject in facts.curves else 23.5 }}"
      group:
        - {icon: "dice-{{ marker.pips }}", box: [-0.6, 0.5, 6, 6]}
        - {piece: "{{ marker }}", box: [5.6, 0.2, 6.6, 6.6]}
        - {text: "{{ marker.name }}", inset: [13, 0, 0, 0], size: 9, valign: middle}
- box: [17, 21, 324, 31]
  row:
    - for: era in facts.eras
      group:
        - {use: layouts/engraving.yaml, with: {picture: "fate/{{ era.picture }}", fit: cover}, box: [0, 0, 100%, 24.5]}
        - {rect: soot, box: [0, 24.5, 100%, 6.5]}
        - {text: "{{ loop.index }} · {{ era.name }}", box: [1, 24.5, 52, 6.5], font: display, size: 10, colour: vellum, align: centre, valign: middle}
        - {rect: none, stroke: soot, stroke_width: 0.6}
- for: step in component.where(column=1)
  group:
    - for: x in [11.3, 346.7]
      text: "{{ (facts.scale[1] + 1 - step.row) | string | replace('-', '−') }}"
      at: ["{{ x }}", "{{ step.y }}"]
      width: 10
      height: 9
      font: display
      size: 15
      align: centre
      valign: middle
# Under each era, how far the fuels move on entering it.
- {text: "When an era begins, move each fuel's marker by the number under that era's column.", box: [12, 233.5, 58, 13], size: 9, leading: 1.1, italic: true, align: right, valign: middle}
- for: era in range(1, 6)
  box: ["{{ 20 + era * 54 }}", 234.5, 48, 8]
  whole: true
  gap: 1.2
  row:
    - for: marker in components.markers.items[:3]
      with: {change: "{{ facts.curves[marker.subject][era] - facts.curves[marker.subject][era - 1] }}"}
      group:
        - {rect: "{{ marker.tint }}", radius: 1}
        - {if: not low_ink, circle: vellum, box: [0.8, 1, 6, 6]}
        - {icon: "{{ marker.subject }}", box: [1.7, 1.9, 4.2, 4.2]}
        - {text: "{{ '+' if change > 0 else '−' if change < 0 else '' }}{{ change | abs }}", inset: [7, 0, 0.4, 0], font: display, size: 12, colour: white, align: centre, valign: middle}
- {text: "{{ game.title }} · {{ game.credit }}", box: [184, 244, 157, 4.5], size: 8, align: right, valign: middle}
