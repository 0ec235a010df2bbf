"""The bundled game, from its content to its PDFs."""

import re
import shutil
from collections import Counter

import pikepdf
import pytest
from click.testing import CliRunner
from PIL import ImageStat

import pnp
from pnp import bundled
from pnp.cli import main
from tests.support import (
    Folder,
    Kit,
    built,
    difference,
    ink_box,
    part,
    picture,
    size_of,
    snapshot,
    svg_picture,
    text_of,
)

CARDS = {
    "fr-a4": {
        "SILEX": 10,
        "PYRITE": 16,
        "OR": 12,
        "SAPHIR": 1,
        "FOSSILE": 12,
        "ROCHE": 8,
        "ÉRUPTION": 1,
        "APPAREIL": 1,
    },
    "en-letter": {
        "FLINT": 10,
        "PYRITE": 16,
        "GOLD": 12,
        "SAPPHIRE": 1,
        "FOSSIL": 12,
        "STRANGE": 8,
        "ERUPTION": 1,
        "CAMERA": 1,
    },
}


@pytest.mark.parametrize("name", CARDS)
def test_the_cards_in_the_pdf_are_the_sixty_one_of_the_box(vesuvio, name):
    kit = vesuvio[name]
    pages = kit.pages("cards")
    texts = (text_of(pages[piece["page"] - 1], piece["box_mm"]) for piece in kit.pieces("cards", "front"))
    assert Counter(re.search("[A-ZÉ]{2,}", text)[0] for text in texts) == CARDS[name]
    assert kit.text("cards").count("VESUVIO") == 61


@pytest.mark.parametrize(("name", "to_a_sheet"), [("fr-a4", 16), ("en-letter", 15)])
def test_no_sheet_of_cards_but_the_last_has_room_to_spare(vesuvio, name, to_a_sheet):
    *full, _ = Counter(piece["page"] for piece in vesuvio[name].pieces("cards", "front")).values()
    assert set(full) == {to_a_sheet}


@pytest.mark.parametrize(("name", "paper"), [("fr-a4", (210, 297)), ("en-letter", (215.9, 279.4))])
def test_every_page_is_the_paper_and_keeps_5_mm_clear(vesuvio, name, paper):
    for role in ("guide", "rules", "boards", "cards", "tokens", "sheets"):
        for page in vesuvio[name].pages(role):
            (width, height), (left, top, right, bottom) = size_of(page), ink_box(page, 5)
            assert sorted((width, height)) == pytest.approx(paper, abs=0.01)
            assert min(left, top, width - right, height - bottom) >= 4.8


def test_every_pdf_embeds_its_fonts_and_asks_not_to_be_scaled(vesuvio):
    kit = vesuvio["fr-a4"]
    for entry in kit.manifest["files"]:
        with pikepdf.open(kit.path / entry["path"]) as pdf:
            assert pdf.check_pdf_syntax() == []
            assert (pdf.Root.Lang, pdf.Root.ViewerPreferences.PrintScaling) == ("fr", "/None")
            assert str(pdf.docinfo.Title).startswith("Vesuvio · ")
            assert (pdf.Root.ViewerPreferences.get("/Duplex") == "/DuplexFlipLongEdge") == (
                entry["role"] in ("cards", "sheets")
            )
            fonts = [
                font
                for font in pdf.objects
                if isinstance(font, pikepdf.Dictionary)
                and font.get("/Type") == "/Font"
                and font.Subtype != "/Type0"
            ]
            assert fonts
            assert all("/FontFile2" in font.FontDescriptor for font in fonts)


@pytest.mark.parametrize(
    ("role", "number"),
    [
        ("guide", 1),
        ("rules", 1),
        ("rules", 4),
        ("boards", 3),
        ("cards", 7),
        ("cards", 8),
        ("tokens", 1),
        ("sheets", 1),
    ],
)
def test_a_page_renders_alike_as_pdf_and_as_svg(vesuvio, role, number):
    kit = vesuvio["fr-a4"]
    svg = (kit.path / "svg" / f"{kit.file(role).stem}-{number:02}.svg").read_bytes()
    printed = picture(kit.page(role, number), 4)
    assert difference(printed, svg_picture(svg, printed.size), blur=2.5) < 0.001


def test_the_rules_take_their_figures_from_the_data(vesuvio):
    assert "Stones are worth 0 to 4 points" in " ".join(vesuvio["en-letter"].text("rules").split())
    assert "43 autres tuiles terrain" in vesuvio["fr-a4"].text("rules")


