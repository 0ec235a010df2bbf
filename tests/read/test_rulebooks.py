"""Whatever GitHub shows for a rulebook prints sensibly: alone, and as a game's rules."""

import csv
import shutil
from pathlib import Path

import pikepdf
import pytest
from click.testing import CliRunner

import pnp
from pnp.cli import main
from pnp.compose.edition import edition_of
from pnp.compose.proof import compose
from pnp.scene import Glyphs, Image, Shape
from tests.compose.test_books import links_of
from tests.support import Folder, built, marks_in, png

RULES = Path(__file__).parent / "rules"
LINES = (RULES / "expected.tsv").read_text(encoding="utf-8").splitlines()
CASES = {case["file"]: case for case in csv.DictReader(LINES, delimiter="\t", quoting=csv.QUOTE_NONE)}


@pytest.fixture(params=["alone", "in a game"])
def book(request, tmp_path):
    """Makes rules of a text, and gives what to build."""

    def make(text, name="rules.md"):
        folder = Folder(tmp_path / "book")
        folder.write(name, text)
        folder.write("a.png", png("red"))
        if request.param == "alone":
            return folder.path / name
        folder.write("game.yaml", f"format: 1\nrules: {{file: {name}, hyphens: false}}\ncover: none\n")
        return folder.path

    return make


def words(path):
    return built(path, path.parent / "build").text("rules")


def marks(path, kind):
    game = pnp.load(path)
    pages = compose(edition_of(game, game.language)).rules
    return [mark for page in pages for mark in marks_in(page.content) if isinstance(mark, kind)]


def serious(path):
    return [
        (one.code, one.line)
        for one in pnp.check(path).findings
        if one.severity != "note" and one.code != "unused-art"
    ]


@pytest.mark.parametrize("name", CASES)
def test_a_rulebook_as_people_write_it(book, tmp_path, name):
    shutil.copytree(RULES, tmp_path / "book")
    text = words(book((RULES / name).read_bytes(), name))
    assert [part for part in CASES[name]["printed (separated by |)"].split("|") if part not in text] == []
    assert [part for part in CASES[name]["not printed"].split("|") if part in text] == []


@pytest.mark.parametrize(
    ("typed", "printed"),
    [
        ("Say <your name> to <a player>, then <S>.", "Say <your name> to <a player>, then <S>."),
        (
            '<div align="center">\n\n**Go** <kbd>Esc</kbd> <span class="a_b" id=c>now</span>\n\n</div>',
            "Go Esc now",
        ),
        ("<center><small>Fine\n\nprint</small></center>", "Fine print"),
        ("<style>\n\np {color: red}\n</style>\n<script>go()</script>Stop", "Stop"),
        ("<ol start=3><li>One<ul><li>Two</ul><li><p>Three</p></ol>", "3. One Two 4. Three"),
        ("<dl><dt>Gale<dd>A wind</dl>", "Gale A wind"),
        ("<table>\n<tr><td>\n\n- One\n- Two\n\n</td><td>Three", "• One • Two Three"),
        ("| A |\n|---|\n| <ul><li>b</li><li>c</li></ul> |", "A • b • c"),
        ("<pre>\n* a &lt; b\n\n  <b>c</b>\n</pre>", "* a < b c"),
        ("See [it][x] and [x].\n\n[X]: https://a.org", "See it (https://a.org) and x (https://a.org)."),
        (
            "a[^b] c[^a]\n\n[^a]: Last\n    words.\n[^b]: First.\n[^c]: Spare.",
            "a1 c2 1. First. 2. Last words. 3. Spare.",
        ),
        ("> [!WARNING]\n> Reefs.", "Warning. Reefs."),
        ("Win :tada: :+1:", "Win 🎉 👍"),
        ("`<b>` and `<!-- a -->` and `[a][x]`\n\n[x]: #a", "<b> and <!-- a --> and [a][x]"),
        ("```\n<!-- a -->\n{% if b %}\n{# c #}\n```", "<!-- a --> {% if b %} {# c #}"),
        ("1. ```\n   a\n   ```\n2.\n3. c", "1. a 2. 3. c"),
        (
            '<a name="x"></a>Here. Go [there](#x) or <a href="#y">on</a>.\n\n## On {#y}',
            "Here. Go there (page 1) or on (page 1). On",
        ),
        ("> " + "Sail on. " * 900, "Sail on. " * 20),
    ],
    ids=lambda text: text[:24],
)
def test_markdown_and_html_lose_no_text_and_print_no_tag(book, typed, printed):
    path = book(typed)
    assert (words(path).replace(" ", "").startswith(printed.replace(" ", "")), serious(path)) == (True, []), (
        words(path)
    )


def test_a_diagram_keeps_its_columns(book):
    runs = {run.text: run for run in marks(book("```\nii   W\n♔│m  E\n     S\n```"), Glyphs)}
    assert runs["W"].x == runs["E"].x == runs["S"].x == pytest.approx(runs["ii"].x + 2.5 * runs["ii"].width)


def test_cells_that_span_keep_the_others_in_their_columns(book):
    table = "<table><tr><td rowspan=2>A<td>B<td>C<tr><td>D<td>E<tr><td colspan=2>F<td>G</table>"
    at = {run.text: run.x for run in marks(book(table), Glyphs)}
    assert (at["A"], at["B"], at["C"], at["C"]) == (at["F"], at["D"], at["E"], at["G"])


