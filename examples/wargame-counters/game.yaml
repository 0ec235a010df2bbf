format: 1
reading: 2
title: The Tessary Crossings
subtitle: The Halvane League against the Crown of Dremmark

theme:
  palette:
    ink: "#1c1e20"
    paper: "#f3eedc"
    accent: "#9e2b25"
    # Each side has a colour for its counters, and a paler one for its symbols.
    league: "#8fb1cb"
    league_symbol: "#d3e2ec"
    crown: "#cfae66"
    crown_symbol: "#f0e0b0"
    # The formations' stripes and the markers' rims.
    scarlet: "#9e2b25"
    pine: "#2c5e3f"
    cobalt: "#23457a"
    plum: "#5e3260"
    slate: "#3a4148"
  fonts: {display: Fira Sans Heavy, body: Fira Sans Medium}
  styles:
    label: {align: centre, valign: middle, size: 5.5}
    # Tabular figures keep the factors in line from one counter to the next.
    factors: {style: label, font: display, size: 13, features: [tnum, lnum]}
    rim: {font: display, size: 7.5, colour: paper, capitals: true, tracking: 0.08}

components:
  units:
    kind: tokens
    name: Unit counters
    size: 19mm
    items: units.csv
    layout: [{use: layouts/counter.yaml}]
    back: [{use: layouts/counter.yaml, with: {reduced: true}}]
    expect:
      total: 32
      by: {Side: {League: 16, Crown: 16}}
  markers:
    kind: tokens
    name: Round markers
    shape: circle
    size: 25mm
    items: markers.csv
    layout: layouts/marker.yaml
    expect: {total: 12}
