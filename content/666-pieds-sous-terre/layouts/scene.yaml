# Pieces on the board, for the rulebook's figures. Each is (piece, row, column); each of `paths` is a list of cells.
# In low ink, a heavy edge lifts each piece off the map.
- for: name, r, c in pieces
  if: '"aquifer" in name'
  at: "{{ cell(r, c) }}"
  width: 27
  height: 27
  group: [{piece: "{{ name }}"}, {if: low_ink, rect: none, stroke: blue, stroke_width: 1.4}]
# A pawn and a token that share a square stand side by side.
- for: name, r, c in pieces
  if: '"aquifer" not in name'
  with:
    part: '{{ components.pawns if "pawns" in name else components.tokens }}'
    shared: '{{ pieces | selectattr(1, "eq", r) | selectattr(2, "eq", c) | rejectattr(0, "eq", "aquifers") | list | length > 1 }}'
    lift: '{{ 4 if cell(r, c).terrain == "town" else 0 }}'   # clear of the town's name
    aside: '{{ (8 if "pawns" in name else -7) if shared else -lift }}'
  at: ["{{ cell(r, c).x + aside }}", "{{ cell(r, c).y - lift + (7 if shared else 0) }}"]
  width: "{{ part.width }}"
  height: "{{ part.height }}"
  group: [{piece: "{{ name }}"}, {rect: none, stroke: tar, stroke_width: "{{ 1.4 if low_ink else 0.4 }}"}]
- for: path in paths
  with: {short: '{{ 16 if "town" in [path[0].terrain, path[-1].terrain] and path | length > 2 else 10 }}'}
  group:
    - {line: "{{ path }}", trim: "{{ short }}", radius: 6, stroke: white, stroke_width: 3.6}
    - {line: "{{ path }}", trim: "{{ short - 0.5 }}", radius: 6, stroke: tar, stroke_width: 2, arrow: end}
- for: label, r, c in labels
  at: ["{{ cell(r, c).x + 9.5 }}", "{{ cell(r, c).y - 9.5 }}"]
  width: 11.5
  height: 11.5
  group:
    - {circle: tar, stroke: white, stroke_width: 0.8}
    - {text: "{{ label }}", font: display, size: 20, leading: 1, colour: yellow, align: centre, valign: middle}
