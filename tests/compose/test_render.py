"""A Face depends on its layout, its item and its edition, and on nothing that was drawn before."""

import pickle
import random

import pytest

import pnp
from pnp.compose.edition import edition_of
from pnp.compose.proof import compose
from pnp.compose.renderer import render, side_layouts
from pnp.scene import Group
from pnp.scene.digest import digest
from tests.support import colour_at, marks_in, pdf_page, picture, printed_by, text_of


def test_the_order_of_drawing_changes_nothing():
    game = pnp.load("minefield")
    sides = [
        (part, item, side)
        for part in game.components
        if part.size
        for item in part.items
        for side in part.printed_sides
    ]

    def drawn(order):
        edition, found = edition_of(game, "en"), {}
        for part, item, side in order:
            face = render(side_layouts(edition, part, side)[0], item, edition)
            found[part.id, item.id, side] = (digest(face.scene), face.findings, set(face.texts), face.files)
        return found

    assert drawn(sides) == drawn(random.Random(1).sample(sides, len(sides)))


def test_a_face_gives_its_findings_texts_and_files(sketch):
    art = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 1 1"><rect width="1" height="1"/></svg>'
    game = pnp.load(sketch('- art: a.svg\n- text: "Go {{ name }}"\n- icon: no-such', a_svg=art).path)
    edition, (part,) = edition_of(game, "en"), game.components
    for _ in range(2):
        face = render(side_layouts(edition, part, "front")[0], part.items[0], edition)
        assert [(one.code, one.line) for one in face.findings] == [("unknown-icon", 3)]
        assert ([text.text for text in face.texts], face.files) == (["Go {{ name }}", "One"], {"a.svg"})


def test_each_mark_knows_the_line_of_its_element(sketch):
    layout = "- rect: red\n- group:\n    - circle: blue\n    - text: 'a :star: **b**'\n- {icon: star, rotate: 9}\n- pattern: dots"
    marks = sketch(layout).face().content.marks
    assert [(mark.element.file, mark.element.line) for mark in marks] == [
        ("layout.yaml", line) for line in (1, 3, 4, 4, 4, 4, 5, 6)
    ]


def test_no_mark_of_a_whole_game_is_without_an_element(island):
    def orphans(group):
        for mark in (mark for mark in group.marks if mark.element is None):
            yield from orphans(mark) if isinstance(mark, Group) else [mark]

    proof = compose(edition_of(pnp.load(island.path), "en"))
    scenes = [*proof.boards.values(), *(scene for side in proof.sides.values() for scene in side)]
    assert sum(len(list(marks_in(scene.content))) for scene in scenes) > 100
    assert [mark for scene in scenes for mark in orphans(scene.content)] == []


def test_a_game_can_be_sent_to_another_process(island):
    game = pnp.load(island.path)
    here, there = (compose(edition_of(one, "en")) for one in (game, pickle.loads(pickle.dumps(game))))
    assert printed_by(there) == printed_by(here)


EDITS = [
    ("cargo.csv", "Gain 2", "Gain 3"),
    ("cargo.csv", "pepper,", "mace,Mace,1,rare,0,New.\npepper,"),
    ("cargo.csv", "Saffron", "Saffron :no-such:"),
    ("cargo.csv", " :no-such:", ""),
    ("sea.txt", "~", "."),
    ("game.yaml", "hand_size: 5", "hand_size: 6"),
    ("game.yaml", "colour: navy", "colour: teal"),
    ("game.yaml", "size: poker", "size: bridge"),
    ("rules.md", "1. Sail", "1. Load\n1. Sail"),
    ("rules.md", "| Rope | 2 |", "| Rope and tackle | 2 |"),
    ("rules.md", "# End", "---\n\n# End"),  # which moves the page that a link names
    ("rules.md", "caption: Pieces", "caption: Three pieces"),
]


