# The front of a player aid: the points, and what they buy. An anchor styles the first text of each kind, and `<<:` reuses it.
- {rect: plate, bleed: true}
- {use: layouts/header.yaml, with: {label: "{{ facts.labels.your_turn }}"}, box: [5, 5, 63, 7]}
- box: [5.5, 14, 62, 111]
  gap: 4
  stack:
    - &prose
      text: >-
        You have **{{ facts.points.turn_3 }} action points** :ap: on turn&nbsp;3, **{{ facts.points.turn_4 }}** on turn&nbsp;4, and
        **{{ facts.points.full }}** from turn&nbsp;5. You have {{ facts.minutes }}&nbsp;minutes to spend them.
      size: 10
      min_size: 9
      height: auto
    - {<<: *prose, text: "Each **extra ship** that you control gives you {{ facts.points.ship }} more action points a turn."}
    - <<: *prose
      text: >-
        Take a **bonus cube** for each full {{ facts.points.cube }} points that you leave unspent, and keep {{ facts.cubes_each }} cubes at most.
        From turn&nbsp;5, you may hand a cube back for {{ facts.points.cube }} more points.
    - <<: *prose
      text: >-
        As **cargo**, an ore, tank, heap or pontoon fills {{ components.figures.item("tank").bulk }} place. A crab or hen fills
        {{ components.figures.item("crab").bulk }}, plus its own cargo, and only in a barge.
    - <<: *prose
      text: >-
        A ship that lifts off **scores** {{ facts.score.ore }} for each ore aboard, {{ facts.score.piece }} for each piece in its hold,
        and {{ facts.score.turret }} for each turret.
- {use: layouts/header.yaml, with: {label: "{{ facts.labels.costs }}"}, box: [71, 5, 110, 7]}
- box: [71, 13.5, 110, 111.5]
  stack:
    - group:
        - &band {if: not low_ink, rect: white, radius: 0.6}
        - &price {text: "{{ facts.cost.move }} :ap:", box: [0, 0, 12.5, 100%], size: 10.5, bold: true, align: right, valign: middle}
        - &action {text: "**Move** a piece to a free hex next to it.", inset: [15, 0, 1, 0], size: 10, min_size: 9, leading: 1.15, valign: middle}
      height: 9
    - group:
        - {<<: *price, text: "{{ facts.cost.load }} :ap:"}
        - {<<: *action, text: "**Load** a piece or an ore from a hex next to your crab, barge or ship, or **unload** one onto it. A hen loads only ore, and no ore leaves a ship."}
      height: 18
    - group:
        - *band
        - {<<: *price, text: "{{ facts.cost.hatch }} :ap:"}
        - {<<: *action, text: "Move a piece and its cargo **into or out of your ship**, by a pod (one of its arms). It cannot leave by a pod that has no turret."}
    - group:
        - {<<: *price, text: "{{ facts.cost.lay }} :ap:"}
        - {<<: *action, text: "Turn a hen's ore into a tank, crab or pontoon, and **lay** it next to the hen. A hen lays two pieces a turn at most, and never two crabs or two pontoons."}
    - group:
        - *band
        - {<<: *price, text: "{{ facts.cost.destroy }} :ap:"}
        - {<<: *action, text: "**Destroy** everything on a hex that two of your destroyers (tanks, heaps, boats or turrets) have in range. Each has {{ facts.shots }} shots a turn."}
    - group:
        - {<<: *price, text: "{{ facts.cost.capture }} :ap:"}
        - {<<: *action, text: "**Capture** a piece that is next to two of your destroyers. None of the three may be under enemy fire."}
      height: 12.5
    - group:
        - *band
        - {<<: *price, text: "{{ facts.cost.rebuild }} :ap:"}
        - {<<: *action, text: "**Rebuild** a turret on a ship that you have taken, if its pod is not under enemy fire."}
      height: 12.5
    - group:
        - {<<: *price, text: "{{ facts.cost.lift_off }}–{{ facts.cost.lift_off + 3 }} :ap:"}
        - {<<: *action, text: "**Lift off**, at the start of turn {{ facts.first_lift_off }} or after you play turn {{ facts.turns }}. Pay {{ facts.cost.lift_off }} point, plus 1 for each missing turret."}
      height: 12.5
