"""Printed pages, held against pictures that have been looked at. `make references` renews the pictures."""

import os
from functools import cache
from pathlib import Path

import pytest
from PIL import Image, ImageDraw

import pnp
from tests.support import Kit, difference, part, picture

HERE = Path(__file__).parent
GAMES = HERE.parent / "games"
TOLERANCE = 0.0005  # of the pixels: about one letter of a card's text
EXAMPLES = ("trading-cards", "euro-cards", "wargame-counters")
LAYOUTS = ("standard", "text_card", "picture_card", "playing_card", "counter", "hex_tile")


def front(kit, component):
    for entry in kit.manifest["files"]:
        for piece in entry["pieces"]:
            if (piece["component"], piece["side"]) == (component, "front"):
                return part(picture(kit.pages(entry["role"])[piece["page"] - 1], 6), piece["box_mm"], 6)
    raise LookupError(component)


def first_front(kit):
    return front(kit, kit.manifest["components"][0]["id"])


PICTURES = {
    **{name: lambda kit, name=name: front(kit("samples"), name) for name in LAYOUTS},
    **{name: lambda kit, name=name: first_front(kit(name)) for name in EXAMPLES},
    "low_ink_card": lambda kit: front(kit("samples", "low"), "picture_card"),
    "token_sheet": lambda kit: picture(kit("harbour").pages("tokens")[0], 3),
    "board_corner": lambda kit: part(picture(kit("island").pages("board-full")[0]), (0, 0, 130, 130)),
    "rulebook_cover": lambda kit: picture(kit("starter").pages("rules")[0], 2),
    "rulebook_page": lambda kit: picture(kit("starter").pages("rules")[1], 4),
}


@pytest.fixture(scope="module")
def kit(tmp_path_factory):
    @cache
    def build(name, ink="colour"):
        folder = HERE.parents[1] / "templates/starter" if name == "starter" else GAMES / name
        folder = HERE.parents[1] / "examples" / name if name in EXAMPLES else folder
        result = pnp.build(folder, tmp_path_factory.mktemp(name), lang="en", format="pdf", ink=ink)
        assert result.ok, result.findings
        return Kit(result.files[0].parent)

    return build


@pytest.mark.parametrize("name", PICTURES)
def test_it_prints_like_its_reference_picture(name, kit, tmp_path):
    printed, file = PICTURES[name](kit), HERE / f"pictures/{name}.png"
    if os.environ.get("RENEW_REFERENCES"):
        printed.quantize(256, Image.Quantize.FASTOCTREE).save(file, optimize=True)
    printed.save(seen := tmp_path / file.name)
    with Image.open(file) as reference:
        assert reference.size == printed.size
        assert difference(reference.convert("RGB"), printed, blur=1) <= TOLERANCE, (
            f"compare {file} with {seen}"
        )


def test_the_tolerance_does_not_hide_a_lost_word():
    with Image.open(HERE / "pictures/standard.png") as file:
        whole = file.convert("RGB")
    ImageDraw.Draw(spoilt := whole.copy()).rectangle((100, 25, 160, 70), whole.getpixel((200, 4)))
    assert difference(whole, spoilt, blur=1) > TOLERANCE


@pytest.mark.parametrize("name", EXAMPLES)
def test_an_example_has_no_finding_and_at_most_sixty_lines_of_layout(name):
    folder = HERE.parents[1] / "examples" / name
    files = [path for path in folder.rglob("*.yaml") if path.name != "game.yaml"]
    lines = [line for path in files for line in path.read_text(encoding="utf-8").splitlines()]
    assert pnp.check(folder).findings == ()
    assert 0 < sum(line.strip()[:1] not in ("", "#") for line in lines) <= 60
