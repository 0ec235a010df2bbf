# The same for every item of a component, with nothing near the edge for a printer's drift to spoil.
- {rect: accent, bleed: true}
- with:
    side: "{{ min(component.width, component.height) }}"
  group:
    - {polygon: white 10%, points: 16, inner: 0.84, width: "{{ side * 0.86 }}"}
    - {circle: accent, width: "{{ side * 0.66 }}", stroke: paper, stroke_width: "{{ side / 140 }}"}
    - {if: side < 35, polygon: paper, points: 4, inner: 0.35, width: "{{ side * 0.45 }}"}
    - if: side >= 35
      text: "{{ component.name }}"
      width: "{{ side * 0.54 }}"
      height: "{{ side * 0.34 }}"
      font: display
      size: "{{ side / 4.4 }}"
      min_size: 5
      leading: 1.05
      colour: paper
      align: centre
      valign: middle
