"""The HTML tags that a text may hold, and the look that each gives to what is inside it."""

import html
import re
from typing import NamedTuple

from pnp.scene.colours import Colour


class Look(NamedTuple):
    """How some letters differ from the rest of their text."""

    scale: float = 1.0
    rise: float = 0.0  # in ems of the text
    underline: bool = False
    strike: bool = False
    code: bool = False
    colour: Colour | str | None = None  # as it was typed, until the theme has been asked


PLAIN = Look()
RAISED, _LOWERED = Look(0.68, 0.32), Look(0.68, -0.16)

# Each of these starts a new line or a new block.
BLOCKS = frozenset(
    """p div center blockquote details summary figure figcaption section article aside header footer main nav
    h1 h2 h3 h4 h5 h6 ul ol li dl dt dd table caption thead tbody tfoot tr td th colgroup col hr pre html body
    iframe video audio embed canvas""".split()  # noqa: SIM905
)
BOLD, ITALIC = ("b", "strong"), ("i", "em", "cite", "dfn", "var")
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
_ATTRIBUTE = re.compile(rf"([\w:-]+)\s*=\s*({_VALUE})")
# A word after the name is no attribute, so <a name> and <small number> are not tags.
TAG = re.compile(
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
        own = {key.lower(): html.unescape(value.strip("\"'")) for key, value in pairs}
        styles = (part.partition(":") for part in own.get("style", "").split(";"))
        own |= {key.strip().lower(): value.strip() for key, _, value in styles if value}
        return Tag(found["name"].lower(), bool(found["close"]), own)

    @property
    def has_end(self) -> bool:
        return self.name not in _WITHOUT_END

    def is_meant(self, closed: set[str]) -> bool:
        """Alone, `<S>` or `<label>` may be a sign or a blank. Its text closes those in `closed`."""
        is_usual = self.name in ("br", "wbr", "b", "strong", "i", "em")
        return is_usual or self.closes or bool(self.attributes) or self.name in closed

    @property
    def is_bold(self) -> bool:
        return self.name in (*BOLD, "mark") or self.attributes.get("font-weight") in ("bold", "600", "700")

    @property
    def is_italic(self) -> bool:
        return self.name in ITALIC or self.attributes.get("font-style") == "italic"

    def applied(self, look: Look) -> Look:
        lines, scale = (
            self.attributes.get("text-decoration", ""),
            {"small": 5 / 6, "big": 1.2}.get(self.name, 1),
        )
        shift = {"sup": RAISED, "sub": _LOWERED}.get(self.name, PLAIN)
        return Look(
            max(0.4, min(2, look.scale * scale * shift.scale)),
            max(-1, min(1, look.rise + shift.rise * look.scale)),
            look.underline or self.name in ("u", "ins") or "underline" in lines,
            look.strike or self.name in ("s", "del", "strike") or "line-through" in lines,
            look.code or self.name in _CODE,
            self.attributes.get("color") or look.colour,
        )
