import random
import re

import pikepdf
import pytest

from pnp.compose.flow import Slab, paginate
from pnp.findings import Place
from pnp.geometry import Box
from pnp.scene import Anchor
from tests.support import text_of


def test_a_rulebook_has_a_cover_and_fills_in_its_figures(harbour):
    cover, page = map(text_of, harbour.build().pages("rules"))
    assert cover.startswith("Harbour Race")
    for words in (
        "Deal 5 of the 20 cards to each player.",
        "1. Lay out the chart. 2. Choose a ship.",
        "Tip. Silk pays best.",
        "PEPPER 6 SAFFRON 3 BOLT OF SILK 11",
        "A card and the chart.",
    ):
        assert words in page
    assert page.endswith("2") or " 2 Harbour Race" in page


def test_headings_are_bookmarks(harbour):
    harbour.write("rules.md", "## Before\n\na\n\n# One\n\n## Two\n\nb\n")
    with pikepdf.open(harbour.build().file("rules")) as pdf, pdf.open_outline() as outline:
        assert [(item.title, [child.title for child in item.children]) for item in outline.root] == [
            ("Before", []),
            ("One", ["Two"]),
        ]


def test_a_long_table_loses_no_row_and_repeats_its_header(harbour):
    harbour.write("rules.md", "| Heading |\n|---|\n{% for n in range(150) %}\n| row{{ n }} |\n{% endfor %}\n")
    pages = [text_of(page) for page in harbour.build().pages("rules")[1:]]
    assert re.findall(r"row(\d+)", " ".join(pages)) == [str(n) for n in range(150)]
    assert [page.count("Heading") for page in pages] == [2] * len(pages)


def test_a_printed_value_cannot_change_the_structure(harbour):
    harbour.edit("cargo.csv", "Pepper", "a | b")
    harbour.edit("game.yaml", "hand_size: 5", 'hand_size: "# 5"')
    harbour.edit("rules.md", "Deal {{", "{{")
    text = harbour.build().text("rules")
    assert "A | B 6" in text
    assert "# 5 of the 20" in text


def test_statements_choose_paragraphs_and_parts_of_them(harbour):
    harbour.write(
        "rules.md",
        "{% if false %}\nno\n{% endif %}\n\nA\n{% if true %}\nB\n{% else %}\nC\n{% endif %}\nD {# note #}\n",
    )
    assert text_of(harbour.build().pages("rules")[1]).startswith("A B D ")


@pytest.mark.parametrize(
    ("old", "new", "code", "line"),
    [
        ("facts.hand_size", "facts.hand", "bad-expression", 3),
        ("card.qty", "card.qyt", "bad-expression", 14),
        ("{{ card.qty }} |", "{{ card.qty }} | lost |", "bad-value", 14),
        ("cargo:pepper", "cargo:peper", "unknown-piece", 23),
        ("size: 80x40", "size: 80x400", "too-large", 17),
        ("size: 80x40", "size: 400x40", "too-large", 17),
        ("```figure", "```yaml", "bad-value", 17),
        ("Choose a ship.", "{{ picture('boat') }}", "bad-expression", 7),
        ("Choose a ship.", "x" * 200, "text-overflow", 7),
    ],
)
def test_a_fault_in_the_rules_is_reported_at_its_line(harbour, old, new, code, line):
    harbour.edit("rules.md", old, new)
    assert harbour.findings() == [(code, "rules.md", line)]


def test_the_guide_says_how_to_print_each_file_and_lists_every_piece(harbour):
    text = harbour.build().text("guide")
    assert "harbour-cards-en-a4.pdf On both sides, flipped on the long edge Card, 200 to 300 g 3" in text
    for words in ("A1", "B1", "6 × Pepper", "11 × Bolt of silk", "Fold first", "2 × Six-sided die"):
        assert words in text


@pytest.mark.parametrize("seed", range(60))
def test_pagination_keeps_order_stays_on_the_page_and_strands_no_heading(seed):
    rng, slabs = random.Random(seed), []
    while len(slabs) < 120:
        wide, heading = rng.random() < 0.15, rng.random() < 0.2
        for keep in [True, False] if heading else [False]:
            mark = Anchor(str(len(slabs)))
            slabs.append(
                Slab(
                    rng.uniform(4, 40),
                    (mark,),
                    Place(""),
                    rng.uniform(0, 5),
                    keep,
                    wide and (keep or not heading),
                )
            )
    spots = {}
    for number, page in enumerate(paginate(slabs, Box(0, 0, 180, 250))):
        spots |= {int(group.marks[0].title): (number, group.transform.e, group.transform.f) for group in page}
    assert list(spots) == list(range(len(slabs)))
    for index, (page, x, y) in spots.items():
        assert y + slabs[index].height <= 250 + 1e-6
        if slabs[index].keep:
            assert spots[index + 1][:2] == (page, x)
