# The number and the pictures of one line in the table of throws.
parameters:
  line:
  shown:
draw:
  - {if: line % 2 and not low_ink, rect: paper}
  - {rect: tar, box: [0, 0, 100%, 0.2]}
  - {text: "{{ line }}", box: [1, 0, 7, 100%], font: display, size: 14, colour: tar, align: centre, valign: middle}
  - box: [9, 1.3, 23, 100% - 2.4]
    gap: 1
    align: centre
    row: [{for: name in shown.split(), piece: "{{ name }}", width: 11}]
