# What lies under the board's cells.
- {art: art/night.svg, fit: cover}
- {text: "{{ game.title }}", box: [12, 17, 125, 22], font: display, size: 42, min_size: 16, colour: paper}
- {rect: paper, box: [30, 100% - 18, 100% - 60, 12], radius: 6}
- {legend: terrain, box: [37, 100% - 16.5, 100% - 70, 9], columns: 4, size: 10}
