# A card on its side. Its frame lies on its side in frames.svg, so it is turned back here.
- {art: "art/{{ id }}.svg", box: [4.5, 5.9, 79.9, 34.2], fit: cover}
- {art: "art/frames.svg#place", width: 69.5, height: 94.9, rotate: -90}
- {use: layouts/heading.yaml, box: [0, 0, 54.7, 15]}
- {use: layouts/type.yaml, box: [24.7, 37.6, 39.5, 4.8]}
- {use: layouts/rules.yaml, box: [6.8, 43, 75.3, 13]}
- {use: layouts/footer.yaml, box: [5.5, 57.2, 42, 3]}
