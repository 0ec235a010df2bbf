- rect: parchment
- {use: layouts/neatline.yaml, inset: 3}
- {text: The market, box: [17, 7.5, 110, 12], font: display, size: 25, leading: 1, capitals: true, tracking: 0.14, valign: middle}
# The key: the face of the die that picks each marker.
- box: [138, 9, 203, 9]
  row:
    - for: marker in components.markers.items
      group:
        - {icon: "dice-{{ marker.pips }}", box: [0, 1, 7, 7]}
        - {piece: "{{ marker }}", box: [7.5, 0.5, 8, 8]}
        - {text: "{{ marker.name }}", inset: [16.5, 0, 0, 0], size: 10, valign: middle}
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
- {text: "On a new era, move each fuel by:", box: [17, 233.5, 52, 10], size: 9.5, italic: true, align: right, valign: middle}
- for: era in range(1, 6)
  box: ["{{ 20 + era * 54 }}", 234.5, 48, 8]
  gap: 1.2
  row:
    - for: marker in components.markers.items[:3]
      with: {change: "{{ facts.curves[marker.subject][era] - facts.curves[marker.subject][era - 1] }}"}
      group:
        - {rect: "{{ marker.tint }}", radius: 1}
        - {if: not low_ink, circle: vellum, box: [0.8, 1, 6, 6]}
        - {icon: "{{ marker.subject }}", box: [1.7, 1.9, 4.2, 4.2]}
        - {text: "{{ '+' if change > 0 else '−' if change < 0 else '' }}{{ change | abs }}", inset: [7, 0, 0.4, 0], font: display, size: 12, colour: white, align: centre, valign: middle}
- {text: "{{ game.title }} · {{ game.credit }}", box: [17, 244, 324, 4.5], size: 8, align: centre, valign: middle}
