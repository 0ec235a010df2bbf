# A row of the events' pictures, by their `names`, for the rulebook.
- gap: 2.5
  row:
    - for: name in names.split()
      clip: rect
      group:
        - {if: not low_ink, art: "art/events/{{ name }}.svg", fit: cover, colour: '{{ components.events.item(name).rays or "white" }}'}
        # A figure's own art keeps its colours, so low ink crops the picture from the card.
        - {if: low_ink, piece: "events:{{ name }}", crop: [4, 15, 55.5, 33], width: 102%, height: 200%}
        - {rect: none, stroke: tar, stroke_width: 0.8}
