# The back of every card. `bleed` carries a colour past the edge, in case the scissors wander.
- {rect: paper, bleed: true}
- {art: art/night.svg, inset: 3, fit: cover}
- {text: "{{ game.title }}", box: [8, 24, 100% - 16, 28], font: display, size: 26, min_size: 10,
   leading: 1, colour: paper, align: centre, valign: middle}
