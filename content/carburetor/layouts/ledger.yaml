- {rect: none, inset: 3.5, stroke: brass, stroke_width: 0.6}
- {art: art/plants/coal.svg, box: [7, 5.5, 14, 11.5], colour: brass}
- {text: Ledger, box: [23, 6, 76, 11], font: display, size: 19, capitals: true, tracking: 0.12, colour: sepia, valign: middle}
- {text: "Company:", box: [96, 9, 24, 6], size: 10, italic: true, align: right, valign: bottom}
- {rect: soot, box: [121, 14.6, 58, 0.2]}
- table: [Turn, Brought forward, + Income, − Building, − Cleaning, − Fuel, − Other, Balance]
  blank: 14
  widths: [0.7, 1.7, 1.3, 1.6, 1.3, 1.3, 1.1, 1.1]
  box: [7, 18.5, 172, 99.5]
  fill: sepia
  stripe: vellum
  size: 8.5
