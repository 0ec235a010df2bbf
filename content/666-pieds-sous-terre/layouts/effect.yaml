# An event's `effect`, `amount` and `target`, put into words. The playtest reads the same three columns.
- if: effect == "aquifer"
  text: "Roll both dice, and place **{{ amount }} new aquifer** on that square. If it has one, roll again."
  <<: &style {size: 9, min_size: 7.5, leading: 1.15, align: centre, valign: middle}
- if: effect == "rigs" and amount == 1
  text: "Make **1 extra throw** first. It brings drill rigs instead of trucks, even on a mountain."
  <<: *style
- if: effect == "rigs" and amount > 1
  text: "Make **{{ amount }} extra throws** first. They bring drill rigs instead of trucks, even on a mountain."
  <<: *style
- if: effect == "open_mountains"
  text: "A throw on an empty **mountain** places a drill rig there."
  <<: *style
- if: effect == "traps"
  text: "Lay **{{ amount }} trap** on a road square of your choice."
  <<: *style
- if: effect == "clear_traps" and target == "all"
  text: "Remove **every trap** from the board."
  <<: *style
- if: effect == "clear_traps" and target != "all"
  text: "Remove every trap from the **{{ facts.words[target] }}**."
  <<: *style
- if: effect == "escort"
  text: "Traps on the **{{ facts.words[target] }}** stay where they are, but have no effect."
  <<: *style
- if: effect == "close_road"
  text: "A throw on the **{{ facts.words[target] }}** does nothing: no trucks, and no point for a trap."
  <<: *style
- if: effect == "drill"
  text: "The truck furthest **{{ facts.words[target] }}** becomes a well. You choose in a tie."
  <<: *style
- if: effect == "spread"
  text: "Place a truck on the field just **{{ facts.words[target] }}** of each well, if that field is free."
  <<: *style
- if: effect == "evict"
  text: "Remove and score the **{{ amount }} trucks** furthest **{{ facts.words[target] }}**. You choose in a tie."
  <<: *style
- if: effect == "raze"
  text: "Remove and score **{{ amount }} well** of your choice."
  <<: *style
- if: effect == "refund"
  text: "Move the installations marker **up {{ amount }}**, but not past its start."
  <<: *style
- if: effect == "fine"
  text: "Move the installations marker **down {{ amount }}**."
  <<: *style
- if: effect == "speed" and amount < 0
  text: "This turn, a tractor's move is only **{{ facts.move.tractor + amount }} squares**, or {{ 2 * (facts.move.tractor + amount) }} with a gift."
  <<: *style
- if: effect == "speed" and amount > 0
  text: "A tractor's move is **{{ facts.move.tractor + amount }} squares**. With a gift, it is still {{ facts.longest_drive }} at most."
  <<: *style
- if: effect == "ground" and target == "van"
  text: "The **van** does nothing this turn."
  <<: *style
- if: effect == "ground" and target == "official"
  text: "The **official** does nothing this turn."
  <<: *style
- if: effect == "sway"
  text: "A referendum is also **won on a {{ amount }}**."
  <<: *style
- if: effect == "smear"
  text: "A referendum is also **lost on a {{ amount }}**."
  <<: *style
- if: effect == "rally"
  text: "This turn, the **official plays twice**, but cannot hold two votes in the same town."
  <<: *style
- if: effect == "annul"
  text: "Remove **{{ amount }} referendum token** of your choice. That town must vote again."
  <<: *style
- if: effect == "casing"
  text: "A well on an aquifer has a faulty casing on **{{ facts.faulty_casing - amount }} to 8**."
  <<: *style