def test_letters_are_raised_lowered_struck_and_coloured(book):
    path = book('a<sup>b</sup> c<sub>d</sub> ~~gone~~ <font color="#c00000">red</font>')
    runs = {run.text.strip(): run for run in marks(path, Glyphs)}
    assert (runs["b"].y < runs["a"].y < runs["d"].y, runs["b"].size < runs["a"].size) == (True, True)
    assert runs["red"].colour.hex == "#c00000"
    assert pytest.approx((runs["gone"].x, runs["gone"].width)) in [
        shape.extent[::2] for shape in marks(path, Shape)
    ]


@pytest.mark.parametrize(
    "typed",
    [
        "- Pay ![a](a.png)",
        "| A |\n|-|\n| ![a](./a.png?raw=true) |",
        "# <img src=a.png width=40> Pay",
        "![a][p]\n\n[p]: /a.png",
    ],
)
def test_a_picture_prints_wherever_it_stands(book, typed):
    assert (len(marks(book(typed), Image)), serious(book(typed))) == (1, [])


def test_a_comment_that_takes_in_a_chapter_is_reported(harbour):
    harbour.write("rules.md", "Deal. {#todo\n\n# Sailing\n\nMove. {# check #}\n\n<!-- # Later\n# Storms\n-->")
    assert [(one.code, one.line) for one in harbour.check()] == [("rules-doubt", 1), ("left-out", 7)]


def test_in_a_game_jinja_runs_in_code_and_dashes_break_the_page(harbour):
    harbour.write("rules.md", "---\nNote: deal `{{ facts.hand_size }}`\n\n---\nSail.")
    assert [
        page.get_textpage().get_text_range().split()[:3] for page in harbour.build().pages("rules")[1:]
    ] == [
        ["Note:", "deal", "5"],
        ["Sail.", "Harbour", "Race"],
    ]


def test_alone_it_has_no_jinja_and_takes_its_title_and_language_from_its_front_matter(tmp_path):
    Folder(tmp_path).write(
        "a.md", "---\ntitle: La course\nlang: fr\n---\nDistribuez: {{ 7 * 7 }}\n{% if x %}"
    )
    kit = built(tmp_path / "a.md", tmp_path / "out")
    assert kit.text("rules").startswith("La course Distribuez : {{ 7 * 7 }} {% if x %}")
    assert (kit.path.name, [entry["role"] for entry in kit.manifest["files"]]) == (
        "fr-a4",
        ["guide", "rules", "booklet"],
    )
    with pikepdf.open(kit.file("rules")) as pdf:
        assert pdf.docinfo.Title == "La course · Règles"


def test_several_files_link_to_each_other_and_find_their_own_pictures(harbour):
    shutil.copytree(RULES, harbour.path, dirs_exist_ok=True)
    harbour.edit("chapters/storms.md", "# Storms", "---\n\n# Storms")
    harbour.edit("game.yaml", "rules: rules.md", "rules: {file: [linked.md, chapters/storms.md]}")
    kit = harbour.build()
    assert all(part in kit.text("rules") for part in ("storms (page 3) before", "the start (page 2)."))
    assert [set(links) for links in links_of(kit)] == [set(), {3}, {2}]
    assert [one for one in harbour.findings() if one[0] != "unused-art"] == [("dead-link", "linked.md", 3)]
    CliRunner().invoke(main, ["translate", str(harbour.path), "de"])
    assert 'msgctxt "rules"\nmsgid "A storm spoils silk."' in (harbour.path / "locales/de.po").read_text()


@pytest.mark.parametrize(
    ("checkout", "picture", "codes"),
    [
        ("home/repo", "../art/a.png", []),
        ("home/repo", "/art/a.png", []),
        ("home/repo", "../../b.png", ["outside-folder"]),
        ("home/repo", "link.png", ["outside-folder"]),
        ("home/repo", "../art/a.txt", ["outside-folder"]),
        ("home", "../art/a.png", ["outside-folder"]),
        ("elsewhere", "../art/a.png", ["outside-folder"]),
    ],
)
def test_alone_it_may_use_the_pictures_of_its_checkout(tmp_path, monkeypatch, checkout, picture, codes):
    for variable in ("HOME", "USERPROFILE"):
        monkeypatch.setenv(variable, str(tmp_path / "home"))
    for name in ("home/repo/art/a.png", "home/repo/art/a.txt", "home/b.png", f"{checkout}/.git/HEAD"):
        Folder(tmp_path).write(name, png("red"))
    Folder(tmp_path).write("home/repo/docs/rules.md", f"![A]({picture})")
    (tmp_path / "home/repo/docs/link.png").symlink_to(tmp_path / "home/b.png")
    assert [one.code for one in pnp.check(tmp_path / "home/repo/docs/rules.md").findings] == codes


def test_new_makes_a_game_that_prints_the_same(tmp_path):
    for name, content in {
        ".git/HEAD": "",
        "art/a.png": png("red"),
        "docs/r.md": "# A\n\n{{ b }} ![](../art/a.png)",
    }.items():
        Folder(tmp_path / "repo").write(name, content)
    assert (
        CliRunner()
        .invoke(main, ["new", str(tmp_path / "game"), "--from", str(tmp_path / "repo/docs/r.md")])
        .exit_code
        == 0
    )
    assert (words(tmp_path / "game"), serious(tmp_path / "game")) == (words(tmp_path / "repo/docs/r.md"), [])
