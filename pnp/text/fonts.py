"""Fonts: their glyphs and outlines, and the families that come with pnp."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from functools import cache, cached_property, lru_cache
from importlib.util import find_spec
from itertools import zip_longest
from operator import attrgetter
from pathlib import Path

import uharfbuzz as hb

from pnp.geometry import Outline, Segment
from pnp.scene import Family, FontFile, Glyph, Shaped

# Each family's package, file prefix, and the styles that serve as regular and bold.
FAMILIES = {
    "Fira Sans": ("fontpkg_fira_sans", "FiraSans", "Regular", "SemiBold"),
    "Fira Sans Medium": ("fontpkg_fira_sans", "FiraSans", "Medium", "Bold"),
    "Fira Sans Heavy": ("fontpkg_fira_sans", "FiraSans", "Black", "Black"),
    "Spectral": ("fontpkg_spectral", "Spectral", "Regular", "Bold"),
    "Spectral Bold": ("fontpkg_spectral", "Spectral", "Bold", "ExtraBold"),
    "Marcellus": ("fontpkg_marcellus", "Marcellus", "Regular", "Regular"),
    "Alfa Slab One": ("fontpkg_alfa_slab_one", "AlfaSlabOne", "Regular", "Regular"),
}

_LIGATURES = dict.fromkeys(("liga", "clig", "calt"), False)  # switched off where letters are kept apart
_BY_CHARACTER = hb.BufferClusterLevel.MONOTONE_CHARACTERS
_ID, _POSITION, _ADVANCE = map(attrgetter, ("codepoint", "position", "advance"))
_NO_GLYPH = 0.25  # ems; a font of symbols may have no space


class Font:
    def __init__(self, file: FontFile) -> None:
        self.file = file
        source = file.source
        self.face = hb.Face(hb.Blob(source) if isinstance(source, bytes) else hb.Blob.from_file_path(source))
        self._font = hb.Font(self.face)
        self._font.set_variations(dict(file.axes))
        self._em: int = self.face.upem
        self._known: set[str] = set()
        capital = self._font.get_glyph_extents(self.glyph("H")) if self.glyph("H") else None
        self.cap_height: float = capital.y_bearing / self._em if capital else 0.7
        self.shaped = lru_cache(maxsize=65536)(self._shaped)
        self.shaped_in_context = lru_cache(maxsize=65536)(self._in_context)
        self._placed = cache(self._glyph_at)
        self.advance = cache(self._advance)
        self.outline = cache(self._outline)

    def glyph(self, char: str) -> int:
        """Its usual one; or 0."""
        return self._font.get_nominal_glyph(ord(char)) or 0

    def glyph_named(self, name: str) -> int:
        """Or 0."""
        return self._font.get_glyph_from_name(name) or 0

    @cached_property
    def features(self) -> set[str]:
        scripts = ((table, range(len(self.face.get_table_script_tags(table)))) for table in ("GSUB", "GPOS"))
        return {
            tag
            for table, some in scripts
            for at in some
            for tag in self.face.get_language_feature_tags(table, at)
        }

    def has(self, text: str) -> bool:
        """Whether it draws each of these characters. Some fonts have empty glyphs."""
        if not self._known.issuperset(text):
            mapped = (char for char in text if char.isprintable() and self.glyph(char))
            self._known.update(char for char in mapped if char == " " or self.outline(self.glyph(char)))
        return self._known.issuperset(text)

    def _advance(self, glyph: int) -> float:
        return self._font.get_glyph_h_advance(glyph) / self._em if glyph else _NO_GLYPH

    def _shaped(
        self,
        word: str,
        language: str,
        tracking: float = 0,
        ligatures: bool = True,
        features: tuple[str, ...] = (),
    ) -> Shaped:
        """`tracking` is added after each letter, in ems."""
        buffer = hb.Buffer()
        buffer.add_str(word)
        buffer.language = language
        buffer.guess_segment_properties()
        buffer.cluster_level = _BY_CHARACTER
        switches = None if ligatures and not tracking else _LIGATURES
        if features:
            switches = (switches or {}) | _switches(features)
        hb.shape(self._font, buffer, switches)
        infos = buffer.glyph_infos
        texts: Iterable[str] = word
        if len(infos) != len(word) or not word.isascii():
            starts = [info.cluster for info in infos]
            texts = map(word.__getitem__, map(slice, starts, [*starts[1:], None]))
        glyphs = tuple(map(self._placed, map(_ID, infos), texts, map(_POSITION, buffer.glyph_positions)))
        if tracking:
            glyphs = tuple(_tracked(glyphs, tracking))
        return Shaped(word, glyphs, sum(map(_ADVANCE, glyphs)), tracking, features)

    def _in_context(
        self, word: str, start: int, end: int, language: str, is_rtl: bool, features: tuple[str, ...]
    ) -> Shaped:
        """A part of a word, in a script whose letters depend on those round them."""
        buffer = hb.Buffer()
        buffer.add_codepoints(list(map(ord, word)), start, end - start)
        buffer.language, buffer.direction = language, "rtl" if is_rtl else "ltr"
        buffer.guess_segment_properties()
        hb.shape(self._font, buffer, _switches(features))
        infos, order = buffer.glyph_infos, -1 if is_rtl else 1
        starts = [info.cluster for info in infos[::order]]
        firsts = sorted({*starts, end})
        texts = dict(zip(firsts, map(word.__getitem__, map(slice, firsts, firsts[1:])), strict=False))
        # A cluster's first glyph stands for all of it.
        own = [texts.pop(first, "") for first in starts][::order]
        glyphs = tuple(map(self._placed, map(_ID, infos), own, map(_POSITION, buffer.glyph_positions)))
        return Shaped(word[start:end], glyphs, sum(map(_ADVANCE, glyphs)), 0, features, is_rtl)

    def _glyph_at(self, glyph: int, text: str, position: tuple[int, int, int, int]) -> Glyph:
        x, y, advance, _ = (units / self._em for units in position)
        return Glyph(glyph, text, advance if glyph else _NO_GLYPH, x, -y)

    def _outline(self, glyph: int) -> Outline:
        """One em high, with its baseline at y = 0."""
        pen = _Pen(self._em)
        if glyph:
            self._font.draw_glyph_with_pen(glyph, pen)
        return tuple(pen.segments)


def _switches(features: Iterable[str]) -> dict[str, bool]:
    """A feature is switched off by a - before its tag."""
    return {tag[-4:]: tag[0] != "-" for tag in features}


def _tracked(glyphs: Sequence[Glyph], tracking: float) -> Iterator[Glyph]:
    """The room comes after a letter's accents, which take none, so that they stay on it."""
    for glyph, following in zip_longest(glyphs, glyphs[1:]):
        accented = following and not following.advance
        yield glyph if accented else _widened(glyph, tracking)


