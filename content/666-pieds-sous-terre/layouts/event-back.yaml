# A wide paper border, so that a printer's drift marks no card.
- {rect: paper, bleed: true}
- {rect: tar, inset: 6}
- {box: [6.6, 6.6, 50.3, 55.3], clip: rect, group: [{art: art/poster.svg}]}
- {text: "{{ game.title }}", box: [8, 63, 47.5, 6], font: display, size: 10, colour: yellow, align: centre, valign: middle}
- {text: Event, box: [8, 69, 47.5, 11], font: display, size: 21, min_size: 15, capitals: true, colour: paper,
   align: centre, valign: middle}
