# A soldier stands in a pale disc, so that he is never taken for a commander.
- {rect: "{{ army }}", bleed: true}
- {circle: "{{ army }}_light", inset: 1.2}
- {inset: 1.2, clip: circle, group: [{art: "art/{{ army }}-soldier.svg", box: [0.2, 0.5, 17.2, 17.2]}]}
- for: x, y in [(2.5, 2.5), (17.5, 2.5), (2.5, 17.5), (17.5, 17.5)]
  icon: "{{ army }}"
  at: ["{{ x }}", "{{ y }}"]
  width: 2.7
  height: 2.7
  colour: paper
