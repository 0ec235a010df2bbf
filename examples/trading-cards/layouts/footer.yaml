# The collector's number, which all copies of a card share, and one to three stars for its rarity.
- text: >-
    {{ "%03d" | format(component.rank(id) + 1) }}/{{ "%03d" | format(component.items | length) }}
    {{ "★" * facts.stars[rarity] }} {{ game.title }}
  style: label
  size: 5.5
