# The ground; then an hourglass for each action point that a dig costs, and a stone for each card drawn.
- {art: "art/{{ id }}.svg", bleed: true}
- box: [11, 3, 11.8, 7]
  align: right
  gap: 0.3
  row:
    - {for: n in range(cost), icon: hourglass, width: "{{ 3.7 if cost > 2 else 4.7 }}"}
- with: {solid: '{{ "diamond" if low_ink else "kept" }}'}   # low ink would hollow out a two-colour icon
  box: [13.6, 10.6, 9.4, 12.4]
  valign: middle
  stack:
    - {for: n in range(draw), icon: '{{ solid if n < keep else "returned" }}', height: "{{ 6.2 if draw > 1 else 7.6 }}"}
