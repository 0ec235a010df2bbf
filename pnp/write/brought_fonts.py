"""A game's own font, as a small TrueType file that holds the characters of one document.

ReportLab refuses CFF outlines, and gives a variable font its default weight. HarfBuzz reads them all, so
the file is made from the outlines that were measured.
"""

import io
from collections.abc import Collection
from typing import Any

from fontTools.fontBuilder import FontBuilder
from fontTools.pens.cu2quPen import Cu2QuPen
from fontTools.pens.ttGlyphPen import TTGlyphPen

from pnp.geometry import Outline
from pnp.scene import FontFile
from pnp.text.fonts import font_of

_EM = 2000
_CONSTANT_DATE = 3_600_000_000  # seconds from 1904, so that the same input gives the same bytes


def truetype(file: FontFile, characters: Collection[str]) -> bytes:
    font, builder = font_of(file), FontBuilder(_EM)
    names = {char: f"u{ord(char):05X}" for char in sorted({" ", *characters})}
    glyphs = {".notdef": _glyph(()), **{name: _glyph(font.outline(char)) for char, name in names.items()}}
    builder.setupGlyphOrder(list(glyphs))
    builder.setupCharacterMap({ord(char): name for char, name in names.items()})
    builder.setupGlyf(glyphs)
    advances = {".notdef": 0, **{name: round(font.advance(char) * _EM) for char, name in names.items()}}
    builder.setupHorizontalMetrics(
        {name: (advances[name], getattr(glyph, "xMin", 0)) for name, glyph in glyphs.items()}
    )
    builder.setupHorizontalHeader(ascent=_EM, descent=-_EM // 4)
    builder.setupNameTable({"familyName": file.name, "styleName": "Regular", "psName": file.name})
    builder.setupOS2(
        fsType=0, sTypoAscender=_EM, sTypoDescender=-_EM // 4, sCapHeight=round(font.cap_height * _EM)
    )
    builder.setupPost(keepGlyphNames=False)
    builder.updateHead(created=_CONSTANT_DATE, modified=_CONSTANT_DATE)
    builder.font.recalcTimestamp = False
    builder.save(buffer := io.BytesIO())
    return buffer.getvalue()


def _glyph(outline: Outline) -> Any:
    quadratic = TTGlyphPen(None)
    pen = Cu2QuPen(quadratic, max_err=0.5)
    draw = {"M": pen.moveTo, "L": pen.lineTo, "C": pen.curveTo, "Z": pen.closePath}
    for verb, numbers in outline:
        draw[verb](*((x * _EM, -y * _EM) for x, y in zip(numbers[::2], numbers[1::2], strict=True)))
    return quadratic.glyph()
