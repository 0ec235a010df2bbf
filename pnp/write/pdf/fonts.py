"""Shaped words as the codes of a composite font, with a map from each code back to its text."""

import hashlib
import unicodedata
from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import cache
from itertools import accumulate, repeat
from typing import NamedTuple

import uharfbuzz as hb

from pnp.geometry import Outline, shift, transformed
from pnp.scene import FontFile, Glyph, Shaped
from pnp.text.fonts import Font, font_of

_ESCAPES = str.maketrans({"\\": "\\\\", "(": "\\(", ")": "\\)", "\r": "\\r", "\n": "\\n"})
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


class Letter(NamedTuple):
    """One shape of the embedded font: a glyph, or a letter with its marks. Lengths are in ems."""

    parts: tuple[tuple[int, float, float], ...]  # each glyph, and where it stands
    advance: float


class FontCodes(dict[Shaped, str]):
    """What stands for each word between `[(` and `)] TJ`. A shape has a code for each text that it means.

    A letter and its marks are embedded as one shape, so that no reader has to guess at their order.
    """

    def __init__(self, file: FontFile, name: str) -> None:
        self.name = name
        self.font = font_of(file)
        self._shown, self._tracked = cache(self._glyph), cache(self._word)
        self._codes: dict[tuple[Letter, str], int] = {}

    def operators(self, words: Sequence[Shaped]) -> str:
        """The PDF itself is to add the first word's tracking after each glyph."""
        tracking = words[0].tracking
        codes = map(self._tracked, words, repeat(tracking)) if tracking else map(self.__getitem__, words)
        return f"[({''.join(codes)})] TJ"

    def __missing__(self, word: Shaped) -> str:
        return self.setdefault(word, self._word(word, 0))

    def _word(self, word: Shaped, tracking: float) -> str:
        if word.text.isascii() and all(shown := list(map(self._shown, word.glyphs, repeat(tracking)))):
            return "".join(shown)
        if not word.is_rtl:
            return "".join(self._cluster(some, tracking) for some in _clusters(word.glyphs))
        # Readers turn such a line round character by character, those of a ligature included.
        letters = reversed(_clusters(word.glyphs[::-1]))
        turned = ([replace(glyph, text=glyph.text[::-1]) for glyph in reversed(some)] for some in letters)
        return "".join(self._cluster(some, tracking) for some in turned)

    def _glyph(self, glyph: Glyph, tracking: float) -> str:
        """Nothing, unless it is a letter by itself."""
        if glyph.x or glyph.y or not glyph.text:
            return ""
        shown = self._code(Letter(((glyph.id, 0, 0),), advance := self.font.advance(glyph.id)), glyph.text)
        back = round((advance + tracking - glyph.advance) * 1000, 1)
        return f"{shown}){back:g}(" if back else shown

    def _cluster(self, glyphs: Sequence[Glyph], tracking: float) -> str:
        if len(glyphs) == 1 and (shown := self._shown(glyphs[0], tracking)):
            return shown
        *pens, end = accumulate((glyph.advance for glyph in glyphs), initial=0.0)
        parts = tuple((one.id, round(pen + one.x, 4), one.y) for one, pen in zip(glyphs, pens, strict=True))
        return self._code(Letter(parts, round(end - tracking, 5)), "".join(glyph.text for glyph in glyphs))

    def _code(self, letter: Letter, text: str) -> str:
        code = self._codes.setdefault((letter, text), len(self._codes) + 1)
        return f"{chr(code >> 8)}{chr(code & 255)}".translate(_ESCAPES)

    def embedded(self) -> Embedded:
        used = sorted({letter for letter, _ in self._codes})
        file, numbers = _subset(self.font, used)
        tag = "".join(chr(65 + byte % 26) for byte in hashlib.sha256(repr(used).encode()).digest()[:6])
        return Embedded(
            f"{tag}+{self.font.file.name}",
            file,
            bytes(2) + b"".join(numbers[letter].to_bytes(2) for letter, _ in self._codes),
            [round(letter.advance * 1000, 2) for letter, _ in self._codes],
            _CMAP.format("".join(self._meanings())).encode(),
        )

    def _meanings(self) -> Iterator[str]:
        lines = [f"<{code:04x}> <{_utf16(text)}>\n" for (_, text), code in self._codes.items() if text]
        for start in range(0, len(lines), 100):  # the most that one section may hold
            section = lines[start : start + 100]
            yield f"{len(section)} beginbfchar\n{''.join(section)}endbfchar\n"


def _clusters(glyphs: Sequence[Glyph]) -> list[list[Glyph]]:
    """A mark, or a glyph that stands for no text of its own, goes with the one before it."""
    found: list[list[Glyph]] = []
    for glyph in glyphs:
        is_letter = glyph.text and unicodedata.category(glyph.text[0])[0] != "M"
        if not found or (is_letter and any(one.text for one in found[-1])):
            found.append([])
        found[-1].append(glyph)
    return found


def _subset(font: Font, used: Sequence[Letter]) -> tuple[bytes, dict[Letter, int]]:
    """A file with only these shapes, and the number that each has in it."""
    source, ids = font.file.source, {letter: letter.parts[0][0] for letter in used}
    is_composed = any(letter != (((glyph, 0, 0),), font.advance(glyph)) for letter, glyph in ids.items())
    if is_composed or isinstance(source, bytes) or font.file.axes or source.endswith(".otf"):
        from pnp.write.pdf.truetype import truetype

        shapes = [(_outline(font, letter), letter.advance) for letter in used]
        return truetype(font, shapes), {letter: number for number, letter in enumerate(used, 1)}
    wanted = hb.SubsetInput()
    wanted.glyph_set.update(hb.Set(set(ids.values())))
    wanted.drop_table_tag_set.update(hb.Set(map(int.from_bytes, _UNUSED_TABLES)))
    wanted.flags = hb.SubsetFlags.NO_HINTING | hb.SubsetFlags.NO_LAYOUT_CLOSURE
    plan = hb.SubsetPlan(font.face, wanted)
    numbers = dict(plan.old_to_new_glyph_mapping.items())
    return plan.execute().blob.data, {letter: numbers[glyph] for letter, glyph in ids.items()}


def _outline(font: Font, letter: Letter) -> Outline:
    return tuple(
        part for glyph, x, y in letter.parts for part in transformed(font.outline(glyph), shift(x, y))
    )