def test_a_card_too_few_fails_check_and_build_and_leaves_the_kit(tmp_path, vesuvio):
    game = Folder(shutil.copytree(bundled.games()["vesuvio"], tmp_path / "vesuvio"))
    shutil.copytree(vesuvio["fr-a4"].path.parents[1], game.output)
    before = snapshot(game.output)
    game.edit("stones.csv", "flint,Flint,0,9,", "flint,Flint,0,8,")
    for command in (["check"], ["build", "--lang", "fr", "-o", str(game.output)]):
        result = CliRunner().invoke(main, [*command, str(game.path)])
        assert result.exit_code == 1
        assert "error[count-mismatch]: Green deck should hold 20 cards; stones.csv gives 19" in result.stdout
        assert 'hint: id "flint" has 8 of the 9 expected' in result.stdout
    assert snapshot(game.output) == before


def component(kit, name):
    return next(one for one in kit.manifest["components"] if one["id"] == name)


def faces(kit, name, side):
    pages = kit.pages("tokens")
    pieces = (piece for piece in kit.pieces("tokens", side) if piece["component"] == name)
    return [(pages[piece["page"] - 1], piece["box_mm"]) for piece in pieces]


@pytest.mark.parametrize(
    ("name", "sentence"),
    [
        ("fr-a4", "Une fois par tour de table, la lave qui part de cette zone avance de {} cases."),
        ("en-letter", "Once a round, lava that starts in this zone advances {} spaces."),
    ],
)
def test_the_board_moves_the_lava_once_a_round(vesuvio, name, sentence):
    assert all(sentence.format(speed) in vesuvio[name].text("boards") for speed in (2, 4, 6))


@pytest.mark.parametrize(
    ("name", "words"),
    [
        ("fr-a4", ["à votre deuxième tour après celui-ci", "il chute de 2 cases et perd une seconde carte"]),
        ("en-letter", ["on your second turn from now", "they fall 2 spaces and lose a second card"]),
    ],
)
def test_each_aid_says_whose_turns_count_and_what_a_fall_costs(vesuvio, name, words):
    assert [vesuvio[name].text("sheets").count(some) for some in words] == [4, 4]


@pytest.mark.parametrize(
    ("name", "waiting", "flowing"),
    [("fr-a4", "Un tour de répit", "avant que je joue"), ("en-letter", "One more turn", "before I play")],
)
def test_the_eruption_marker_has_a_face_for_each_state(vesuvio, name, waiting, flowing):
    kit = vesuvio[name]
    (front,), (back,) = (faces(kit, "eruption_marker", side) for side in ("front", "back"))
    assert waiting in text_of(*front)
    assert set(flowing.split()) <= set(text_of(*back).replace(".", "").split())
    assert waiting in kit.text("rules")


def test_the_photo_track_lies_beside_the_summit(vesuvio):
    page = vesuvio["en-letter"].pages("boards")[1]
    assert re.search(r"Move the camera token one step.*1\D+2\D+3\D+4", text_of(page))


def test_a_tourist_or_the_camera_fits_on_half_a_fault(vesuvio):
    kit = vesuvio["fr-a4"]
    half = component(kit, "tiles")["size_mm"][0] / 2
    assert all(box[2] <= half for name in ("tourists", "camera") for _, box in faces(kit, name, "front"))


@pytest.mark.parametrize("name", CARDS)
def test_the_seams_run_between_the_spaces(vesuvio, name):
    seams = component(vesuvio[name], "slope")["seams_mm"]
    assert seams["x"] == pytest.approx([179], abs=0.5)  # columns 5 and 6 are 177.9 and 180.1 mm from the left
    assert seams["y"] == pytest.approx([251.9], abs=1.11)


def test_low_ink_lava_is_far_darker_than_any_other_tile(tmp_path):
    kit = built("vesuvio", tmp_path, lang="en", ink="low", only=["tiles:clear", "tiles:fault"])

    def darkness(page, box):
        return 1 - ImageStat.Stat(part(picture(page), box).convert("L")).mean[0] / 255

    fronts = faces(kit, "tiles", "front")
    assert darkness(*faces(kit, "tiles", "back")[0]) > 2.5 * max(darkness(*fronts[0]), darkness(*fronts[-1]))


def test_a_kit_for_two_has_two_tourists_and_two_aids(tmp_path):
    result = pnp.build("vesuvio", tmp_path, lang="en", format="pdf", players=2)
    kit = Kit(result.files[0].parent)
    assert result.findings == ()
    assert len(faces(kit, "tourists", "front")) == kit.text("sheets").count("Your turn") == 2
