# Rules, a divider and flavour, at one size on every card. They flow round the shield of a card that has a strength.
- text: "{{ text }}<hr>[{{ flavour }}]{flavour}"
  style: rules
  same_size: true
  around:
    - if: strength
      box: [100% - 7.5, 100% - 6.5, 10.5, 11.2]
      group:
        - {art: "art/frames.svg#shield", crop: tight, recolour: {"#808080": "{{ realm }}"}, shadow: black 40%}
        - {text: "{{ strength }}", style: figure, colour: white, inset: [1, 1, 1, 1.5]}
