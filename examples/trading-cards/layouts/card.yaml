# An upright card. The picture goes first, and shows through the window of its faction's frame.
- {art: "art/{{ id }}.svg", box: [4.5, 11, 54.5, 42], fit: cover}
- {art: "art/frames.svg#{{ realm }}", bleed: true, fit: stretch}
- {use: layouts/heading.yaml, box: [0, 0, 63.5, 15]}
- {use: layouts/type.yaml, box: [12, 50.6, 39.5, 4.8]}
- {use: layouts/rules.yaml, box: [6.8, 56.2, 49.9, 25]}
- {use: layouts/footer.yaml, box: [5.5, 82.6, 42, 3]}
