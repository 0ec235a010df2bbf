# The back of every tile. Line art would make the streaks look like wood, so low ink has a sign of its own.
- {if: not low_ink, art: art/lava.svg, bleed: true}
- if: low_ink
  group:
    - {path: M1 1H24V24H1ZM2.8 2.8V22.2H22.2V2.8Z, fill: flame}
    - {icon: fire, inset: 3.2, colour: flame}
