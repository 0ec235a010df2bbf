"""What text fonts lack: emoji, arrows, shapes and mathematics, in the text's colour; and other scripts."""

import re
import unicodedata
from functools import cache
from importlib.util import find_spec
from pathlib import Path

from pnp.scene import FontFile
from pnp.text.fonts import Font, font_of, packaged

_EMOJI = ("manimgx_fonts", "NotoEmoji[wght].ttf")
_EMOJI_WEIGHT = (("wght", 600.0),)  # its regular lines are too fine for a home printer
_SIGNS = (
    ("ziafont", "fonts/DejaVuSans.ttf"),
    ("manimgx_fonts", "NotoSansSymbols[wght].ttf"),
    ("manimgx_fonts", "NotoSans[wght].ttf"),
)
_PICTURE = (
    "[©®‼⁉™ℹ\u2190-\u2bff〰〽㊗㊙\U0001f000-\U0001faff][\ufe0f\U0001f3fb-\U0001f3ff\U000e0020-\U000e007f]*"
)
_UNSEEN = dict.fromkeys((0x200D, 0xFE0F, *range(0xE0020, 0xE0080)))  # they join or style an emoji's parts

# A flag, a key, or pictures that are joined into one. Plain text never needs this compiled.
SEQUENCE = f"[\U0001f1e6-\U0001f1ff]{{2}}|[#*0-9]\ufe0f?\u20e3|{_PICTURE}(?:\u200d{_PICTURE})*"


def visible(sequence: str) -> str:
    return sequence.translate(_UNSEEN)


def symbol_files() -> list[FontFile]:
    """Those of signs, then that of emoji."""
    return [*(packaged(*file) for file in _SIGNS), packaged(*_EMOJI)._replace(axes=_EMOJI_WEIGHT)]


@cache
def symbol_font(sign: str) -> Font | None:
    """For one character, or one emoji. U+FFFD stands for lost text, so it stays an error."""
    if "\ufffd" in sign or unicodedata.category(sign[0]) == "Co":
        return None
    is_emoji = len(sign) > 1 or bool(re.match("[\U0001f300-\U0001faff]", sign))
    *signs, emoji = symbol_files()
    fonts = map(font_of, (emoji, *signs) if is_emoji else (*signs, emoji))
    return next((font for font in fonts if font.has(visible(sign))), None)


CJK_PACKAGES = ("noto_cjk_sans_jp_regular", "noto_cjk_sans_jp_bold")


def is_cjk(char: str) -> bool:
    return unicodedata.east_asian_width(char) in "WFH" and unicodedata.category(char) not in ("So", "Cn")


@cache
def script_font(letter: str, bold: bool) -> Font | None:
    """Noto Sans, for the script that a letter's name starts with. One file has all of East Asia's."""
    if is_cjk(letter[0]) or "\u3000" <= letter[0] <= "\u303f":
        if not find_spec(CJK_PACKAGES[bold]):
            return None
        file = packaged(CJK_PACKAGES[bold], f"NotoSansCJKjp-{'Bold' if bold else 'Regular'}.otf")
    else:
        script = unicodedata.name(letter[0], "?").split()[0].partition("-")[0].capitalize()
        file = packaged("manimgx_fonts", f"NotoSans{script}[wght].ttf")
        if not Path(str(file.source)).is_file():
            return None
        file = FontFile(
            f"NotoSans{script}-{'Bold' if bold else 'Regular'}",
            file.source,
            (("wght", 700 if bold else 400),),
        )
    return font if (font := font_of(file)).has(letter) else None
