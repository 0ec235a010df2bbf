# A piece in a figure: a `kind` on a `hex`, with the marker of its `owner`, if it has one.
- &marker
  if: owner and kind not in ["ship", "barge"]
  piece: "markers:{{ owner }}_marker"
  at: ["{{ hex.x }}", '{{ hex.y + (19.1 if kind == "barge" else 0) }}']
  width: 22.05
  height: 19.1
- {if: kind == "ship", piece: ships, at: ["{{ hex.x }}", "{{ hex.y - 4.78 }}"], width: 55.14, height: 47.75}
- {if: kind == "barge", piece: barges, at: ["{{ hex.x }}", "{{ hex.y + 9.55 }}"], width: 22.05, height: 38.2}
- {if: kind == "pontoon", piece: pontoons, at: "{{ hex }}", width: 22.05, height: 19.1}
- {if: kind == "turret", piece: turrets, at: "{{ hex }}", width: 13.9, height: 13.9}
- {if: kind == "ore", piece: ore, at: "{{ hex }}", width: 13.9, height: 13.9}
- {if: kind in components.figures.values("id"), piece: "figures:{{ kind }}", at: "{{ hex }}", width: 13.9, height: 12.4}
- {<<: *marker, if: 'owner and kind in ["ship", "barge"]'}
