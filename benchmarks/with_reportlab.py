"""The benchmark's deck, by a bare script: python with_reportlab.py DECK.csv OUT.pdf"""

import csv
import sys
from importlib.util import find_spec
from pathlib import Path

from reportlab.lib.units import mm
from reportlab.lib.utils import simpleSplit
from reportlab.pdfbase import pdfmetrics
from reportlab.pdfbase.ttfonts import TTFont
from reportlab.pdfgen.canvas import Canvas

font = Path(find_spec("fontpkg_fira_sans").origin).parent / "files/FiraSans-Regular.ttf"
pdfmetrics.registerFont(TTFont("Fira", font))
canvas = Canvas(sys.argv[2])
with Path(sys.argv[1]).open(encoding="utf-8") as file:
    for index, (name, cost, kind, words) in enumerate(list(csv.reader(file))[1:]):
        if index and index % 9 == 0:
            canvas.showPage()
        x, y = (9.75 + index % 3 * 63.5) * mm, (193 - index % 9 // 3 * 88.9) * mm
        canvas.rect(x, y, 63.5 * mm, 88.9 * mm)
        text = canvas.beginText(x + 4 * mm, y + 80 * mm)
        text.setFont("Fira", 9)
        text.textLines([f"{cost} {name}", kind.upper(), *simpleSplit(words, "Fira", 9, 55 * mm)])
        canvas.drawText(text)
canvas.save()
