- {rect: plate, bleed: true}
- {art: "art/{{ id }}.svg", inset: 1}
- {if: id == "saved_cube", text: "+{{ facts.points.cube }}", inset: 1, font: display, size: 14, colour: soot, halo: white,
   align: centre, valign: middle}
- {if: id == "turn_cube", icon: timer-sand, inset: 3.4, colour: soot}
