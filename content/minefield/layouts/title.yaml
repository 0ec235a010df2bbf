# The title as a stencil, of `points` size: a bridge in the `ground` colour runs through its `letters`.
- {text: "{{ game.title }}", font: display, size: "{{ points }}", leading: 1, capitals: true, tracking: 0.05,
   colour: "{{ letters }}", align: centre, valign: middle}
- {rect: "{{ ground }}", at: [50%, 57%], width: 100%, height: "{{ points / 65 }}"}
