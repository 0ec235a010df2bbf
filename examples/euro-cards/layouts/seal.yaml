# A number inside an icon.
parameters:
  value:
  shape:
  figures: ink
draw:
  - {icon: "{{ shape }}", shadow: black 45%}
  - {text: "{{ value }}", style: title, features: lnum, size: 16, colour: "{{ figures }}"}