@lru_cache(maxsize=4096)
def _widened(glyph: Glyph, tracking: float) -> Glyph:
    return replace(glyph, advance=glyph.advance + tracking)


class _Pen:
    """Collects a glyph's contours, through the method names that HarfBuzz calls."""

    def __init__(self, em: int) -> None:
        self.em = em
        self.segments: list[Segment] = []

    def _scaled(self, *points: tuple[float, float]) -> tuple[float, ...]:
        return tuple(number for x, y in points for number in (x / self.em, -y / self.em))

    def moveTo(self, point: tuple[float, float]) -> None:  # noqa: N802
        self.segments.append(("M", self._scaled(point)))

    def lineTo(self, point: tuple[float, float]) -> None:  # noqa: N802
        self.segments.append(("L", self._scaled(point)))

    def curveTo(self, *points: tuple[float, float]) -> None:  # noqa: N802
        self.segments.append(("C", self._scaled(*points)))

    def qCurveTo(self, *points: tuple[float, float]) -> None:  # noqa: N802
        x0, y0 = self.segments[-1][1][-2:]
        x, y, x1, y1 = self._scaled(*points)
        handles = ((x0 + 2 * x) / 3, (y0 + 2 * y) / 3, (x1 + 2 * x) / 3, (y1 + 2 * y) / 3)
        self.segments.append(("C", (*handles, x1, y1)))

    def closePath(self) -> None:  # noqa: N802
        self.segments.append(("Z", ()))


@cache
def font_of(file: FontFile) -> Font:
    return Font(file)


def packaged(package: str, relative: str) -> FontFile:
    spec = find_spec(package)
    if spec is None or spec.origin is None:
        raise ModuleNotFoundError(f"the font package {package} is not installed")
    path = Path(spec.origin).parent / relative
    return FontFile(path.stem, str(path))


@cache
def bundled_family(name: str) -> Family:
    """One that has no bold or italic gives its regular for them."""
    package, prefix, *weights = FAMILIES[name]
    upright = [packaged(package, f"files/{prefix}-{weight}.ttf") for weight in weights]
    stems = (weight.removeprefix("Regular") for weight in weights)
    slanted = [packaged(package, f"files/{prefix}-{stem}Italic.ttf") for stem in stems]
    return Family(name, (*upright, *(slanted if Path(str(slanted[0].source)).is_file() else upright)))


@cache
def family_font(family: Family, bold: bool = False, italic: bool = False) -> Font:
    return font_of(family.styles[bold + 2 * italic])


FALLBACK = bundled_family("Fira Sans")  # it has Latin, Greek and Cyrillic
_CODE = packaged("fontpkg_fira_code", "files/FiraCode[wght].ttf")
_CODE_STYLES = tuple(
    FontFile(f"FiraCode-{weight}", _CODE.source, (("wght", weight),)) for weight in (400, 600)
)
MONOSPACE = Family("Fira Code", _CODE_STYLES * 2)
