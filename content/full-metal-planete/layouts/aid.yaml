# A player aid. `&price` and `&action` style the first line of costs, and `<<:` reuses them.
- {rect: plate, bleed: true}
- {use: layouts/header.yaml, with: {label: "{{ facts.labels.costs }}"}, box: [4, 4, 84, 7]}
- {text: "{{ facts.points.full }} :ap:", box: [60, 4, 22, 7], font: display, size: 11, colour: white, align: right, valign: middle}
- box: [4, 12, 84, 36]
  stack:
    - group:
        - &band {if: not low_ink, rect: white, radius: 0.6}
        - &price {text: "{{ facts.cost.move }} :ap:", box: [0, 0, 11, 100%], size: 8.5, bold: true, align: right, valign: middle}
        - &action {text: "**Move** one hex", inset: [13, 0, 1, 0], size: 8, min_size: 7, valign: middle}
    - group: [{<<: *price, text: "{{ facts.cost.load }} :ap:"}, {<<: *action, text: "**Load** or **unload** a piece or an ore"}]
    - group: [*band, {<<: *price, text: "{{ facts.cost.hatch }} :ap:"}, {<<: *action, text: "**Enter** or **leave** a ship, even loaded"}]
    - group: [{<<: *price, text: "{{ facts.cost.lay }} :ap:"}, {<<: *action, text: "**Lay** a tank, crab or pontoon (two a turn)"}]
    - group: [*band, {<<: *price, text: "{{ facts.cost.destroy }} :ap:"}, {<<: *action, text: "**Destroy**: two destroyers in range"}]
    - group: [{<<: *price, text: "{{ facts.cost.capture }} :ap:"}, {<<: *action, text: "**Capture**: two in contact, all out of fire"}]
    - group: [*band, {<<: *price, text: "{{ facts.cost.rebuild }} :ap:"}, {<<: *action, text: "**Rebuild** a turret on a ship you took"}]
    - group: [{<<: *price, text: "{{ facts.cost.lift_off }}–{{ facts.cost.lift_off + 3 }} :ap:"}, {<<: *action, text: "**Lift off**: 1, plus 1 for each missing turret"}]
- box: [4, 49.5, 84, 42]
  group:
    - {rect: white, radius: 1, stroke: gunmetal}
    - for: kind in components.figures.items + components.barges.items + components.turrets.items + components.pontoons.items
      box: ["{{ 1 + loop.index0 // 4 * 41.5 }}", "{{ 1 + loop.index0 % 4 * 10 }}", 41, 10]
      group:
        - {if: kind.id != "barge", use: layouts/sprite.yaml, with: {sprite: "{{ kind.id }}"}, box: [0, 0.8, 12, 8.4]}
        - {if: kind.id == "barge", use: layouts/sprite.yaml, with: {sprite: barge}, at: [6, 50%], width: 5.5, height: 12.5, rotate: 90}
        - {text: "**{{ kind.name }}**<br>{{ kind.note }}", inset: [13, 0, 0, 0], size: 7.3, min_size: 7, leading: 1.1, valign: middle}
- {use: layouts/header.yaml, with: {label: "{{ facts.labels.fire }}"}, box: [4, 93, 84, 6]}
- text: >-
    A hex in range of **two** destroyers of one opponent is **under fire**. Do not enter it, or load or unload there.
    Only a **second arrival** may enter, and its shots must lift the fire at once.<br>A destroyer has **{{ facts.shots }} shots** a turn.<br>**Retreat
    first:** one hex, out of fire. A piece that stays is neutralised, unless it is a turret.
  box: [4.5, 100, 83, 24]
  size: 8.3
  min_size: 7
  valign: middle
