# One cell of the board. Its terrain names a colour of the theme, and perhaps an icon.
- {outline: "{{ terrain }}", inset: 0.5, radius: 2}
- {if: terrain == "grass", pattern: tufts, colour: ink 20%, spacing: 7, inset: 2, clip: outline}
- {if: terrain in icons, icon: "{{ terrain }}", colour: ink 60%, inset: 27%}
- {if: image, art: "{{ image }}", inset: 14%}
