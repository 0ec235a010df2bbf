- {rect: plate, bleed: true}
- {if: not low_ink, art: "art/{{ id }}.svg", inset: 1}
- {if: low_ink, polygon: white, points: 6, inset: 1, stroke: soot}
- {if: id == "saved_cube", text: "+{{ facts.points.cube }}", inset: 1, font: display, size: 14, colour: soot, halo: white,
   align: centre, valign: middle}
- {if: id == "turn_cube", icon: timer-sand, inset: 3.4, colour: soot}
