# Every machine beside what it does, in two columns. Takes the `size` of its text.
- for: kind in components.figures.items + components.barges.items + components.turrets.items + components.pontoons.items
  box: ["{{ loop.index0 // 4 * 50 }}%", "{{ loop.index0 % 4 * 25 }}%", 50%, 25%]
  group:
    - {if: kind.id != "barge", use: layouts/sprite.yaml, with: {sprite: "{{ kind.id }}"}, at: [9, 50%], width: 15, height: 10.5}
    - {if: kind.id == "barge", use: layouts/sprite.yaml, with: {sprite: barge}, at: [9, 50%], width: 6.5, height: 16, rotate: 90}
    - {use: layouts/machine.yaml, inset: [18.5, 0, 2.5, 0]}
