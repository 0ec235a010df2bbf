# One cell. A terrain takes the palette's colour and the theme's icon of its name, if there are any.
- with:
    ground: '{{ item.pick("terrain") }}'
    label: '{{ item.pick("name", "nom", "label", "text", "texte") }}'
  group:
    - outline: white
    - outline: '{{ "paper" if ground == "" else ground if ground in palette else swatch(component.rank(ground)) ~ " 40%" }}'
      stroke: ink 55%
      stroke_width: 0.25
    - if: ground != ""
      icon: "{{ ground if ground in icons else emblem(component.rank(ground)) }}"
      colour: ink 30%
      inset: 32%
    - {text: "{{ label }}", inset: [12%, 10%], size: 8, min_size: 5, bold: true, align: centre, valign: bottom}
