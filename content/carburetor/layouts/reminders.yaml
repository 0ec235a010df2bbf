# The back of the aid, which is also the foot of the rulebook's last page.
- box: [0, 0, 47%, 100%]
  gap: 1.7
  stack:
    - &heading {text: Actions, height: 7, valign: bottom, font: display, size: 12, capitals: true, tracking: 0.08, colour: sepia}
    - &line {text: "A prospector acts on the hex where he stands.", height: auto, size: 9.5, leading: 1.16}
    - {<<: *line, text: "**Move** to a neighbouring land hex with no terrorist."}
    - {<<: *line, text: "**Build** a plant, and pay its cost. The hex must have the right terrain, and no plant, mine, well or waste."}
    - {<<: *line, text: "**Demolish** a plant of yours, at the table's price."}
    - {<<: *line, text: "**Clean** away all the hex's waste, for {{ facts.waste.black.clean }}&nbsp;C if it is black or {{ facts.waste.white.clean }}&nbsp;C if it is white."}
    - {<<: *line, text: "**Work** a mine or a well. Each time, every pellet of its fuel costs you {{ facts.discount }}&nbsp;C less this turn."}
    - {<<: *line, text: "**Bribe** a rival's plant: pay the bank {{ facts.bribe }} times its cost. The plant and its fuel become yours. Mark it with your owner token."}
    - {<<: *line, text: "**Kidnap** a rival's prospector: pay the bank {{ facts.kidnap }}&nbsp;C. He goes back to his owner's supply."}
    - {<<: *heading, text: Terrorists}
    - {<<: *line, text: "A terrorist never steps into deep water. He destroys any plant that he meets, and takes any prospectors hostage. After an attack, he leaves the board. If you start a turn with nobody on the island, one of your hostages returns free."}
- box: [50%, 0, 50%, 100%]
  gap: 1.7
  stack:
    - {<<: *heading, text: Waste}
    - {<<: *line, text: "Put a burnt pellet in its plant's plain, or in a zone that touches that plain. A hex holds {{ facts.waste.black.room }} black or {{ facts.waste.white.room }} white pellets, never a mix; when it is full, swap them for a waste token. The hex must have no plant, and no rival prospector unless one of yours is there too."}
    - {<<: *heading, text: A new era}
    - {<<: *line, text: "**1.** Starting with whoever drew the card, each player who has fewer than {{ facts.prospectors }} prospectors puts a new one on a land hex with no terrorist."}
    - {<<: *line, text: "**2.** Move all the markers one column to the right. Then move each fuel's marker up or down by the number under that column."}
    - {<<: *heading, text: Winning}
    - {<<: *line, text: "In the last era, you win if, at the start of your turn, you could bribe every rival plant and still have more money than any rival."}
    - {<<: *line, text: "Otherwise, once the era card is drawn in the last era, play out the deck and finish the round. Add the cost of your plants to your money: the highest total wins."}
