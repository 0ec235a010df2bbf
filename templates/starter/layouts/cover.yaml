# The rulebook's cover, 192 × 266 mm. `piece` draws a real component.
- {art: art/night.svg, fit: cover}
- {text: "{{ game.title }}", box: [12, 58, 168, 32], font: display, size: 64, min_size: 20, colour: paper, align: centre}
- {text: "{{ game.subtitle }}", box: [12, 90, 168, 14], size: 16, colour: glow, align: centre}
- {piece: "food:mushroom", at: [42, 174], width: 50, height: 70, rotate: -10}
- {piece: "food:strawberry", at: [150, 174], width: 50, height: 70, rotate: 10}
- {piece: "food:pumpkin", at: [96, 164], width: 50, height: 70}
- text: "{{ game.players }} · {{ game.age }} · {{ game.duration }}"
  box: [12, 234, 168, 10]
  size: 17
  colour: paper
  align: centre
- {text: "{{ game.credit }}", box: [12, 248, 168, 8], size: 10, colour: paper, align: centre}
