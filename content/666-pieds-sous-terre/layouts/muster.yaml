# Pawns that share the square at `row` and `column`, at their true size, in rows of two as they stand on their bases.
- for: name in names.split()
  at: ["{{ cell(row, column).x + (loop.index0 % 2 - 0.5) * 15.6 }}", "{{ cell(row, column).y - 6 + loop.index0 // 2 * 11 }}"]
  width: "{{ components.pawns.width }}"
  height: "{{ components.pawns.height }}"
  group: [{piece: "pawns:{{ name }}"}, {rect: none, stroke: tar, stroke_width: "{{ 1.4 if low_ink else 0.4 }}"}]
