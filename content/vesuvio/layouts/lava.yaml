# The back of every tile. Line art would make the streaks look like wood, so low ink has a sign of its own.
- {if: not low_ink, art: art/lava.svg, bleed: true}
- if: low_ink
  group:
    - {path: M1.2 1.2H23.8V23.8H1.2ZM2.7 2.7V22.3H22.3V2.7Z, fill: flame}
    - {icon: fire, inset: 3.2, colour: flame}
