# One face of a die. `n` is its number, and the box is the square round the circle through its corners.
- with:
    tint: '{{ shade(item.usual("colour")) or "accent" }}'
    side: "{{ component.width }}"
    pips:
      - [[0, 0]]
      - [[-1, 1], [1, -1]]
      - [[-1, 1], [0, 0], [1, -1]]
      - [[-1, -1], [-1, 1], [1, -1], [1, 1]]
      - [[-1, -1], [-1, 1], [0, 0], [1, -1], [1, 1]]
      - [[-1, -1], [-1, 0], [-1, 1], [1, -1], [1, 0], [1, 1]]
    room: "{{ side * (0.36 if sides == 8 else 0.5) }}"
  group:
    - {outline: "{{ tint }}"}
    - {outline: paper, inset: 6%, radius: "{{ side * 0.08 }}"}
    - for: x, y in pips[n - 1] if sides == 6 else []
      icon: circle
      colour: "{{ tint }}"
      at: ["{{ side * (0.5 + 0.17 * x) }}", "{{ side * (0.5 + 0.17 * y) }}"]
      width: 13%
      height: 13%
    - if: sides != 6
      width: "{{ room * 1.2 }}"
      height: "{{ room }}"
      text: '{{ n }}{{ "." if n in [6, 9] }}'
      size: "{{ room * 2.8 }}"
      min_size: 5
      bold: true
      colour: "{{ tint }}"
      align: centre
      valign: middle
