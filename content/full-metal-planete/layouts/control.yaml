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
    - {text: "{{ n }}", box: [0.5, 0, 9.5, 100%], font: display, size: 18, align: centre, valign: middle}
    - {if: not special, icon: chevron-double-right, at: [26, 50%], width: 8, height: 8, colour: steel 45%}
    - &note {if: n == 1, text: "**Land** your ship.", inset: [10.5, 0.5, 0.6, 0.5], size: 9, min_size: 8, leading: 1.05, valign: middle}
    - {<<: *note, if: n == 2, text: "**Deploy**. The tide is normal."}
    - {<<: *note, if: n == 3, text: "Turn the first tide card. You have **{{ facts.points.turn_3 }}** :ap:."}
    - {<<: *note, if: n == 4, text: "You have **{{ facts.points.turn_4 }}** action points."}
    - {<<: *note, if: n == 5, text: "You have **{{ facts.points.full }}** :ap: a turn from now on."}
    - {<<: *note, if: n in facts.reshuffles, text: "Turn a tide card. **Shuffle** the other {{ components.tides.total - 1 }}."}
    - {<<: *note, if: n == facts.first_lift_off, text: "Choose in secret to **lift off or stay**."}
    - {<<: *note, if: n == facts.turns, text: "Play, then pay to **lift off**."}

- {use: layouts/header.yaml, with: {label: "{{ facts.labels.tides }}"}, box: [3, 108.5, 180, 7]}
- box: [3, 117, 180, 68]
  gap: 1.3
  row:
    - for: symbol, label in facts.slots | items
      group:
        - {rect: '{{ "reef" if symbol == "waves" else "white" }}', radius: 2.5, stroke: gunmetal}
        - {if: not low_ink, pattern: waves, box: [1, 54, 100% - 2, 12], colour: sea 45%, spacing: 4}
        - {icon: "{{ symbol }}", at: [50%, 15], width: 15, height: 15, colour: sea}
        - {text: "{{ label }}", box: [3, 25, 100% - 6, 11], font: display, size: 12, align: centre, valign: middle}
        - &how {if: symbol == "eye-off", text: "After each shuffle, put {{ facts.set_aside }} cards here, face down.", box: [2.5, 37, 100% - 5, 14], size: 9, align: centre}
        - {<<: *how, if: symbol == "cards", text: "Pile the rest here, face down. A hen lets you see the top card."}
        - {<<: *how, if: symbol == "waves", text: "From turn 3, turn a new card face up here every turn."}
        - {<<: *how, if: symbol == "history", text: "Discard the last turn's card here, face up."}

- {use: layouts/header.yaml, with: {label: "{{ facts.labels.reserve }}"}, box: [3, 187, 107.6, 7]}
- box: [3, 195.5, 107.6, 61.5]
  gap: 1
  row:
    - for: kind in components.figures.items | selectattr("reserve") | list + components.pontoons.items
      group:
        - {rect: white, radius: 1, stroke: gunmetal}
        - {use: layouts/sprite.yaml, with: {sprite: "{{ kind.id }}"}, at: [50%, 22], width: 29, height: 24}
        - {text: "{{ kind.name }} × {{ kind.reserve }}", box: [1, 43, 100% - 2, 7], font: display, size: 12, align: centre, valign: middle}
        - {text: "With 3 players, use only {{ kind.reserve * 3 // 4 }}.", box: [3, 51, 100% - 6, 9], size: 9, align: centre}
- {use: layouts/header.yaml, with: {label: "{{ facts.labels.graveyard }}"}, box: [112.6, 187, 70.4, 7]}
- box: [112.6, 195.5, 70.4, 61.5]
  group:
    - {rect: sand, radius: 1, stroke: gunmetal}
    - {for: "x, y in [(14, 40), (56, 12), (36, 26)]", if: not low_ink, art: art/plain-crater.svg, at: ["{{ x }}", "{{ y }}"], width: 28, height: 24}
    - {for: "wreck, x, y, turn in [('tank', 19, 16, 150), ('crab', 50, 35, -25)]", art: "art/{{ wreck }}.svg", at: ["{{ x }}", "{{ y }}"],
       width: 27, height: 18, rotate: "{{ turn }}", opacity: 0.4}
    - {text: Destroyed pieces never go back to the reserve., box: [3, 51, 100% - 6, 9], size: 8.5, align: centre, valign: middle}
