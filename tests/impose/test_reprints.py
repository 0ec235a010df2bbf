import json
import shutil
from collections import Counter

import pytest
from click.testing import CliRunner
from PIL import ImageChops

import pnp
from pnp.cli import main
from tests.support import Folder, part, picture, snapshot


def fronts(kit):
    pieces = (
        piece for entry in kit.manifest["files"] for piece in entry["pieces"] if piece["side"] == "front"
    )
    counted = Counter(f"{piece['component']}:{piece['item']}" for piece in pieces)
    listed = {
        f"{c['id']}:{item['id']}": item["qty"]
        for c in kit.manifest["components"]
        if c["kind"] != "board"
        for item in c["items"]
    }
    assert counted == listed
    return listed


def removed(kit):
    return {f"{entry['component']}:{entry['item']}": entry["qty"] for entry in kit.manifest["remove"]}


def tiles(kit):
    return [name for component in kit.manifest["components"] for name in component.get("tiles", ())]


@pytest.fixture
def since(harbour):
    return harbour.build().path / "manifest.json"


@pytest.mark.parametrize(
    ("file", "old", "new", "printed", "gone"),
    [
        ("cargo.csv", "Gain 2", "Gain 3", {"cargo:saffron": 3}, {"cargo:saffron": 3}),
        ("game.yaml", "qty: 8", "qty: 10", {"coins:item": 2}, {}),
        ("game.yaml", "qty: 8", "qty: 5", {}, {"coins:item": 3}),
        ("cargo.csv", "saffron,", "crocus,", {}, {}),
        (
            "game.yaml",
            "      - {name: Tern",
            "      - {name: Auk}\n      - {name: Tern",
            {"ships:auk": 1},
            {},
        ),
        ("game.yaml", "      - {name: Tern, colour: navy, icon: ferry}\n", "", {}, {"ships:tern": 1}),
        ("game.yaml", "language: en", "version: '2'", {}, {}),
        (
            "game.yaml",
            "  coins:",
            "  money:",
            {"money:item": 8, "money:darkgoldenrod": 3},
            {"coins:item": 8, "coins:darkgoldenrod": 3},
        ),
    ],
)
def test_a_reprint_holds_what_changed_and_lists_what_to_take_out(
    harbour, since, file, old, new, printed, gone
):
    before = snapshot(since.parent)
    harbour.edit(file, old, new)
    kit = harbour.build(changed_since=since)
    assert (kit.path.name, fronts(kit), removed(kit), tiles(kit)) == ("en-a4-reprint", printed, gone, [])
    assert snapshot(since.parent) == before
    assert ("Take these out" in kit.text("guide"), "rulebook has changed" in kit.text("guide")) == (
        bool(gone),
        False,
    )
    again = harbour.build(changed_since=kit.path)
    assert (fronts(again), removed(again)) == ({}, {})
    assert "No piece needs printing" in again.text("guide")


def test_the_terminal_and_the_guide_name_the_pieces(harbour, since):
    harbour.edit("cargo.csv", "Pepper", "Cloves")
    result = CliRunner().invoke(
        main, ["build", str(harbour.path), "-o", str(harbour.output), "--changed-since", str(since)]
    )
    assert "print Cargo cards: 6 × Cloves\n    take out 6 × Cargo cards: Pepper" in result.stdout
    guide = harbour.build(changed_since=since).text("guide")
    assert all(
        words in guide for words in ("6 × Cargo cards: Pepper", "6 × Cloves", "The rulebook has changed")
    )


LAND = "    under: [{rect: paper}, {region: '{{ component.where(terrain=\"water\") }}', fill: blue, stroke: red}]\n    layout: []\n"


@pytest.mark.parametrize("drawing", ["", LAND])
@pytest.mark.parametrize(("old", "new"), [("~..~~~~", ".~.~~~~"), ("~~~~~.~", "~~~~~~.")])
def test_the_tiles_reprinted_are_those_whose_pixels_differ(harbour, drawing, old, new):
    harbour.edit("game.yaml", "    map: sea.txt\n", f"    map: sea.txt\n{drawing}")
    harbour.edit("game.yaml", "cell: 40mm", "cell: 60mm")
    harbour.edit("game.yaml", "rules: rules.md", "")

    def pictures(kit):
        return dict(
            zip(
                tiles(kit),
                (part(picture(page, 2), (0, 0, 300, 285), 2) for page in kit.pages("boards")),
                strict=True,
            )
        )

    first = harbour.build()
    before, kept = pictures(first), shutil.copy(first.path / "manifest.json", harbour.path.parent)
    harbour.edit("sea.txt", old, new)
    differing = [
        name
        for name, image in pictures(harbour.build()).items()
        if ImageChops.difference(image, before[name]).getbbox()
    ]
    kit = harbour.build(changed_since=kept)
    assert 0 < len(differing) < len(before)
    assert tiles(kit) == differing
    assert len(kit.pages("boards")) == len(differing)


