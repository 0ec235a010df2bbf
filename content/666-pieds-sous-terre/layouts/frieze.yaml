# A row of the events' pictures, by their `names`, for the rulebook.
- gap: 2.5
  row:
    - for: name in names.split()
      clip: rect
      group:
        - {art: "art/events/{{ name }}.svg", fit: cover}
        - {rect: none, stroke: tar, stroke_width: 0.8}
