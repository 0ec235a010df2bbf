- {art: "art/{{ id }}.svg", bleed: true}
- box: [11, 3, 11.8, 7]
  align: right
  gap: 0.3
  row:
    - {for: n in range(cost), icon: hourglass, width: "{{ 3.7 if cost > 2 else 4.7 }}"}
- box: [13.6, 10.6, 9.4, 12.4]
  valign: middle
  stack:
    - {for: n in range(draw), icon: '{{ "kept" if n < keep else "returned" }}', height: "{{ 6.2 if draw > 1 else 7.6 }}"}
