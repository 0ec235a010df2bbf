# What a crab, a barge or a hen carries lies here, off the board.
- {rect: plate, bleed: true}
- {use: layouts/serial.yaml, with: {figure_size: 18}, box: [3, 3, 9, 9]}
- {text: "{{ name }}", box: [13.5, 3, 29.5, 9], font: display, size: 13, capitals: true, valign: middle}
- with: {places: '{{ (components.figures.item(id).room or 1) if id != "barge" else components.barges.item(id).room }}'}
  group:
    - for: n in range(places)
      box: ["{{ 13.25 if places == 1 else 3 + n % 2 * 20.5 }}", "{{ (13.5 if places > 2 else 30) + n // 2 * 16.5 }}", 19.5, 15.5]
      group:
        - {rect: white, radius: 1, stroke: gunmetal}
        - {icon: tray-arrow-down, width: 8, height: 8, colour: steel 45%}
    - {if: places <= 2, use: layouts/sprite.yaml, with: {sprite: "{{ id }}"}, box: [3, 13.5, 40, 15]}
- &says
  if: id == "crab"
  text: Each ore, tank, heap or pontoon that it carries fills one place.
  box: [3, 46.5, 40, 14.5]
  size: 9
  min_size: 8.5
  leading: 1.1
  align: centre
  valign: middle
- {<<: *says, if: id == "barge", text: "A crab or hen fills {{ components.figures.item('crab').bulk }} places, plus its cargo. Any other cargo fills one."}
- {<<: *says, if: id == "hen", text: "It carries one ore, until it unloads it or turns it into a piece."}
