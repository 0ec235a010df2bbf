format: 1
reading: 2
title: Stillsun
players: 2

theme:
  palette: {ink: "#221620", cream: "#fff3d6", gold: "#f6cf6e", noon: "#8f2a10", dusk: "#6e2266", night: "#164a80"}
  fonts: {display: Marcellus, body: Spectral}
  icons: {noon: white-balance-sunny, dusk: leaf, night: moon-waning-crescent}
  styles:
    title: {font: display, size: 12, colour: cream, align: centre, valign: middle, narrow: 0.75, keywords: false}
    label: {font: Fira Sans Medium, size: 6.5, colour: cream, valign: middle, keywords: false}
    figure: {font: Spectral Bold, size: 16, features: lnum, align: centre, valign: middle}
    rules: {size: 8, min_size: 7, leading: 1.12, paragraph_gap: 0.6, valign: middle, features: lnum}
    flavour: {italic: true, colour: "#54424e"}
    hint: {italic: true}
    cost: {badge: '{{ "circle-outline" if low_ink else "circle" }}', badge_colour: gold, colour: ink, font: Fira Sans, bold: true}
  keywords:
    Blaze: {bold: true, colour: noon, icon: fire}
    Watch: {bold: true, colour: dusk, icon: eye}
    Soar: {bold: true, colour: night, icon: feather}

facts:
  copies: {common: 3, uncommon: 2, rare: 1}
  stars: {common: 1, uncommon: 2, rare: 3}

with:
  realm: "{{ faction | lower }}"

components:
  cards:
    kind: deck
    name: Stillsun cards
    size: poker
    items: {file: cards.csv, quantity: "{{ facts.copies[rarity] }}"}
    layout: 'layouts/{{ "place" if type == "Place" else "card" }}.yaml'
    orientation: '{{ "landscape" if type == "Place" else "portrait" }}'
    back: layouts/back.yaml
    expect: {total: 19, by: {faction: {Noon: 6, Dusk: 7, Night: 6}}}
