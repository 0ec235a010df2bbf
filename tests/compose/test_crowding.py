"""On a standard card, the rules text has first claim on the room."""

import pytest

import pnp
from tests.support import Folder, Kit, picture, png

RULE = "Sail to any port, and sell one good there. "
LORE = "The old salt never forgot the night of the great storm. "


@pytest.mark.parametrize(
    ("rules", "has_flavour", "has_picture"), [(3, True, True), (15, False, True), (20, False, False)]
)
def test_the_flavour_and_then_the_picture_give_way_with_a_warning(tmp_path, rules, has_flavour, has_picture):
    Folder(tmp_path).write("red.png", png("red"))
    Folder(tmp_path).write(
        "deck.csv", f'name,qty,image,text,flavour\nOar,1,red.png,"{RULE * rules}Stop.",{LORE * 4}\n'
    )
    result = pnp.build(tmp_path / "deck.csv", tmp_path / "build", format="pdf", backs="none")
    kit = Kit(result.files[0].parent)
    colours = {colour for _, colour in picture(kit.pages("cards")[0]).getcolors(100_000)}
    assert (kit.text("cards").count("Sail"), "Stop." in kit.text("cards")) == (rules, True)
    assert ("salt" in kit.text("cards"), (255, 0, 0) in colours) == (has_flavour, has_picture)
    left_off = ["flavour"] * (not has_flavour) + ["image"] * (not has_picture)
    assert [(one.code, one.column) for one in result.findings] == [("crowded-out", name) for name in left_off]


def test_rules_that_cannot_fit_even_so_are_too_high_and_not_too_wide(tmp_path):
    Folder(tmp_path).write("deck.csv", f'name,qty,text\nOar,1,"{"w" * 60} {RULE * 40}"\n')
    (finding,) = pnp.check(tmp_path / "deck.csv").findings
    assert (finding.code, finding.line, "mm high" in finding.message) == ("text-overflow", 2, True)
