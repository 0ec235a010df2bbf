# A recipe: goods, an arrow, and goods. Each side is a list of icons' names with spaces between, such as "flour wood".
parameters:
  inputs:
  outputs:
  icon_size: 9.2
draw:
  - {rect: "#fffaec", radius: 2.5, stroke: "{{ tint }}", stroke_width: 0.25, shadow: ink 35%}
  - align: centre
    gap: 0.5
    row:
      - {for: good in inputs.split(" "), icon: "{{ good }}", width: "{{ icon_size }}", shadow: ink 35%}
      - {icon: arrow, width: 7}
      - {for: good in outputs.split(" "), icon: "{{ good }}", width: "{{ icon_size }}", shadow: ink 35%}
