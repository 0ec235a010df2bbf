import random
import re

import pikepdf
import pytest

from pnp.compose.book.flow import Frame, Slab, paginate
from pnp.diagnostics.findings import Place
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


def test_a_statement_that_began_outside_a_paragraph_parts_it(harbour):
    harbour.write("rules.md", "# Title\n\n{% if false %}\nno\n{% else %}\nyes\n{% endif %}\n")
    with pikepdf.open(harbour.build().file("rules")) as pdf, pdf.open_outline() as outline:
        assert [item.title for item in outline.root] == ["Title"]
    assert text_of(harbour.build().pages("rules")[1]).startswith("Title yes")


@pytest.mark.parametrize(
    ("old", "new", "code", "line"),
    [
        ("facts.hand_size", "facts.hand", "bad-expression", 3),
        ("card.qty", "card.qyt", "bad-expression", 14),
        ("{{ card.qty }} |", "{{ card.qty }} | lost |", "bad-value", 14),
        ("cargo:pepper", "cargo:peper", "unknown-piece", 23),
        ("size: 80x40", "size: 80x400", "too-large", 17),
        ("size: 80x40", "size: 400x40", "too-large", 17),
        ("```figure", "```figur", "rules-doubt", 17),
        ("Choose a ship.", "{{ picture('boat') }}", "bad-expression", 7),
        ("Choose a ship.", "1" * 200, "text-overflow", 7),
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
    for number, page in enumerate(paginate(slabs, Frame(Box(0, 0, 180, 250), 1 + seed % 2, 86))):
        spots |= {int(group.marks[0].title): (number, group.transform.e, group.transform.f) for group in page}
    assert list(spots) == list(range(len(slabs)))
    for index, (page, x, y) in spots.items():
        assert y + slabs[index].height <= 250 + 1e-6
        if slabs[index].keep:
            assert spots[index + 1][0] == page
            assert spots[index + 1][1] == x or slabs[index].wide


WORDS = "Sail to the next port, and sell what you can. "


def links_of(kit):
    """For each page, where its links lead: a page's number, or an address."""
    with pikepdf.open(kit.file("rules")) as pdf:
        numbers = {page.objgen: number for number, page in enumerate(pdf.pages, 1)}
        return [
            [
                numbers[link.Dest[0].objgen] if "/Dest" in link else str(link.A.URI)
                for link in page.get("/Annots", [])
            ]
            for page in pdf.pages
        ]


@pytest.mark.parametrize("seed", range(4))
def test_contents_and_references_give_the_page_that_a_heading_is_on(harbour, seed):
    rng, names = random.Random(seed), ["Alpha", "Bravo", "Charlie", "Delta", "Echo", "Foxtrot"]
    chapters = (
        f"# {name}\n\n{name}body {WORDS * rng.randrange(40, 260)} See [it](#{names[-n].lower()})."
        for n, name in enumerate(names)
    )
    harbour.write("rules.md", "\n\n".join(chapters))
    kit = harbour.build()
    pages = [text_of(page) for page in kit.pages("rules")]
    found = [next(number for number, text in enumerate(pages, 1) if f"{name}body" in text) for name in names]
    assert re.findall(r"(\w+) (\d+)", pages[1])[:6] == [
        (name, str(n)) for name, n in zip(names, found, strict=True)
    ]
    assert re.findall(r"\(page (\d+)\)", " ".join(pages)) == [str(found[-n]) for n in range(6)]
    assert links_of(kit)[1][:6] == found
    assert links_of(kit)[-1][-1] == found[1]
    for number, text in enumerate(pages[2:], 3):  # the running head
        chapter = [name for name, start in zip(names, found, strict=True) if start < number][-1]
        assert text.split()[0] in names or {chapter, str(number)} <= set(text.split()[-6:])


def test_a_link_keeps_its_target_in_a_translation(harbour):
    harbour.write(
        "rules.md", "See [](#the-ships) or [errata](https://example.org/a).\n\n---\n\n# The ship's\n"
    )
    entry = 'msgid "See [](#the-ships) or [errata](https://example.org/a)."\nmsgstr "Voir [](#the-ships)."\n'
    harbour.write("locales/fr.po", entry + '\nmsgid "The ship\'s"\nmsgstr "Les navires"\n')
    english = harbour.build(lang="en")
    assert "See page 3 or errata (https://example.org/a)." in english.text("rules")
    assert set(links_of(english)[1]) == {3, "https://example.org/a"}
    assert "Voir page 3." in harbour.build(lang="fr").text("rules")
    harbour.edit("locales/fr.po", "Voir [](#the-ships)", "Voir [](#les-navires)")
    assert ("broken-link", "locales/fr.po", 1) in harbour.findings()


def test_a_link_to_a_heading_that_is_skipped(harbour):
    harbour.write("rules.md", "[](#gone)\n\n{% if false %}\n# Gone\n{% endif %}\n")
    assert harbour.findings() == [("broken-link", "rules.md", 1)]


def test_the_pictured_list_follows_the_components(harbour):
    harbour.write("rules.md", "```components\neach: [ships]\n```\n")
    harbour.edit("game.yaml", "{value: 1, qty: 8}", "{value: 1, qty: 9}")
    text = text_of(harbour.build().pages("rules")[1])
    for words in (
        "Sea chart",
        "Logbook",
        "Cargo cards 20 cards",
        "Coins 12 in all",
        "Tern × 1",
        "Six-sided die × 2",
    ):
        assert words in text
    harbour.edit("rules.md", "ships", "shps")
    assert harbour.findings() == [("unknown-piece", "rules.md", 2)]


def test_one_column_has_lines_that_are_easy_to_follow(harbour):
    harbour.edit("game.yaml", "rules: rules.md", "rules: {file: rules.md, columns: 1}")
    harbour.write("rules.md", WORDS * 30)
    lines = harbour.build().pages("rules")[1].get_textpage().get_text_range().splitlines()
    assert {45 <= len(line) <= 75 for line in lines[:15]} == {True}


def test_a_heading_stays_with_the_wide_figure_under_it(harbour):
    harbour.write(
        "rules.md", f"{WORDS * 40}\n\n## Chart\n\n```figure\nsize: 180x200\ncaption: Wide.\ndraw: []\n```\n"
    )
    assert text_of(harbour.build().pages("rules")[2]).startswith("Chart Wide.")


def test_text_fills_the_hole_that_a_wide_figure_would_leave(harbour):
    figure = "```figure\nsize: 180x200\ncaption: Wide.\ndraw: []\n```"
    harbour.write("rules.md", f"{WORDS * 40}\n\n{figure}\n\nAfter. {WORDS * 80} End.")
    first, second = map(text_of, harbour.build().pages("rules")[1:3])
    assert "After." in first
    assert second.startswith("Wide.")
    assert "End." in second


@pytest.mark.parametrize("link", ["[Errata](@)", "<@>", "@"])
def test_a_long_address_breaks_at_its_joints(harbour, link):
    address = "https://example.org/boardgame/123456/my-great-game/files/second-edition/errata?page=2"
    harbour.write("rules.md", f"See {link.replace('@', address)} first.")
    text = "".join(harbour.build().text("rules").replace("\x02", "-").split())  # a hyphen that ends a line
    assert address in text and "<" not in text


def test_a_broken_line_keeps_the_backslash_that_starts_it(harbour):
    harbour.write("rules.md", "\\*a* b  \nc")
    assert "*a* b" in harbour.build().text("rules")
