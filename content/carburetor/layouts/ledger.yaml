- {rect: none, inset: 3.5, stroke: brass, stroke_width: 0.6}
- {art: art/plants/coal.svg, box: [7, 5.5, 14, 11.5], colour: brass}
- {text: Ledger, box: [23, 6, 61, 11], font: display, size: 19, capitals: true, tracking: 0.12, colour: sepia, valign: middle}
- {text: "Company:", box: [84, 9, 22, 6], size: 10, italic: true, align: right, valign: bottom}
- {rect: soot, box: [107, 14.6, 36, 0.2]}
- {text: ":checkbox-blank-outline: I play first.", box: [144, 9, 35, 6], size: 10, italic: true, align: right, valign: bottom}
- {text: "Use one line a turn. Bring forward your last balance ({{ facts.cash }}&nbsp;C at the start), add your income, and take off what you spend. Demolitions, bribes, kidnaps, hiring and ransoms go under *Other*. The balance is all your money.", box: [7, 17.3, 172, 9], size: 9, leading: 1.12, valign: middle}
- table: [Turn, Brought forward, + Income, − Building, − Cleaning, − Fuel, − Other, Balance]
  blank: "{{ facts.ledger_lines }}"
  widths: [0.7, 1.7, 1.3, 1.6, 1.3, 1.3, 1.1, 1.1]
  box: [7, 27, 172, 226]
  fill: sepia
  stripe: vellum
  size: 8.5
