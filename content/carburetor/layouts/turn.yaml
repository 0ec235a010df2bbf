# The turn and the actions, for the aid and the rulebook's last page.
- gap: 1.9
  stack:
    - &heading {text: Your turn, height: auto, font: display, size: 12, capitals: true, tracking: 0.08, colour: sepia}
    - &line {text: "**1. Roll** the die, once for the turn.", height: auto, size: 10, leading: 1.12}
    - {<<: *line, text: "**2. Move a terrorist** that way."}
    - {<<: *line, text: "**3. Draw** a fate card."}
    - {<<: *line, text: "**4. Produce:** take income, dump waste."}
    - {<<: *line, text: "**5. Act:** {{ facts.actions }} actions a prospector."}
    - {<<: *line, text: "**6. Buy** fuel, one pellet a plant. You may hire a prospector for {{ facts.hire }}&nbsp;C."}
    - {rect: none, height: 1}
    - {<<: *heading, text: Actions}
    - {<<: *line, text: "**Move** one hex, never into the sea."}
    - {<<: *line, text: "**Build** on a hex with no plant, mine, well or waste."}
    - {<<: *line, text: "**Demolish** a plant of yours."}
    - {<<: *line, text: "**Clean** a hex: {{ facts.waste.black.clean }}&nbsp;C if black, {{ facts.waste.white.clean }}&nbsp;C if white."}
    - {<<: *line, text: "**Work** a mine or well: its fuel costs {{ facts.discount }}&nbsp;C less this turn."}
    - {<<: *line, text: "**Bribe** a rival's plant."}
    - {<<: *line, text: "**Kidnap** a rival's prospector: {{ facts.kidnap }}&nbsp;C."}
