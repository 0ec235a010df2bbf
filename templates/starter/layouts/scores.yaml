# The score sheet: a reminder of the turn, then a table with blank rows.
- {art: art/night.svg, box: [0, 0, 100%, 44], fit: cover, focus: [50%, 13%], bleed: true}
- {text: "{{ game.title }}", box: [8, 9, 125, 17], font: display, size: 34, min_size: 14, colour: paper}
- {text: "{{ component.name }}", box: [8, 26, 125, 9], size: 15, colour: glow}
- text: >-
    **1. Roll** the die.<br>
    **2. Walk** up to that many steps. Each :firefly: firefly that you spend adds a step.<br>
    **3. Gather** a card that matches your patch, or else take a :firefly: firefly.
  box: [8, 51, 100% - 16, 24]
  size: 12
  leading: 1.6
- table: [Player, Points on cards, Fireflies left, Total]
  box: [8, 79, 100% - 16, 100% - 87]
  blank: 16
  widths: [3, 2, 2, 2]
  size: 11
  stripe: paper
