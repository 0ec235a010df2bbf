# Mission control: the turn track, the tide cards, the reserve and the graveyard.
- {rect: plate, bleed: true}
- {use: layouts/stripes.yaml, with: {pitch: 5}, box: [3, 3, 180, 12]}
- {rect: soot, box: [33, 3, 120, 12]}
- {text: "{{ component.name }}", box: [33, 3, 120, 12], font: display, size: 20, capitals: true, tracking: 0.1, colour: hazard,
   align: centre, valign: middle}

- {use: layouts/header.yaml, with: {label: "{{ facts.labels.turn }}"}, box: [3, 17, 180, 7]}
- for: n in range(1, facts.turns + 1)
  with: {special: "{{ n <= 5 or n in facts.reshuffles or n in [facts.first_lift_off, facts.turns] }}"}
  box: ["{{ 3 + (n - 1) % 5 * 36.2 }}", "{{ 25.5 + (n - 1) // 5 * 16.4 }}", 35.2, 15.4]
  group:
    - {rect: '{{ "hazard" if n in [facts.first_lift_off, facts.turns] else "reef" if n in facts.reshuffles else "sand" if special else "white" }}',
       radius: 1, stroke: gunmetal}
    - {text: "{{ n }}", box: [1, 0, 11, 100%], font: display, size: 20, align: centre, valign: middle}
    - {if: not special, icon: chevron-double-right, at: [26, 50%], width: 8, height: 8, colour: steel 45%}
    - &note {if: n == 1, text: "**Land** your ship", inset: [12.5, 1, 1, 1], size: 9.5, min_size: 7, valign: middle}
    - {<<: *note, if: n == 2, text: "**Deploy**, at normal tide"}
    - {<<: *note, if: n == 3, text: "**{{ facts.points.turn_3 }}** :ap:<br>First tide card"}
    - {<<: *note, if: n == 4, text: "**{{ facts.points.turn_4 }}** :ap:"}
    - {<<: *note, if: n == 5, text: "**{{ facts.points.full }}** :ap:<br>from now on"}
    - {<<: *note, if: n in facts.reshuffles, text: "Turn the tide, then **reshuffle**"}
    - {<<: *note, if: n == facts.first_lift_off, text: "**Leave or stay?** Choose in secret"}
    - {<<: *note, if: n == facts.turns, text: "Play, then **lift off**"}

- {use: layouts/header.yaml, with: {label: "{{ facts.labels.tides }}"}, box: [3, 108.5, 180, 7]}
- box: [3, 117, 180, 68]
  gap: 1.3
  row:
    - for: symbol, label in facts.slots | items
      group:
        - {rect: '{{ "reef" if symbol == "waves" else "white" }}', radius: 2.5, stroke: gunmetal}
        - {if: not low_ink, pattern: waves, box: [1, 50, 100% - 2, 16], colour: sea 45%, spacing: 4}
        - {icon: "{{ symbol }}", at: [50%, 20], width: 15, height: 15, colour: sea}
        - {text: "{{ label }}", box: [3, 31, 100% - 6, 13], font: display, size: 12, align: centre, valign: middle}

- {use: layouts/header.yaml, with: {label: "{{ facts.labels.reserve }}"}, box: [3, 187, 107.6, 7]}
- box: [3, 195.5, 107.6, 61.5]
  gap: 1
  row:
    - for: kind in components.figures.items | selectattr("reserve") | list + components.pontoons.items
      group:
        - {rect: white, radius: 1, stroke: gunmetal}
        - {use: layouts/sprite.yaml, with: {sprite: "{{ kind.id }}"}, at: [50%, 22], width: 29, height: 24}
        - {text: "{{ kind.name }} × {{ kind.reserve }}", box: [1, 45, 100% - 2, 7], font: display, size: 12, align: centre, valign: middle}
        - {text: "{{ kind.reserve * 3 // 4 }} with 3 players", box: [1, 52, 100% - 2, 6], size: 8.5, align: centre}
- {use: layouts/header.yaml, with: {label: "{{ facts.labels.graveyard }}"}, box: [112.6, 187, 70.4, 7]}
- box: [112.6, 195.5, 70.4, 61.5]
  group:
    - {rect: sand, radius: 1, stroke: gunmetal}
    - {for: "x, y in [(14, 40), (56, 12), (36, 26)]", if: not low_ink, art: art/plain-crater.svg, at: ["{{ x }}", "{{ y }}"], width: 28, height: 24}
    - {for: "wreck, x, y, turn in [('tank', 19, 16, 150), ('crab', 50, 35, -25)]", art: "art/{{ wreck }}.svg", at: ["{{ x }}", "{{ y }}"],
       width: 27, height: 18, rotate: "{{ turn }}", opacity: 0.4}
    - {text: Destroyed pieces never go back to the reserve., box: [3, 51, 100% - 6, 9], size: 8.5, align: centre, valign: middle}
