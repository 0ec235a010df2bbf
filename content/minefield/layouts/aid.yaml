# The whole game on one card, as its `army` sees it. The rulebook's quick reference shows Red's.
- {rect: paper, bleed: true}
- {rect: "{{ army }}", box: [0, 0, 100%, 14], bleed: true}
- {use: layouts/title.yaml, box: [4, 2.5, 58, 10], with: {points: 23, letters: paper}}
- &aim {if: army == "rust", text: You are Red. Eliminate the blue commander., box: [64, 3, 102, 9.5], size: 11, bold: true,
   colour: paper, align: right, valign: middle}
- {<<: *aim, if: army == "navy", text: You are Blue. Eliminate the red commander.}
- {icon: "{{ army }}", box: [168.5, 4.5, 6.5, 6.5], colour: paper}

- &heading {text: 1. Take one action, box: [5, 16, 54, 7], font: display, size: 11, colour: "{{ army }}", valign: middle}
- text: >-
    **Move** one of your pieces: step it onto an empty cell next to it.\nOr **bring a soldier in** from your supply:
    step him from one of your trenches, along an arrow, onto an empty cell.
  box: [5, 24, 53, 27]
  size: 9
  min_size: 8.5
  paragraph_gap: 1.5
- {rect: khaki, box: [5, 52, 53, 0.4]}
- {use: layouts/key.yaml, box: [5, 53.5, 53, 51], with: {points: 8.5}}

- {<<: *heading, text: 2. Roll for scatter, box: [63, 16, 50, 7]}
- {use: layouts/scatter.yaml, box: [69, 24, 36.5, 39], with: {points: 14, heading: 0}}
- text: >-
    Roll the die after every step, except onto a green star. The blast throws your piece one cell.
    A **1** is straight on; count clockwise from there.\nOn a D8 (variant), **{{ facts.stay }}** means that the piece stays put,
    and **{{ facts.out }}** that it is eliminated.
  box: [63, 65.5, 49, 39]
  size: 9
  min_size: 8.5
  paragraph_gap: 1.5

- {<<: *heading, text: 3. See where it lands, box: [117, 16, 59, 7]}
- box: [117, 23.5, 59, 81]
  stack:
    - height: 13
      group:
        - {polygon: khaki, at: [5.5, 50%], width: 11, height: 11, rotate: 30, stroke: soot}
        - &words {text: "On an **empty cell** with no red star, your piece stops.", box: [13.5, 0, 45.5, 100%], size: 9, min_size: 8.5,
           valign: middle}
    - group:
        - &sign {piece: "soldier:{{ enemy }}_soldier", at: [5.5, 50%], width: 11, height: 11}
        - {<<: *words, text: "On an **enemy**, your piece eliminates him and takes his cell."}
    - group:
        - {<<: *sign, piece: "soldier:{{ army }}_soldier"}
        - {<<: *words, text: "If a **friend** is in the way, your piece stays on the cell where it rolled."}
    - height: 22
      group:
        - {art: art/red-star.svg, at: [5.5, 50%], width: 11, height: 11}
        - {<<: *words, text: "On a **red star**, roll again, even if you eliminate a soldier there. A&nbsp;1 is now the way that your piece has just flown."}
    - group:
        - {art: art/strand.svg, at: [5.5, 50%], width: 11, height: 4, fit: cover, colour: soot}
        - {<<: *words, text: "If it flies **off the board**, your piece is eliminated."}

- {rect: khaki, box: [0, 106, 100%, 22], bleed: true}
- &foot
  text: >-
    **An eliminated soldier** goes back to his owner's supply, and may come in again.
    If your **commander** is eliminated, even by your own roll, you lose.
  box: [5, 107, 53, 18]
  size: 8.5
  min_size: 8
  valign: middle
- <<: *foot
  text: >-
    **Two lives (variant).** A commander loses a life if an enemy lands on him, if he flies off the board, or if he rolls an {{ facts.out }}.
    He keeps his cell, and turns from :sun:&nbsp;Sun to :moon:&nbsp;Moon; the second time, he is eliminated. The turn ends. An attacking soldier
    goes back to his supply, and an attacking commander to the cell where he last rolled.
  box: [63, 107, 113, 18]
