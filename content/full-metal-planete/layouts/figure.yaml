# The machine fills the top. The marker clips over the name, and leaves the machine in view.
- {rect: plate, bleed: true}
- {use: layouts/sprite.yaml, with: {sprite: "{{ id }}"}, box: [0.6, 0.8, 12.7, 8.5]}
- {if: not low_ink, use: layouts/berth.yaml, box: [1, 9.7, 11.9, 3.3]}
- {text: '{{ name }}', box: [1.1, 9.7, 11.7, 3.3], size: 7, min_size: 7, bold: true, colour: plate, align: centre, valign: middle}
