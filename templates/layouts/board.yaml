# One cell. A terrain takes the palette's colour and the theme's icon of its name, if there are any;
# or else the usual ones for such a terrain; or else the next in a series.
- with:
    ground: '{{ item.pick("terrain") }}'
    label: '{{ item.pick("name", "nom", "label", "text", "texte") }}'
    usual:
      - [[water, sea, ocean, lake, river, eau, mer, lac, rivière], "#a5cfe4", waves]
      - [[land, plain, field, grass, meadow, terre, plaine, champ, prairie], "#d3e0a2", sprout]
      - [[forest, wood, woods, forêt, bois], "#93bb8a", pine-tree]
      - [[mountain, hill, rock, montagne, colline], "#c4b5a3", image-filter-hdr]
      - [[desert, sand, beach, désert, sable, plage], "#f1dc9e", weather-sunny]
      - [[swamp, marsh, marais], "#a9c2b0", grass]
      - [[town, village, city, ville], "#e6b8a2", home-group]
    rank: '{{ component.rank(ground) if ground != "" else 0 }}'
    look: >-
      {{ usual | selectattr(0, "contains", ground | lower) | first
         | default([[], swatch(rank) ~ " 40%", emblem(rank)]) }}
  group:
    - outline: white
    - outline: '{{ "paper" if ground == "" else ground if ground in palette else look[1] }}'
      stroke: ink 55%
      stroke_width: 0.25
    - if: ground != ""
      icon: "{{ ground if ground in icons else look[2] }}"
      colour: ink 30%
      inset: 32%
    - {text: "{{ label }}", inset: [12%, 10%], size: 8, min_size: 5, bold: true, align: centre, valign: bottom}