def test_an_edition_that_keeps_earlier_work_draws_what_a_new_one_would(harbour):
    figure = "```figure\nsize: 60x40\ncaption: Pieces\ndraw: [{row: [{piece: 'cargo:saffron'}, {piece: sea}, {piece: 'ships:tern'}]}]\n```"
    harbour.write(
        "rules.md",
        f"# Play\n\nDraw {{{{ facts.hand_size }}}} of {{{{ components.cargo.total }}}}.\n\n{figure}\n\n"
        "1. Sail\n1. [Stop](#end)\n\n| Goods | Cost |\n|---|---|\n| Rope | 2 |\n| Tar | 1 |\n\n# End\n\nCount.\n",
    )
    edition = edition_of(pnp.load(harbour.path), "en")
    seen = [printed_by(first := compose(edition))]
    assert first.findings == first.game.findings == ()
    for edit in EDITS:
        harbour.edit(*edit)
        game = pnp.load(harbour.path)
        edition = edition_of(game, "en", earlier=edition)
        seen.append(printed_by(compose(edition)))
        assert seen[-1] == printed_by(compose(edition_of(game, "en"))) != seen[-2], edit


def test_an_edit_to_one_deck_does_not_draw_the_other_components_again(harbour):
    before = compose(edition_of(pnp.load(harbour.path), "en"))
    harbour.edit("cargo.csv", "Gain 2", "Gain 3")
    after = compose(edition_of(pnp.load(harbour.path), "en", earlier=before.edition))
    assert after.boards["sea"].content is before.boards["sea"].content
    assert after.sides["ships", "front"] == before.sides["ships", "front"]


def test_a_page_that_looks_as_it_did_is_the_same_scene(harbour):
    harbour.write("rules.md", "# Play\n\n```figure\nsize: 60x40\ndraw: [{piece: 'cargo:pepper'}]\n```\n")
    before = compose(edition_of(pnp.load(harbour.path), "en"))
    harbour.edit("cargo.csv", "Saffron", "Mace")
    after = compose(edition_of(pnp.load(harbour.path), "en", earlier=before.edition))
    assert after.rules[-1].content is before.rules[-1].content
    assert after.sides["cargo", "front"] != before.sides["cargo", "front"]


def test_a_layout_is_read_again_when_anything_that_it_depends_on_changes(sketch):
    game = sketch(
        "- {use: outer.yaml}",
        more="theme: {palette: {sea: '#0000ff'}}",
        outer_yaml="- {use: inner.yaml}",
        inner_yaml="- {rect: red}",
    )
    assert colour_at(picture(game.page()), 30, 20) == (255, 0, 0)
    game.edit("inner.yaml", "red", "sea")
    assert colour_at(picture(game.page()), 30, 20) == (0, 0, 255)
    game.edit("game.yaml", "#0000ff", "#00ff00")
    assert colour_at(picture(game.page()), 30, 20) == (0, 255, 0)
    game.edit("inner.yaml", "sea", "see")
    assert game.findings() == game.findings() == [("bad-value", "inner.yaml", 1)]
    (game.path / "inner.yaml").unlink()
    assert game.findings() == game.findings() == [("missing-file", "outer.yaml", 1)]


def test_a_parts_fault_is_still_found_once_the_first_layout_to_use_it_is_gone(sketch):
    game = sketch("- {use: a.yaml}\n- {use: b.yaml}", a_yaml="- {use: c.yaml}", b_yaml="- {use: c.yaml}")
    game.write("c.yaml", "- {rect: nothing}")
    assert game.findings() == [("bad-value", "c.yaml", 1)]
    game.write("layout.yaml", "- {use: b.yaml}")
    assert game.findings() == [("bad-value", "c.yaml", 1)]


@pytest.mark.parametrize("first", ["Harbour master", "Ox"])
def test_a_column_has_one_role_for_its_whole_table(tmp_path, first):
    """A short title in a column of titles is still its card's title."""
    (table := tmp_path / "t.csv").write_text(f"Who,Power\n{first},1\nLighthouse keeper,2\n")
    proof = compose(edition_of(pnp.load(table), "en"))
    assert text_of(pdf_page(proof.scenes(proof.game.components[0])[0]), (0, 0, 63, 16)) == first
