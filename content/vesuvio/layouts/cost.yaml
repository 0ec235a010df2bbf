# A move in a figure: an arrow from `start` to `end`, with `heads` (end or both), and its `price` if it has one.
# The price lies on the arrow's middle, moved by `aside`.
parameters:
  start:
  end:
  heads: end
  price: 0
  aside: [0, 0]
draw:
  - {line: ["{{ start }}", "{{ end }}"], stroke: white, stroke_width: 1.3}
  - {line: ["{{ start }}", "{{ end }}"], stroke: blue_dark, stroke_width: 0.7, arrow: "{{ heads }}"}
  - if: price
    at: ["{{ (start[0] + end[0]) / 2 + aside[0] }}", "{{ (start[1] + end[1]) / 2 + aside[1] }}"]
    width: 8
    height: 4.8
    group:
      - {rect: white, radius: 2.4, stroke: blue_dark, stroke_width: 0.4}
      - {text: "{{ price }}&nbsp;:hourglass:", size: 9, bold: true, align: centre, valign: middle}
