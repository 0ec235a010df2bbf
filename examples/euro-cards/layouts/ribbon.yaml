# A title on a ribbon, whose grey takes the colour of the cloth.
parameters:
  words:
  cloth: town
draw:
  - {art: art/ribbon.svg, recolour: {"#808080": "{{ cloth }}"}, shadow: black 45%}
  - {text: "{{ words }}", style: title, inset: [7, 0.6, 7, 2.4]}
