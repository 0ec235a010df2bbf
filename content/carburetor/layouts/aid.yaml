# The front of the aid, which is also the top of the rulebook's last page.
- box: [0, 0.5, 56.5, 100% - 0.5]
  gap: 2.3
  stack:
    - {text: Your turn, height: auto, font: display, size: 12, capitals: true, tracking: 0.08, colour: sepia}
    - &line {text: "**1. Roll** the die. This one roll serves for steps 2 and 3.", height: auto, size: 10, leading: 1.1}
    - {<<: *line, text: "**2. Move one terrorist** one hex, in the wind vane's direction for your roll. If there is none, skip this step."}
    - {<<: *line, text: "**3. Draw** a fate card, and obey it."}
    - {<<: *line, text: "**4. Produce.** Take the income of your plants. A plant that needs fuel pays only if you move its pellet to a hex, as waste."}
    - {<<: *line, text: "**5. Act.** Each of your prospectors may take {{ facts.actions }} actions."}
    - {<<: *line, text: "**6. Buy** fuel for your empty plants if you wish: one pellet each, at the price that its marker shows. You may also hire a prospector for {{ facts.hire }}&nbsp;C, or ransom a hostage for {{ facts.ransom }}&nbsp;C."}
    - {<<: *line, text: "**7. Pass** the die to your left."}
- {use: layouts/plant-table.yaml, box: [60, 0.5, 100% - 60, 54]}
- {<<: *line, text: "All sums are in C. Add the value of a plant's weather marker to its income, which never falls below 0. A wind plant earns {{ facts.peninsula }}&nbsp;C more on the peninsula :flag:. A dam (a hydro plant) below another earns {{ facts.dam }}&nbsp;C, plus {{ facts.dam_gap }}&nbsp;C for each river hex between them, up to {{ components.plants.item('red_hydro_plant').income }}&nbsp;C; then add the rain.", box: [60, 56, 100% - 60, 21], height: 100%, size: 9.5}
- {use: layouts/vane.yaml, box: [60, 100% - 36, 35, 35], with: {points: 13}}
- {<<: *line, text: "**The wind vane** gives a terrorist's direction. Its 1 points to the top of the island.", box: [98, 100% - 36, 100% - 98, 11], height: 100%, size: 9.5}
- {<<: *line, text: "**If a fate card moves a marker without naming it**, your roll picks the marker:", box: [98, 100% - 24, 100% - 98, 9], height: 100%, size: 9.5}
- box: [98, 100% - 14.5, 100% - 98, 13.5]
  row:
    - for: marker in components.markers.items
      group: [{icon: "dice-{{ marker.pips }}", box: [0, 0, 100%, 5.8]}, {piece: "{{ marker }}", box: [0, 6, 100%, 7.5]}]
