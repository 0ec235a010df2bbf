# How fast lava flows in each zone. Takes the text's `size`.
- gap: 1.5
  row:
    - for: zone, speed in facts.lava | items
      group:
        - {rect: "{{ zone }}_light", radius: 1}
        - {text: ':{{ zone }}: {{ plural(speed, "**{n}** space", "**{n}** spaces") }}', size: "{{ size }}", align: centre, valign: middle}