def test_a_reprint_takes_its_kits_language_paper_and_ink(harbour):
    harbour.write("locales/fr.po", "")
    first = harbour.build(lang="fr", paper="letter", ink="low")
    kit = harbour.build(changed_since=first.path)
    assert (kit.path.name, fronts(kit), tiles(kit)) == ("fr-letter-low-ink-reprint", {}, [])
    assert tiles(harbour.build(changed_since=first.path, paper="a3")) == []


def test_a_reprint_takes_its_kits_backs_and_offset(harbour):
    shifted = shutil.copy(harbour.build(back_offset=(2, -1)).path / "manifest.json", harbour.path.parent)
    plain = harbour.build(backs="none").path
    harbour.edit("cargo.csv", "Gain 2", "Gain 3")
    assert harbour.build(changed_since=plain).entry("cards")["backs"] == "none"
    assert harbour.build(changed_since=shifted).manifest["back_offset_mm"] == [2, -1]
    assert harbour.build(changed_since=shifted, back_offset=(0, 0)).manifest["back_offset_mm"] == [0, 0]


def test_a_reprint_on_other_paper_remembers_the_tiles_that_are_in_the_box(harbour):
    harbour.edit("game.yaml", "cell: 40mm", "cell: 60mm")
    other = harbour.build(changed_since=harbour.build().path, paper="a3")
    first = shutil.copy(harbour.output / "harbour/en-a4/manifest.json", harbour.output)
    harbour.edit("sea.txt", "~..~~~~", ".~.~~~~")
    mended, usual = (harbour.build(changed_since=base) for base in (other.path, first))
    assert mended.manifest["components"] == usual.manifest["components"] and tiles(mended) == ["A1"]


def test_a_tile_that_is_glued_over_is_not_taken_out(harbour):
    harbour.edit("game.yaml", "cell: 40mm", "cell: 60mm")
    first = harbour.build().path
    harbour.edit("sea.txt", "~..~~~~", ".~.~~~~")
    guide = harbour.build(changed_since=first).text("guide")
    assert "glue it over the old one" in guide and "Take these out" not in guide


def test_the_guide_tells_nameless_pieces_apart_and_knows_a_deck_that_has_grown(tmp_path):
    game = Folder(tmp_path / "game")
    parts = "{t: {kind: tokens, items: [{value: 1}, {value: 2, qty: 8}]}, c: {kind: deck, items: [{name: A, qty: 3}]}}"
    game.write("game.yaml", f"format: 1\ncomponents: {parts}")
    first = game.build().path
    game.edit("game.yaml", "qty: 8", "qty: 5")
    game.edit("game.yaml", "qty: 3", "qty: 60")
    guide = game.build(changed_since=first).text("guide")
    assert ": value 2" in guide and "These decks have grown" in guide


@pytest.mark.parametrize(
    ("change", "code"),
    [
        ({"game": "other"}, "bad-manifest"),
        ({"format": 2}, "newer-format"),
        ({"components": [1]}, "bad-manifest"),
        ({"partial": "only"}, "bad-manifest"),
    ],
)
def test_a_manifest_that_cannot_be_a_base(harbour, since, change, code):
    harbour.write("old.json", json.dumps(json.loads(since.read_bytes()) | change))
    result = pnp.build(harbour.path, harbour.output, changed_since=harbour.path / "old.json")
    assert ([finding.code for finding in result.findings], result.files) == ([code], ())


@pytest.mark.parametrize(
    ("only", "printed", "sheets"),
    [
        (["cargo"], {"cargo:pepper": 6, "cargo:saffron": 3, "cargo:bolt": 11}, []),
        (["cargo:saffron", "ships:gull", "cargo:saffron"], {"cargo:saffron": 3, "ships:gull": 1}, []),
        (["sea:B1"], {}, ["B1"]),
        (["sea:r1c1"], {}, ["A1"]),
    ],
)
def test_only(harbour, only, printed, sheets):
    kit = harbour.build(only=only)
    assert (kit.path.name, fronts(kit), tiles(kit)) == ("en-a4-only", printed, sheets)
    assert {entry["role"] for entry in kit.manifest["files"]} <= {"guide", "cards", "tokens", "boards"}


@pytest.mark.parametrize(("only", "hint"), [("crago", "cargo"), ("cargo:peper", "pepper")])
def test_only_what_the_game_lacks(harbour, only, hint):
    (finding,) = pnp.build(harbour.path, harbour.output, only=only).findings
    assert (finding.code, hint in finding.hint, harbour.output.exists()) == ("unknown-piece", True, False)
