format: 1
reading: 2
title: Quincebrook
subtitle: Workshops of the valley

theme:
  palette:
    ink: "#3d2415"
    paper: "#f8ecd0"
    parchment: "#e9cf9c"
    gold: "#f0cd7e"
    accent: "#25524f"
    # A colour for each district's ribbon, and one for its sky.
    field: "#4a7030"
    field_sky: "#7db7cc"
    wild: "#2f5f80"
    wild_sky: "#7f9fcc"
    town: "#9c3826"
    town_sky: "#e59f80"
  fonts: {display: Spectral Bold, body: Spectral}
  # Each SVG in this folder is an icon, by its file's name.
  icons: [art/icons]
  styles:
    centred: {align: centre, valign: middle}
    title: {style: centred, font: display, colour: paper, size: 14}

# Every layout sees these values.
with:
  tint: "{{ district | lower }}"
  margin: 4

components:
  workshops:
    kind: deck
    name: Workshop cards
    size: euro
    items: workshops.csv
    layout: layouts/card.yaml
    back: layouts/back.yaml
    expect:
      total: 18
      by: {District: {Field: 6, Wild: 6, Town: 6}}
