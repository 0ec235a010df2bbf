"""Fonts: their widths, kerning and outlines, and the families that come with pnp."""

from functools import cache, lru_cache
from importlib.util import find_spec
from pathlib import Path
from typing import NamedTuple

import uharfbuzz as hb

from pnp.geometry import Outline, Segment
from pnp.scene import Family, FontFile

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

# One glyph for each character, so that text read back from a PDF is the text that was set.
_KERNING_ONLY = dict.fromkeys(("liga", "clig", "calt", "rlig", "ccmp", "locl", "rclt"), False)


class Measure(NamedTuple):
    """A word's width in ems, and the kerning after each character in thousandths of an em."""

    width: float
    kerns: tuple[int, ...]


class Font:
    def __init__(self, file: FontFile) -> None:
        self.file = file
        source = file.source
        face = hb.Face(hb.Blob(source) if isinstance(source, bytes) else hb.Blob.from_file_path(str(source)))
        self._font = hb.Font(face)
        self._font.set_variations(dict(file.axes))
        self._em: int = face.upem
        self._known: set[str] = set()
        capital = self._font.get_nominal_glyph(ord("H"))
        self.cap_height: float = (
            self._font.get_glyph_extents(capital).y_bearing / self._em
            if capital and self._font.get_glyph_extents(capital)
            else 0.7
        )
        self.measure = lru_cache(maxsize=65536)(self._measure)
        self.advance = cache(self._advance)
        self.outline = cache(self._outline)

    def has(self, text: str) -> bool:
        """Whether it draws each of these characters. Some fonts have empty glyphs."""
        if not self._known.issuperset(text):
            mapped = (char for char in text if char.isprintable() and self._font.get_nominal_glyph(ord(char)))
            self._known.update(char for char in mapped if char == " " or self.outline(char))
        return self._known.issuperset(text)

    def _advance(self, char: str) -> float:
        if not self._font.get_nominal_glyph(ord(char)):
            return 0.25  # a font of symbols may have no space
        return float(self._font.get_glyph_h_advance(self._font.get_nominal_glyph(ord(char))) / self._em)

    def _measure(self, word: str) -> Measure:
        buffer = hb.Buffer()
        buffer.add_str(word)
        buffer.guess_segment_properties()
        hb.shape(self._font, buffer, _KERNING_ONLY)
        plain = [self.advance(char) for char in word]
        shaped = [position.x_advance / self._em for position in buffer.glyph_positions]
        if len(shaped) != len(plain) or not self.has(word):
            shaped = plain
        kerns = tuple(round((kerned - alone) * 1000) for kerned, alone in zip(shaped, plain, strict=True))
        return Measure(sum(plain) + sum(kerns) / 1000, kerns)

    def _outline(self, char: str) -> Outline:
        """A character's shape, one em high, with its baseline at y = 0."""
        pen = _Pen(self._em)
        if glyph := self._font.get_nominal_glyph(ord(char)):
            self._font.draw_glyph_with_pen(glyph, pen)
        return tuple(pen.segments)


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
    return FontFile(path.stem, path)


@cache
def bundled_family(name: str) -> Family:
    """One that has no bold or italic gives its regular for them."""
    package, prefix, *weights = FAMILIES[name]
    upright = [packaged(package, f"files/{prefix}-{weight}.ttf") for weight in weights]
    slanted = [
        packaged(package, f"files/{prefix}-{weight.removeprefix('Regular')}Italic.ttf") for weight in weights
    ]
    return Family(name, (*upright, *(slanted if Path(str(slanted[0].source)).is_file() else upright)))


@cache
def family_font(family: Family, bold: bool = False, italic: bool = False) -> Font:
    return font_of(family.styles[bold + 2 * italic])


FALLBACK = bundled_family("Fira Sans")  # it has Latin, Greek and Cyrillic
