# A piece in a figure: a `kind` on a `hex`, with the marker of its `owner`, if it has one.
- {if: kind == "ship", piece: ships, at: ["{{ hex.x }}", "{{ hex.y - 4.78 }}"], width: 55.14, height: 47.75}
- {if: kind == "barge", piece: barges, at: ["{{ hex.x }}", "{{ hex.y + 9.55 }}"], width: 22.05, height: 38.2}
- {if: kind == "pontoon", piece: pontoons, at: "{{ hex }}", width: 22.05, height: 19.1}
- {if: kind == "turret", piece: turrets, at: "{{ hex }}", width: 13.9, height: 13.9}
- {if: kind == "ore", piece: ore, at: "{{ hex }}", width: 11, height: 11}
- {if: kind in components.figures.values("id"), piece: "figures:{{ kind }}", at: "{{ hex }}", width: 13.9, height: 13.9}
# Half a marker shows, as when it is folded.
- if: owner
  piece: "markers:{{ owner }}_marker"
  crop: [0, 0, 10, 4.5]
  at: ["{{ hex.x }}", '{{ hex.y + (0 if kind == "ship" else 26 if kind == "barge" else 4.7) }}']
  width: 10
  height: 4.5
