"""The HTML tags that a text may hold, and the look that each gives to what is inside it."""

import html
import re
from typing import NamedTuple

from pnp.geometry.units import PT
from pnp.regexes import regex
from pnp.scene import Family
from pnp.scene.colours import Colour


class Look(NamedTuple):
    """How some letters differ from the rest of their text."""

    scale: float = 1.0
    size: float | None = None  # what `scale` is of, if not of the text's own size
    reduction: float = 1.0  # of letters that stay in a line of the usual height, as raised ones do
    rise: float = 0.0  # in ems of the text
    underline: bool = False
    strike: bool = False
    code: bool = False
    # These two are as they were typed, until the theme has been asked.
    colour: Colour | str | None = None
    font: Family | str | None = None
    capitals: bool | None = None
    small_capitals: bool | None = None
    tracking: float | None = None
    features: tuple[str, ...] = ()
    badge: str = ""  # the icon that they stand inside
    badge_colour: Colour | None = None
    halo: Colour | None = None
    stroke: Colour | None = None
    stroke_width: float = 0.15
    align: str = ""  # of a paragraph that has this look throughout

    def raised(self, reduction: float = 0.68, rise: float = 0.32) -> "Look":
        now = self.scale * self.reduction
        return self._replace(
            reduction=max(0.4, self.reduction * reduction), rise=max(-1, min(1, self.rise + rise * now))
        )


PLAIN = Look()
_SIZE = regex(r"([0-9]{1,3}(?:\.[0-9]{1,9})?|\.[0-9]{1,9}) ?(pt|px|mm|r?em|%)")
_MM = {"pt": PT, "px": 0.75 * PT, "mm": 1.0}
_SCALES = {
    "smaller": 5 / 6,
    "larger": 1.2,
    "x-small": 0.625,
    "small": 5 / 6,
    "large": 1.125,
    "x-large": 1.5,
    "xx-large": 2,
    **dict(zip("1234567", (0.625, 0.8125, 1, 1.125, 1.5, 2, 3), strict=True)),  # of <font size>
    "-2": 0.625,
    "-1": 0.8125,
    "+1": 1.125,
    "+2": 1.5,
    "+3": 2,
}
_FIGURES = {
    "lining-nums": "lnum",
    "oldstyle-nums": "onum",
    "tabular-nums": "tnum",
    "proportional-nums": "pnum",
    "diagonal-fractions": "frac",
    "slashed-zero": "zero",
}
_FEATURE = regex(r"""["']([a-z0-9]{4})["']( +(?:0|off))?""")

# Each of these starts a new line or a new block.
BLOCKS = frozenset(
    """p div center blockquote details summary figure figcaption section article aside header footer main nav
    h1 h2 h3 h4 h5 h6 ul ol li dl dt dd table caption thead tbody tfoot tr td th colgroup col hr pre html body
    iframe video audio embed canvas""".split()  # noqa: SIM905
)
BOLD, ITALIC = ("b", "strong"), ("i", "em", "cite", "dfn", "var")
_HEAVY = ("bold", "bolder", "600", "700", "800", "900")
_CODE = ("code", "kbd", "tt", "samp")
_WITHOUT_END = ("br", "wbr", "hr", "img", "input", "source", "track", "link", "meta", "col")
_OTHERS = (
    "a u ins s del strike sup sub small big mark span font abbr q time label picture ruby rt rp bdi bdo nobr"
)
_KNOWN = "|".join(sorted({*BLOCKS, *BOLD, *ITALIC, *_CODE, *_WITHOUT_END, *_OTHERS.split()}))
_FLAG = (
    r"(?:allowfullscreen|open|checked|disabled|controls|markdown|reversed|nowrap)\b|(?=[^<>]{0,200}=)[\w-]++"
)
_VALUE = r"""(?:"[^"<>]*"|'[^'<>]*'|[^\s"'<>`]+)"""
_ATTRIBUTE = regex(rf"([\w:-]+)\s*=\s*({_VALUE})")
# A word after the name is no attribute, so <a name> and <small number> are not tags.
TAG = regex(
    rf"<(?P<close>/?)(?P<name>{_KNOWN})"
    rf"(?P<attributes>(?:[\s,;]++(?:[\w:-]++\s*+=\s*+(?>{_VALUE})|{_FLAG}))*+)[\s;]*+/?>",
    re.IGNORECASE,
)


class Tag(NamedTuple):
    name: str
    closes: bool
    attributes: dict[str, str]  # with those of its `style`

    @staticmethod
    def of(found: re.Match[str]) -> "Tag":
        pairs = _ATTRIBUTE.findall(found["attributes"].removesuffix("/"))
        own = {
            key.lower(): html.unescape(value[1:-1] if value[0] in "\"'" else value) for key, value in pairs
        }
        styles = (part.partition(":") for part in own.get("style", "").split(";"))
        own |= {key.strip().lower(): value.strip() for key, _, value in styles if value}
        return Tag(found["name"].lower(), bool(found["close"]), own)

    @property
    def has_end(self) -> bool:
        return self.name not in _WITHOUT_END

    def is_meant(self, closed: set[str]) -> bool:
        """Alone, `<S>` or `<label>` may be a sign or a blank. Its text closes those in `closed`."""
        is_usual = self.name in ("br", "wbr", "hr", "b", "strong", "i", "em")
        return is_usual or self.closes or bool(self.attributes) or self.name in closed

    @property
    def is_bold(self) -> bool:
        return self.name in (*BOLD, "mark") or self.attributes.get("font-weight") in _HEAVY

    @property
    def is_italic(self) -> bool:
        return self.name in ITALIC or self.attributes.get("font-style") == "italic"

    def applied(self, look: Look) -> Look:
        own = self.attributes
        lines = own.get("text-decoration", "")
        variants = " ".join(own[key] for key in own if "font-variant" in key)
        features = [_FIGURES[word] for word in variants.split() if word in _FIGURES]
        features += [
            "-" * bool(off) + tag for tag, off in _FEATURE.findall(own.get("font-feature-settings", ""))
        ]
        look = self._sized(look)._replace(
            underline=look.underline or self.name in ("u", "ins") or "underline" in lines,
            strike=look.strike or self.name in ("s", "del", "strike") or "line-through" in lines,
            code=look.code or self.name in _CODE,
            colour=own.get("color") or look.colour,
            font=own.get("font-family") or own.get("face") or look.font,
            capitals=own.get("text-transform") == "uppercase" or look.capitals,
            small_capitals="small-caps" in variants or look.small_capitals,
            features=(*look.features, *features),
        )
        return (
            look.raised() if self.name == "sup" else look.raised(rise=-0.16) if self.name == "sub" else look
        )

    def _sized(self, look: Look) -> Look:
        text = self.attributes.get("size" if self.name == "font" else "font-size", "").lower()
        factor = _SCALES.get(text or {"small": "smaller", "big": "larger"}.get(self.name, ""), 1)
        if found := _SIZE.fullmatch(text):
            if found[2] in _MM:
                return look._replace(size=float(found[1]) * _MM[found[2]] or None, scale=1.0)
            factor = float(found[1]) / (100 if found[2] == "%" else 1)
        return look._replace(scale=max(0.4, min(4, look.scale * factor)))
