# An event's `effect`, `amount` and `target`, put into words. The playtest reads the same three columns.
- if: effect == "aquifer"
  text: "Roll both dice, and place **{{ amount }}&nbsp;new aquifer** on that square. If it has one, roll again."
  <<: &style {size: 9, min_size: 7.5, leading: 1.15, align: centre, valign: middle}
- if: effect == "rigs" and amount == 1
  text: "Make **1&nbsp;extra throw** first. It brings drill rigs instead of trucks, even on a mountain."
  <<: *style
- if: effect == "rigs" and amount > 1
  text: "Make **{{ amount }}&nbsp;extra throws** first. They bring drill rigs instead of trucks, even on a mountain."
  <<: *style
- if: effect == "open_mountains"
  text: "A throw on an empty **mountain** places a drill rig there."
  <<: *style
- if: effect == "traps"
  text: "Lay **{{ amount }}&nbsp;trap** on a road square of your choice."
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
  text: "A throw on the **{{ facts.words[target] }}** does nothing: no truck lands, and no trap scores."
  <<: *style
- if: effect == "drill"
  text: "The truck furthest **{{ facts.words[target] }}** becomes a well. If several tie, you choose which."
  <<: *style
- if: effect == "spread"
  text: "Place a truck on the square just **{{ facts.words[target] }}** of each well, if it is a field with no truck, well, gas mask or pawn."
  <<: *style
- if: effect == "evict"
  text: "Remove and score the **{{ amount }}&nbsp;trucks** furthest **{{ facts.words[target] }}**. If several tie, you choose which."
  <<: *style
- if: effect == "raze"
  text: "Remove and score **{{ amount }}&nbsp;well** of your choice."
  <<: *style
- if: effect == "refund"
  text: "Move the installations marker (€) **up {{ amount }}&nbsp;spaces**, but not past its starting space."
  <<: *style
- if: effect == "fine"
  text: "Move the installations marker (€) **down {{ amount }}&nbsp;spaces**."
  <<: *style
- if: effect == "speed" and amount < 0
  text: "This turn, a tractor moves **{{ facts.move.tractor + amount }}&nbsp;squares** at most, or {{ 2 * (facts.move.tractor + amount) }}&nbsp;squares with the gift of another's move."
  <<: *style
- if: effect == "speed" and amount > 0
  text: "A tractor moves up to **{{ facts.move.tractor + amount }}&nbsp;squares**. With the gift of another's move, the limit is still {{ facts.longest_drive }}&nbsp;squares."
  <<: *style
- if: effect == "ground" and target == "van"
  text: "The **van** does nothing this turn."
  <<: *style
- if: effect == "ground" and target == "official"
  text: "The **official** does nothing this turn."
  <<: *style
- if: effect == "sway"
  text: "You also **win** a referendum when **the D8 shows {{ amount }}**."
  <<: *style
- if: effect == "smear"
  text: "You also **lose** a referendum when **the D8 shows {{ amount }}**."
  <<: *style
- if: effect == "rally"
  text: "This turn, the **official plays twice**, but closes one well at most. No town votes twice."
  <<: *style
- if: effect == "annul"
  text: "Remove **{{ amount }} referendum token** of your choice. That town must vote again."
  <<: *style
- if: effect == "casing"
  text: "A new well on an aquifer has a faulty casing when the D8 shows **{{ facts.faulty_casing - amount }} to 8**."
  <<: *style
