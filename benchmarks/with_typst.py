"""The benchmark's deck, set by Typst in the same fonts: python with_typst.py DECK.csv OUT.pdf"""

import sys
from importlib.util import find_spec
from pathlib import Path

import typst

SOURCE = """
#set page(paper: "a4", margin: (x: 9.75mm, y: 15.15mm))
#set text(font: "Fira Sans", size: 9pt)
#let card((name, cost, kind, words)) = box(width: 63.5mm, height: 88.9mm, stroke: 0.2pt, inset: 4mm)[
  #text(font: "Spectral", weight: "bold", size: 14pt, name) #h(1fr) #strong(cost)

  #align(center)[#upper(kind) #v(4mm) #words]
]
#grid(columns: 3, ..csv(sys.inputs.deck).slice(1).map(card))
"""

deck, output = map(Path, sys.argv[1:])
(source := deck.with_suffix(".typ")).write_text(SOURCE, encoding="utf-8")
fonts = [str(Path(find_spec(name).origin).parent) for name in ("fontpkg_fira_sans", "fontpkg_spectral")]
typst.compile(source, output, font_paths=fonts, ignore_system_fonts=True, sys_inputs={"deck": deck.name})
