# A card's picture, from its `folder` of art. Its sunburst is drawn in the colour of `rays`, and left out in low ink.
- clip: rect
  group:
    - {art: "art/{{ folder }}/{{ id }}.svg", colour: '{{ rays if rays and not low_ink else "unprinted" }}'}
