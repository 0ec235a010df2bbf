"""Outlines as a TrueType file: those of a game's own font, of a variable one, or of letters with marks.

The font may have CFF outlines or be variable. HarfBuzz reads them all, so the file is made from the
outlines that were measured.
"""

import io
from collections.abc import Sequence
from typing import Any

from fontTools.fontBuilder import FontBuilder
from fontTools.pens.cu2quPen import Cu2QuPen
from fontTools.pens.ttGlyphPen import TTGlyphPen

from pnp.geometry import Outline
from pnp.text.fonts import Font

_EM = 2000
_CONSTANT_DATE = 3_600_000_000  # seconds from 1904, so that the same input gives the same bytes


def truetype(font: Font, shapes: Sequence[tuple[Outline, float]]) -> bytes:
    """Each has its advance. They are numbered from 1, in the order given."""
    file, builder = font.file, FontBuilder(_EM)
    named = {".notdef": ((), 0.0)} | {f"g{number}": shape for number, shape in enumerate(shapes, 1)}
    glyphs = {name: _glyph(outline) for name, (outline, _) in named.items()}
    builder.setupGlyphOrder(list(glyphs))
    builder.setupCharacterMap({})
    builder.setupGlyf(glyphs)
    advances = {name: max(0, round(advance * _EM)) for name, (_, advance) in named.items()}
    metrics = {name: (advances[name], getattr(glyph, "xMin", 0)) for name, glyph in glyphs.items()}
    builder.setupHorizontalMetrics(metrics)
    builder.setupHorizontalHeader(ascent=_EM, descent=-_EM // 4)
    builder.setupNameTable({"familyName": file.name, "styleName": "Regular", "psName": file.name})
    capitals = round(font.cap_height * _EM)
    builder.setupOS2(fsType=0, sTypoAscender=_EM, sTypoDescender=-_EM // 4, sCapHeight=capitals)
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
