# Space `n` of the installations track. Each starting budget is labelled with its number of players.
- with: {start: '{{ n in [facts.budget["3"], facts.budget["4"], facts.budget["5"]] }}'}
  group:
    - {rect: '{{ "green" if n == 0 else "signal" if start else "orange" if n % 5 == 0 else "tar" }}', stroke: paper, stroke_width: 0.5}
    - {text: "{{ n }}", inset: [0, 0, 0, "{{ 4.5 if start or n == 0 else 0 }}"], font: display, size: 15,
       colour: '{{ "tar" if n % 5 == 0 and n and not start else "white" }}', align: centre, valign: middle}
    - if: n == facts.budget["4"]
      text: ":account: 2 or 4"
      <<: &note {box: [0, 100% - 5.7, 100%, 4.6], size: 9, min_size: 9, bold: true, colour: white, align: centre}
    - {for: 'team in ["3", "5"]', if: "n == facts.budget[team]", text: ":account: {{ team }}", <<: *note}
    - {if: n == 0, text: ":trophy:", <<: *note}
