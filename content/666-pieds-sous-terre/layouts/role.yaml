# What a `role` does, at a size of `points`.
- if: role == "official"
  gap: 1.2
  stack:
    - {text: "**Play first.** Follow 1 arrow to the next town, or stay.", <<: &line {height: auto, size: "{{ points }}", min_size: 7, leading: 1.15}}
    - {text: "**Close 1 well** beside that road if you wish, then go to the nearer of its two towns.", <<: *line}
    - {text: "**Hold a referendum:** an even D8 wins. Never in the same town two turns running. The prefecture votes last.", <<: *line}
    - {text: You do not block trucks., <<: *line}
- if: role == "activist"
  gap: 1.2
  stack:
    - {text: "**Van: {{ facts.move.van }} squares,** never on a mountain.", <<: *line}
    - {text: "**Motorbike: {{ facts.move.motorbike }} squares,** never two road squares running. A mountain costs {{ facts.mountain_cost }}.", <<: *line}
    - {text: "**Stop on a truck or a well** to remove it.", <<: *line}
    - {text: "**Stop on a road** to lay a trap.", <<: *line}
    - {text: No truck lands on your square., <<: *line}
- if: role == "farmer"
  gap: 1.2
  stack:
    - {text: "**Each tractor: {{ facts.move.tractor }} squares.** A mountain costs {{ facts.mountain_cost }}.", <<: *line}
    - {text: "**Gift:** spend 2 moves on one tractor, which goes up to {{ facts.longest_drive }} squares.", <<: *line}
    - {text: "**Stop on a truck** to remove it. You cannot enter a well's square.", <<: *line}
    - {text: No truck lands on your square., <<: *line}
