# A soldier stands in a pale disc, so that he is never taken for a commander.
- if: not low_ink
  group:
    - {rect: "{{ army }}", bleed: true}
    - {circle: "{{ army }}_light", inset: 1.2}
    - {inset: 1.2, clip: circle, group: [{art: "art/{{ army }}-soldier.svg", box: [0.2, 0.5, 17.2, 17.2]}]}
    - for: x, y in [(2.5, 2.5), (17.5, 2.5), (2.5, 17.5), (17.5, 17.5)]
      icon: "{{ army }}"
      at: ["{{ x }}", "{{ y }}"]
      width: 2.7
      height: 2.7
      colour: paper
# In low ink he is a head over one large emblem, and only a commander has a frame.
- if: low_ink
  group:
    - {box: [2.25, 1.6, 15.5, 12], clip: {rect: none}, group: [{art: "art/{{ army }}-soldier.svg", box: [0, 0, 15.5, 15.5]}]}
    - {line: [[5, 13.6], [15.5, 13.6]], stroke: soot}
    - {icon: "{{ army }}", at: [10, 16.3], width: 4.2, height: 4.2}
