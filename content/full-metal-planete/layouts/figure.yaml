# A machine over its name. One that carries cargo has the number of its cargo card.
- {rect: plate, bleed: true}
- {use: layouts/sprite.yaml, with: {sprite: "{{ id }}"}, box: [0.6, 0.5, 12.7, 7.9]}
- {text: '{{ name }}', box: [1, 8.3, 11.9, 3.1], size: 7, min_size: 7, leading: 1, bold: true, colour: soot, align: centre, valign: middle}
- {if: id in components.cargo.values("id"), use: layouts/serial.yaml, box: [0.6, 0.6, 4, 4]}
