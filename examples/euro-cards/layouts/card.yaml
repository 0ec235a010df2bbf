# The picture is two layers of one file: the valley, with its sky recoloured, and this card's building.
- box: [0, 0, 100%, 57]
  bleed: true
  group:
    - {art: art/buildings.svg#valley, recolour: {"#7db7cc": "{{ tint }}_sky"}}
    - {art: "art/buildings.svg#{{ name | lower }}"}
- {rect: {radial: [paper, parchment], stops: [0.5, 1]}, box: [0, 54, 100%, 100% - 54], bleed: true}

# The cost and the victory points.
- {use: layouts/seal.yaml, with: {value: "{{ cost }}", shape: cost}, box: [3.2, 3.2, 11, 11]}
- {use: layouts/seal.yaml, with: {value: "{{ points }}", shape: points, figures: paper}, box: [100% - 15.5, 2.2, 13, 13]}

- {use: layouts/ribbon.yaml, with: {words: "{{ name }}", cloth: "{{ tint }}"}, box: [3, 49.5, 100% - 6, 10.2]}
- box: [0, 61.5, 100%, 23.5]
  inset: ["{{ margin }}", 0]
  gap: 0.6
  stack:
    - {use: layouts/recipe.yaml, with: {inputs: "{{ takes }}", outputs: "{{ gives }}"}, height: 12.5}
    - {text: "{{ text }}", style: centred, size: 9.5, leading: 1.1}

- {rect: "{{ tint }}", box: [0, 100% - 6.5, 100%, 6.5], bleed: true}
- {rect: gold, box: [0, 100% - 6.5, 100%, 0.3], bleed: true}
- {text: "{{ district }}", style: title, size: 7, capitals: true, tracking: 0.2, box: [0, 100% - 5.7, 100%, 3.6]}
