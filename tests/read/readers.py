"""The readers that pnp wrote itself, each as a function of any text, with samples and the words that it knows.

Each must return, or raise a Fault. `test_any_input.py` holds them to that, and `benchmarks/fuzz.py` searches further.
"""

import math
import re
import tempfile
from collections.abc import Callable
from contextlib import suppress
from functools import cache
from pathlib import Path
from typing import NamedTuple

import pnp
from pnp.compose.edition import edition_of
from pnp.compose.renderer import new_drawing
from pnp.compose.typesetter import Printed, Typesetter, margin_style
from pnp.diagnostics.findings import Fault, Place
from pnp.geometry import Box
from pnp.geometry.units import SMALLEST_TEXT, Size, parse_length, parse_size
from pnp.read.images.svg import read_svg
from pnp.read.yaml.nodes import parse_yaml
from pnp.scene import Scene
from pnp.scene.colours import BLACK
from pnp.scene.digest import digest
from pnp.write.pdf import pdf_bytes
from pnp.write.svg import svg_bytes

TESTS = Path(__file__).parents[1]
HERE = Place("file")
SHEET = "format: 1\ncomponents:\n  page: {kind: sheet, size: 60x40, layout: layout.yaml}\n"
BOARD = """format: 1
components:
  land: {kind: board, grid: {shape: hex, cell: 12}, map: map.txt, legend: {.: sea, a: {kind: hill, name: A}}}
"""


class Reader(NamedTuple):
    read: Callable[[str], object]
    samples: list[str]
    words: list[str]


def texts(*patterns):
    return [path.read_text(encoding="utf-8") for pattern in patterns for path in sorted(TESTS.glob(pattern))]


def checked(name, files):
    with tempfile.TemporaryDirectory() as folder:
        for file, text in files.items():
            Path(folder, file).write_bytes(text.encode(errors="replace"))
        findings = pnp.check(Path(folder, name)).findings
    assert all(one.line >= 1 and one.file and one.message and one.hint for one in findings)


def written(scene):
    assert b"nan" not in svg_bytes(scene, "", "en").partition(b"base64")[0].partition(b"aria-label")[0]
    return pdf_bytes([scene]), digest(scene)


def read_length(text):
    for parse in (parse_length, parse_size):
        with suppress(ValueError):
            assert all(map(math.isfinite, parse(text)))


@cache
def harbour():
    return edition_of(pnp.load(TESTS / "games/harbour"), "fr")


def read_markup(text):
    box = Box(0, 0, 40, 200)
    paragraph = Typesetter(new_drawing(harbour())).fitted(
        Printed.of(text, HERE), margin_style(), box, SMALLEST_TEXT
    )
    written(Scene.of(Size(40, 200), paragraph.marks(box, "top")))


def read_picture(text):
    written(read_svg(text.encode(errors="replace"), HERE, BLACK, False).scene)


def mutated(text, words, rng):
    """Some words are put in, in the place of others or between them."""
    for _ in range(rng.randint(1, 4)):
        start, end = rng.choice([found.span() for found in re.finditer(r"[\w.%-]+|\W|$", text)])
        text = (
            text[:start] + "".join(rng.choices(words, k=rng.randint(0, 2))) + text[rng.choice((start, end)) :]
        )
    return text


def outcome(name, text):
    with suppress(Fault):
        READERS[name].read(text)


