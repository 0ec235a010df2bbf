"""Scripts whose letters join, change places or run from right to left, which the text engine cannot set."""

import re
import unicodedata
from typing import NamedTuple

# Hebrew to Tibetan and Myanmar; the scripts of South-East Asia and Mongolia; presentation forms; old ones.
_SHAPED = re.compile(
    "[\u0590-\u109f\u1700-\u18af\u1900-\u1aaf\u1b00-\u1c4f\ua800-\uaaff\ufb1d-\ufdff\ufe70-\ufefc"
    "\U00010800-\U00011fff\U0001e800-\U0001eeff]"
)


class Script(NamedTuple):
    name: str
    char: str


def unsupported_script(text: str) -> Script | None:
    if not (found := _SHAPED.search(text)):
        return None
    return Script(unicodedata.name(found[0], "unknown").split()[0].capitalize(), found[0])
