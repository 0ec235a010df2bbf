# The back of a player aid: the machines, and enemy fire.
- {rect: plate, bleed: true}
- {use: layouts/header.yaml, with: {label: "{{ components.figures.name }}"}, box: [5, 5, 176, 7]}
- {rect: white, radius: 1, box: [5, 13.5, 176, 58]}
- {use: layouts/machines.yaml, with: {size: 9.5}, box: [5, 14.5, 176, 56]}
- {use: layouts/header.yaml, with: {label: "{{ facts.labels.fire }}"}, box: [5, 73, 176, 7]}
- &prose
  text: >-
    A hex is **under enemy fire** if two destroyers of one opponent have it in range. You may not enter it, or load or unload there.
  box: [5.5, 82, 85, 18]
  size: 10
  min_size: 9
  leading: 1.15
- <<: *prose
  text: >-
    When you attack with two destroyers, the **second arrival** may step onto one such hex. Both must then shoot at once,
    and destroy enough defenders to free that hex from fire.
  box: [5.5, 101, 85, 24]
- <<: *prose
  text: >-
    Before any other action, each of your pieces that is under enemy fire may **retreat** one hex, out of fire, for {{ facts.cost.move }} :ap:.
  box: [95.5, 82, 85, 18]
- <<: *prose
  text: >-
    A piece that stays under fire, or that the tide has left stuck, is **neutralised**: it can do nothing. Put a padlock on it.
    A turret is never neutralised.
  box: [95.5, 101, 85, 24]
