"""Prints the booklet on both sides, piles the sheets, folds them, and reads."""

import ctypes
import math
import re
from collections import Counter

import pikepdf
import pypdfium2.raw as raw
import pytest

from tests.support import ink_box, size_of, text_of


def folded(sides):
    """Turned over its short edge, a sheet has its back's left half behind its front's right half."""
    first, second = [], []
    for front, back in zip(sides[::2], sides[1::2], strict=True):  # from the outermost sheet in
        width, height = size_of(front)
        left, right = ((x, 0, width / 2, height) for x in (0, width / 2))
        first += [text_of(front, right), text_of(back, left)]
        second = [text_of(back, right), text_of(front, left), *second]
    return first + second


def sizes(page):
    text, matrix = page.get_textpage(), raw.FS_MATRIX()
    for index in range(text.count_chars()):
        if raw.FPDFText_GetUnicode(text, index) > 32:
            raw.FPDFText_GetMatrix(text, index, ctypes.byref(matrix))
            yield round(raw.FPDFText_GetFontSize(text, index) * math.hypot(matrix.c, matrix.d), 2)


@pytest.mark.parametrize("count", [1, 2, 3, 4, 7, 12])
def test_folded_it_reads_in_order(harbour, count):
    harbour.write("rules.md", "\n\n---\n\n".join(f"leaf{n}" for n in range(count)))
    pages = folded(harbour.build().pages("booklet"))
    assert pages[0].startswith("Harbour Race")
    assert [re.findall(r"leaf(\d+)", page) for page in pages[1 : count + 1]] == [
        [str(n)] for n in range(count)
    ]
    assert pages[count + 1 :] == [""] * (-(count + 1) % 4)


@pytest.mark.parametrize("columns", [1, 2])
@pytest.mark.parametrize("paper", ["a4", "letter"])
def test_its_text_keeps_8_pt_and_clear_of_the_edge(harbour, paper, columns):
    harbour.edit("game.yaml", "rules: rules.md", f"rules: {{file: rules.md, columns: {columns}}}")
    harbour.write("rules.md", "# Long\n\n" + "Sail to the next port, and sell. " * 400)
    kit = harbour.build(paper=paper)
    pages = kit.pages("booklet")
    assert Counter(sizes(pages[1])).most_common(1)[0][0] >= 8
    for page in pages:
        (width, height), (left, top, right, bottom) = size_of(page), ink_box(page)
        assert min(left, top, width - right, height - bottom) >= 4.9
        assert min(sizes(page)) >= 5
    with pikepdf.open(kit.file("booklet")) as pdf:
        assert pdf.Root.ViewerPreferences.Duplex == "/DuplexFlipShortEdge"
