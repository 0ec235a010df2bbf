# The same for every item of a component, with nothing near the edge for a printer's drift to spoil.
- {rect: accent, bleed: true}
- with:
    side: "{{ min(component.width, component.height) }}"
  group:
    - {if: side < 35, polygon: white 10%, points: 16, inner: 0.84, width: "{{ side * 0.86 }}"}
    - {if: side >= 35, rosette: paper 55%, points: 18, strands: 4, inner: 0.76, width: "{{ side * 0.86 }}",
       height: "{{ min(side * 1.1, component.height * 0.86) }}"}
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
      keywords: false
      colour: paper
      align: centre
      valign: middle
