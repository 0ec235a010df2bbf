"""Shaped words as the codes of a composite font, with a map from each code back to its text."""

import hashlib
import re
from collections.abc import Iterator, Sequence
from functools import cache
from itertools import repeat
from typing import NamedTuple

import uharfbuzz as hb

from pnp.scene import FontFile, Glyph, Shaped
from pnp.text.fonts import Font, font_of

_ESCAPES = str.maketrans({"\\": "\\\\", "(": "\\(", ")": "\\)", "\r": "\\r", "\n": "\\n"})
_EMPTY = re.compile(r"(?<=[\d[])\(\)")  # with such a string in a list, Chrome's viewer loses its last move
_UNUSED_TABLES = (b"GSUB", b"GPOS", b"GDEF", b"STAT", b"gasp", b"fvar", b"gvar", b"avar", b"HVAR", b"MVAR")
_CMAP = """/CIDInit /ProcSet findresource begin 12 dict begin begincmap
/CIDSystemInfo << /Registry (Adobe) /Ordering (UCS) /Supplement 0 >> def
/CMapName /Adobe-Identity-UCS def /CMapType 2 def
1 begincodespacerange <0000> <FFFF> endcodespacerange
{}endcmap CMapName currentdict /CMap defineresource pop end end"""


def _utf16(text: str) -> str:
    return text.encode("utf-16-be").hex()


class Embedded(NamedTuple):
    name: str
    file: bytes  # TrueType
    glyphs: bytes  # the glyph of each code, in two bytes
    widths: list[float]  # from code 1, in thousandths of an em
    to_unicode: bytes


class FontCodes(dict[Shaped, str]):
    """What stands for each word between `[(` and `)] TJ`. A glyph has a code for each text that it means."""

    def __init__(self, file: FontFile, name: str) -> None:
        self.name = name
        self.font = font_of(file)
        self._shown = cache(self._glyph)
        self._odd: set[Glyph] = set()  # a reader would have to guess where these come in the text
        self._codes: dict[tuple[int, str], int] = {}

    def operators(self, words: Sequence[Shaped]) -> str:
        """The PDF itself is to add the first word's tracking after each glyph."""
        tracking = words[0].tracking
        codes = map(self._word, words, repeat(tracking)) if tracking else map(self.__getitem__, words)
        shown = f"[({''.join(codes)})] TJ"
        return _EMPTY.sub(" ", shown) if self._odd else shown

    def __missing__(self, word: Shaped) -> str:
        return self.setdefault(word, self._word(word, 0))

    def _word(self, word: Shaped, tracking: float) -> str:
        shown = "".join(map(self._shown, word.glyphs, repeat(tracking)))
        if self._odd and not self._odd.isdisjoint(word.glyphs):
            return f")] TJ /Span <</ActualText <feff{_utf16(word.text)}>>> BDC [({shown})] TJ EMC [("
        return shown

    def _glyph(self, glyph: Glyph, tracking: float) -> str:
        code = self._codes.setdefault((glyph.id, glyph.text), len(self._codes) + 1)
        self._odd.update([glyph] if glyph.x or glyph.y or not glyph.text else [])
        shown = f"{chr(code >> 8)}{chr(code & 255)}".translate(_ESCAPES)
        if glyph.x:
            shown = f"){-glyph.x * 1000:.1f}({shown}"
        if back := round((self.font.advance(glyph.id) + tracking + glyph.x - glyph.advance) * 1000, 1):
            shown += f"){back:g}("
        return f")] TJ {-glyph.y:.4f} Ts [({shown})] TJ 0 Ts [(" if glyph.y else shown

    def embedded(self) -> Embedded:
        used = sorted({glyph for glyph, _ in self._codes})
        file, numbers = _subset(self.font, used)
        tag = "".join(chr(65 + byte % 26) for byte in hashlib.sha256(repr(used).encode()).digest()[:6])
        return Embedded(
            f"{tag}+{self.font.file.name}",
            file,
            bytes(2) + b"".join(numbers[glyph].to_bytes(2) for glyph, _ in self._codes),
            [round(self.font.advance(glyph) * 1000, 2) for glyph, _ in self._codes],
            _CMAP.format("".join(self._meanings())).encode(),
        )

    def _meanings(self) -> Iterator[str]:
        lines = [f"<{code:04x}> <{_utf16(text)}>\n" for (_, text), code in self._codes.items() if text]
        for start in range(0, len(lines), 100):  # the most that one section may hold
            section = lines[start : start + 100]
            yield f"{len(section)} beginbfchar\n{''.join(section)}endbfchar\n"


def _subset(font: Font, used: Sequence[int]) -> tuple[bytes, dict[int, int]]:
    """A file with only these glyphs, and the number that each has in it."""
    if isinstance(font.file.source, bytes) or font.file.axes:
        from pnp.write.pdf.truetype import truetype

        return truetype(font.file, used), {glyph: number for number, glyph in enumerate(used, 1)}
    wanted = hb.SubsetInput()
    wanted.glyph_set.update(hb.Set(used))
    wanted.drop_table_tag_set.update(hb.Set(map(int.from_bytes, _UNUSED_TABLES)))
    wanted.flags = hb.SubsetFlags.NO_HINTING | hb.SubsetFlags.NO_LAYOUT_CLOSURE
    plan = hb.SubsetPlan(font.face, wanted)
    return plan.execute().blob.data, dict(plan.old_to_new_glyph_mapping.items())
