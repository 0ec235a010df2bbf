# One space of a track. `n` is its number, and `marked` says whether it stands out.
- {rect: '{{ "accent" if marked else "paper" if n % 5 == 0 else "white" }}', stroke: ink, stroke_width: 0.25}
- {text: "{{ n }}", inset: 0.6, size: 12, min_size: 5, bold: "{{ marked or n % 5 == 0 }}",
   colour: '{{ "white" if marked else "ink" }}', align: centre, valign: middle}
