# The title, at a size of `points`, in the colour of `letters`.
- {text: "{{ game.title }}", font: display, size: "{{ points }}", leading: 1, capitals: true, tracking: 0.05,
   colour: "{{ letters }}", align: centre, valign: middle}
