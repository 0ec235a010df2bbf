- gap: "{{ 2.4 if roomy else 1.2 }}"
  stack:
    - &line {text: "**Waste** goes on its own plain or a zone that touches it: {{ facts.waste.black.room }} black or {{ facts.waste.white.room }} white to a hex, unmixed. Never on a plant, nor under a rival prospector unless you have one there too.", height: auto, size: "{{ 10.5 if roomy else 9.5 }}", leading: 1.12}
    - {<<: *line, text: "**Wind** earns {{ facts.peninsula }}&nbsp;C more on the peninsula :flag:. **A dam** below another earns {{ facts.dam }}&nbsp;C plus 1&nbsp;C for each hex between them, {{ components.plants.item('red_hydro_plant').income }}&nbsp;C at most, before rain."}
    - {<<: *line, text: "**A terrorist** destroys the plant he meets and takes prospectors hostage (ransom: {{ facts.ransom }}&nbsp;C). Then he leaves the board."}
    - {<<: *line, text: "**To win** in the last era, start your turn able to bribe every rival plant and still be the richest. After {{ facts.passes }} passes of the deck, finish the round and count cash plus plant costs."}
    # The rulebook has room for two more lines than the aid.
    - {<<: *line, if: roomy, text: "**A new era** brings everyone a prospector, up to {{ facts.prospectors }}. The markers move one column on, and each fuel changes as its curve does."}
    - {<<: *line, if: roomy, text: "**Fate.** On a rise or a fall, your roll picks the marker:"}
    - height: 8
      row:
        - for: marker in components.markers.items
          group: [{icon: "dice-{{ marker.pips }}", box: [1, 1, 6.5, 6.5]}, {piece: "{{ marker }}", box: [8, 0.5, 7.5, 7.5]}]