PICTURE = """<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 20 20" width="2cm" height="20mm">
<style>:root { --a: oklch(60% 0.1 20) } .a > rect, #b { fill: var(--a, red); stroke: rgb(0 0 9 / 50%) }</style>
<defs><linearGradient id="g" x2="50%" gradientTransform="rotate(9)"><stop offset="0" stop-color="red"/>
<stop offset="1"/></linearGradient><radialGradient id="r" href="#g" r=".4"/>
<clipPath id="c"><circle r="9" cx="9"/></clipPath><symbol id="s" viewBox="0 0 2 2"><ellipse rx="1" ry="2"/></symbol></defs>
<g class="a" opacity=".5" transform="translate(1 2) scale(2)"><rect width="5" height="4" rx="1" stroke-dasharray="1 2"/></g>
<path id="b" d="M1 1 h5 q1 2 3 4 a3 3 0 0 1 2 2 z" clip-path="url(#c)" style="fill: url(#g); stroke-width: 1pt"/>
<use href="#s" width="4" height="4" fill="url(#r)"/><svg x="3" width="50%"><polygon points="0,0 4,0 2,3"/></svg></svg>"""
NUMBERS = ["0", "-1", "1e-9", "1e999", "99999", "nan", "٣", "²", "50%", ".", ","]
YAML = [
    *NUMBERS,
    *[
        "[",
        "]",
        "{",
        "}",
        ":",
        "-",
        "?",
        "&a",
        "*a",
        "<<:",
        "!!set",
        "|",
        ">",
        "'",
        '"',
        "#",
        "---",
        "%YAML",
        "\\x",
        "\\ud800",
        "\t",
        "\x00",
    ],
    "\n",
    "  ",
    "0.01",
    "300",
    "50%",
    "none",
    "true",
]
MARKUP = [
    *[
        "*",
        "**",
        "_",
        "`",
        "~~",
        "[",
        "]",
        "](",
        ")",
        "![",
        "<",
        ">",
        "</",
        "<b>",
        "</b>",
        "<sup>",
        "<u>",
        "<br>",
        "<li>",
        "<a",
        "href=#a>",
        "<img",
        "src=a>",
        "&#0;",
        "&amp;",
        "\\",
        "\\n",
    ],
    *[
        ":anchor:",
        ":",
        "\xad",
        "\u200b",
        "\u200d",
        "️",
        "́",
        "￼",
        "👍🏽",
        "é",
        "א",
        "漢",
        "'",
        '"',
        ";",
        "-",
        "https://a.b/c",
    ],
    *(
        "<span style='color:red'>",
        "<span style='font-size:30pt'>",
        "<hr>",
        "<small>",
        "\n- ",
        "\n---\n",
        "<font color=x>",
        " ",
        "\n",
        "\t",
    ),
]
MARKDOWN = [
    *MARKUP,
    *[
        "#",
        "##",
        "---",
        "+++",
        "|",
        ">",
        "1.",
        "```",
        "~~~",
        "<!--",
        "-->",
        "{#",
        "#}",
        "{#a}",
        "{{",
        "}}",
        "{%",
        "%}",
        "[^1]",
        "[^1]:",
        "[a]:",
        "[x]",
        "<pre>",
        "</pre>",
    ],
    *[
        "<table>",
        "<tr>",
        "<td>",
        "</table>",
        "<h1>",
        "<div>",
        "<details>",
        "<summary>",
        "<ul>",
        "<ol>",
        "<center>",
        "<hr>",
    ],
    *("<td colspan=9 rowspan=3>", "\n\n", "    "),
]
SVG = [
    *NUMBERS,
    *[
        "none",
        "inherit",
        "url(#b)",
        "url(",
        "var(--a)",
        "currentColor",
        "em",
        '"',
        ";",
        "{",
        "}",
        "(",
        ")",
        "#",
        "matrix(0,0,0,0,0,0)",
    ],
]
RULES = texts("read/rules/*.md", "games/harbour/rules.md")

READERS = {
    "yaml": Reader(lambda text: parse_yaml(HERE, text), texts("games/*/*.yaml"), YAML),
    "lengths": Reader(read_length, ["100% - 6", "9pt + 1,5cm", "63x88mm", "poker"], [*NUMBERS, *"x+-e "]),
    "markup": Reader(read_markup, ["Sell **2** :anchor: *for* <b>5</b>, `a` [b](https://c.org)."], MARKUP),
    "maps": Reader(
        lambda text: checked("", {"game.yaml": BOARD, "map.txt": text}),
        [". a .\n _ a a\n. . _\n"],
        [*"._a# \n\t\0é", "\u0301", "\n\n"],
    ),
    "layouts": Reader(
        lambda text: checked("", {"game.yaml": SHEET, "layout.yaml": text}),
        texts("games/*/ledger.yaml", "read/every-element.yaml"),
        YAML,
    ),
    "svg": Reader(read_picture, [PICTURE], SVG),
    "rulebooks": Reader(lambda text: checked("rules.md", {"rules.md": text}), RULES, MARKDOWN),
    "rules": Reader(
        lambda text: checked("", {"game.yaml": "format: 1\nrules: rules.md", "rules.md": text}),
        RULES,
        MARKDOWN,
    ),
}
