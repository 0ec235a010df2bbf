# The whole game on one card. The rulebook's quick reference shows it too.
- {rect: paper, bleed: true}
- {rect: olive, box: [0, 0, 100%, 15], bleed: true}
- {use: layouts/title.yaml, box: [4, 2.5, 58, 11], with: {points: 23, letters: paper}}
- {text: Eliminate the enemy commander., box: [66, 2.5, 109, 11], size: 12, bold: true, colour: paper, align: right, valign: middle}

- &heading {text: 1. Take one action, box: [5, 18, 54, 7], font: display, size: 11, colour: rust, valign: middle}
- text: >-
    **Move** one of your pieces one step, to an empty cell.<br><br>Or **bring a soldier in** from your supply:
    step him from one of your trenches to an empty cell.
  box: [5, 26, 52, 29]
  size: 9.5
- {rect: khaki, box: [5, 56, 52, 0.4]}
- {use: layouts/key.yaml, box: [5, 58, 52, 44], with: {points: 9}}

- {<<: *heading, text: 2. Roll for scatter, box: [63, 18, 52, 7]}
- {use: layouts/scatter.yaml, box: [63.5, 26.5, 49, 52.4], with: {points: 17, heading: 0}}
- text: >-
    Roll after every step, except onto a green star. **1** is straight on.<br>On a D8, **{{ facts.stay }}** stays put and
    **{{ facts.out }}** eliminates the piece.
  box: [62, 81.5, 52, 22]
  size: 9.5
  align: centre

- {<<: *heading, text: 3. See where it lands, box: [119, 18, 57, 7]}
- box: [119, 26, 56, 76]
  stack:
    - group:
        - &sign {art: art/crater.svg, box: [0, 2, 11, 11]}
        - &words {text: "**Empty cell, no red star.** The piece stops there.", box: [13.5, 0, 42.5, 100%], size: 9.5, valign: middle}
    - group: [{<<: *sign, art: art/blast.svg}, {<<: *words, text: "**Enemy.** Eliminate it and take its cell."}]
    - group: [{<<: *sign, art: art/rust-soldier.svg}, {<<: *words, text: "**Friend.** Blocked: stay where you rolled."}]
    - group: [{<<: *sign, art: art/red-star.svg}, {<<: *words, text: "**Red star.** Roll again, even after a hit. 1 is the way you just flew."}]
    - group:
        - {art: art/strand.svg, box: [0, 5.5, 11, 4], fit: cover, colour: soot}
        - {<<: *words, text: "**Off the board.** Your piece is eliminated."}

- {rect: khaki, box: [0, 105, 100%, 15], bleed: true}
- text: >-
    **Two lives (variant).** A wounded commander turns from :sun: to :moon:, and the soldier who hit him is removed.
    Flying off the board or rolling an {{ facts.out }} costs a life too. Lose both, and you lose.
  box: [5, 106, 170, 11]
  size: 9.5
  valign: middle
