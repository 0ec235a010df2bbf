"""Cuts, flips and folds the real PDFs in code."""

import random
from itertools import combinations

import pytest
from PIL import Image

from pnp.geometry import Box
from pnp.geometry.units import PAPERS, Size
from pnp.impose.packing import Format, pack, setups
from tests.support import Folder, colour_at, ink_box, part, picture, size_of, text_of

COLOURS = [(200, 40 * (n % 5), 40 * (n // 5)) for n in range(11)]
BLACK = (0, 0, 0)
# A face in its item's own colour, with a black square in its top left quarter.
FACE = '[{rect: "{{ colour }}", bleed: true}, {rect: black, box: [15%, 15%, 25%, 25%]}]'


def marked(tmp_path, kind, size, count=11):
    game = Folder(tmp_path / "marked")
    component = f"{{kind: {kind}, size: {size}, items: items.csv, layout: {FACE}, back: {FACE}}}"
    game.write("game.yaml", f"format: 1\ncomponents:\n  things: {component}\n")
    game.write(
        "items.csv",
        "id,colour\n"
        + "".join("{},#{:02x}{:02x}{:02x}\n".format(f"n{n}", *COLOURS[n]) for n in range(count)),
    )
    return game


def assert_upright(image, piece):
    """The image shows this piece's face, the right way up and not mirrored."""
    colour = COLOURS[int(piece["item"][1:])]
    quarters = [
        image.getpixel((int(image.width * x), int(image.height * y)))
        for y in (0.28, 0.72)
        for x in (0.28, 0.72)
    ]
    assert quarters == [BLACK, colour, colour, colour]


@pytest.mark.parametrize(
    ("size", "paper", "landscape"),
    [
        ("poker", "a4", False),
        ("poker", "letter", False),
        ("250x90", "a4", True),
        ("125x95", "letter", True),
    ],
)
def test_each_duplex_back_is_behind_its_front_and_upright(tmp_path, size, paper, landscape):
    kit = marked(tmp_path, "deck", size).build(paper=paper)
    pages = kit.pages("cards")
    assert (size_of(pages[0])[0] > size_of(pages[0])[1]) == landscape
    fronts = kit.pieces("cards", "front")
    assert len(fronts) == 11
    for piece in fronts:
        front, back = (picture(page) for page in pages[piece["page"] - 1 : piece["page"] + 1])
        # The back as seen through the paper, which the printer turned over its long edge.
        through = back.transpose(
            Image.Transpose.FLIP_TOP_BOTTOM if landscape else Image.Transpose.FLIP_LEFT_RIGHT
        )
        assert_upright(part(front, piece["box_mm"]), piece)
        assert_upright(part(through, piece["box_mm"]).transpose(Image.Transpose.FLIP_LEFT_RIGHT), piece)


@pytest.mark.parametrize(
    ("kind", "size", "role"), [("tokens", "30x20", "tokens"), ("deck", "poker", "cards")]
)
def test_each_folded_back_meets_its_front_and_is_upright(tmp_path, kind, size, role):
    kit = marked(tmp_path, kind, size).build(backs="fold")
    fronts = kit.pieces(role, "front")
    assert len(fronts) == 11
    for piece in fronts:
        sheet = picture(kit.pages(role)[piece["page"] - 1])
        fold = 2 + max(
            other["box_mm"][1] + other["box_mm"][3] for other in fronts if other["page"] == piece["page"]
        )
        assert (
            sheet.convert("L").crop((21, int(fold * 4) - 1, 60, int(fold * 4) + 2)).getextrema()[0] < 200
        )  # the dashes
        x, y, width, height = piece["box_mm"]
        through = part(sheet, (x, 2 * fold - y - height, width, height)).transpose(
            Image.Transpose.FLIP_TOP_BOTTOM
        )
        assert_upright(through.transpose(Image.Transpose.FLIP_LEFT_RIGHT), piece)


def test_a_standee_is_upright_on_both_faces_of_its_tent(tmp_path):
    kit = marked(tmp_path, "standees", "20x30", 3).build(backs="none")
    sheet = picture(kit.pages("tokens")[0])
    for front, back in zip(kit.pieces("tokens", "front"), kit.pieces("tokens", "back"), strict=True):
        assert back["box_mm"][1] + 30 == front["box_mm"][1]  # they meet at the ridge
        assert_upright(part(sheet, front["box_mm"]), front)
        assert_upright(part(sheet, back["box_mm"]).rotate(180), back)


@pytest.mark.parametrize(
    ("backs", "sides"), [("separate", ["front", "front", "back", "back"]), ("none", ["front", "front"])]
)
def test_separate_backs_follow_all_the_fronts_and_none_prints_none(tmp_path, backs, sides):
    entry = marked(tmp_path, "deck", "poker").build(backs=backs).entry("cards")
    assert (entry["backs"], entry["pages"]) == (backs, len(sides))
    assert sorted({(piece["page"], piece["side"]) for piece in entry["pieces"]}) == list(enumerate(sides, 1))


def test_cards_are_true_size_butt_together_and_bleed_only_outwards(tmp_path):
    kit = marked(tmp_path, "deck", "poker").build()
    sheet = picture(kit.pages("cards")[0], 10)
    y = kit.pieces("cards", "front")[0]["box_mm"][1] + 60
    row = [sheet.getpixel((x, int(y * 10))) for x in range(sheet.width)]
    widths = [row.count(colour) / 10 for colour in COLOURS[:3]]
    assert widths == pytest.approx([63.5 + 3, 63.5, 63.5 + 3], abs=0.21)


def test_cut_marks_stand_in_the_margin_even_on_letter(tmp_path):
    kit = marked(tmp_path, "deck", "poker", 9).build(paper="letter")
    sheet, (x, y, width, _) = picture(kit.pages("cards")[0], 20), kit.pieces("cards", "front")[0]["box_mm"]
    assert y == pytest.approx(6.35)
    assert colour_at(sheet, x + width, 5.2, 20) == BLACK
    assert colour_at(sheet, x + width, y + 88.9 - 0.8, 20) == BLACK  # the cross at an inner corner


def test_the_footer_names_the_page_and_its_ruler_is_50_mm(harbour):
    page = harbour.build().pages("cards")[0]
    assert text_of(page, (0, 288, 210, 9)) == "1/6 · Harbour Race · harbour-cards-en-a4.pdf 50 mm"
    page.set_cropbox(150 * 72 / 25.4, 0, 210 * 72 / 25.4, 8.6 * 72 / 25.4)
    left, _, right, _ = ink_box(page)
    assert right - left == pytest.approx(50.2, abs=0.21)  # with the width of its lines


def test_components_of_one_size_share_a_sheet(harbour):
    harbour.edit("game.yaml", "  sea:", "  winds: {kind: deck, items: [{name: Gale, qty: 7}]}\n  sea:")
    fronts = harbour.build().pieces("cards", "front")
    cargo, winds = (
        {one["page"] for one in fronts if one["component"] == name} for name in ("cargo", "winds")
    )
    assert winds == {max(cargo)}


def test_decks_with_different_modes_of_back_get_a_file_each(harbour):
    harbour.edit("game.yaml", "  sea:", "  winds: {kind: deck, backs: fold, items: [{name: Gale}]}\n  sea:")
    files = {
        entry["path"]: entry["backs"]
        for entry in harbour.build().manifest["files"]
        if entry["role"] == "cards"
    }
    assert files == {"harbour-cards-en-a4.pdf": "duplex", "harbour-cards-fold-en-a4.pdf": "fold"}


def test_a_piece_too_large_for_the_paper_names_a_paper_that_holds_it(harbour):
    harbour.edit("game.yaml", "size: poker", "size: 220x280mm")
    (finding,) = harbour.check()
    assert (finding.code, finding.line) == ("too-large", 8)
    assert "--paper a3" in finding.hint
    assert harbour.findings(paper="a3") == []


@pytest.mark.parametrize("seed", range(40))
def test_packing_places_each_piece_once_on_the_paper_without_overlap(seed):
    rng = random.Random(seed)
    paper = rng.choice(list(PAPERS.values()))
    forms = [
        Format(Size(rng.uniform(8, 180), rng.uniform(8, 120)), rng.random() < 0.4)
        for _ in range(rng.randint(1, 5))
    ]
    groups = {
        form: [[(index, run, n) for n in range(rng.randint(1, 20))] for run in range(rng.randint(1, 4))]
        for index, form in enumerate(forms)
    }
    placed = []
    for sheet in pack(groups, setups(paper)):
        boxes = []
        for block, frame in sheet.frames(sheet.height):
            placed += block.pieces
            boxes += (fronts := block.boxes(frame))
            boxes += [box._replace(y=2 * frame.centre[1] - box.bottom) for box in fronts if block.form.folded]
        edge = Box(0, 0, *sheet.setup.paper)
        assert all(min(box.x, box.y, edge.right - box.right, edge.bottom - box.bottom) > 5.8 for box in boxes)
        for a, b in combinations(boxes, 2):
            assert min(min(a.right, b.right) - max(a.x, b.x), min(a.bottom, b.bottom) - max(a.y, b.y)) < 1e-6
    plain = {form: [[piece for run in runs for piece in run]] for form, runs in groups.items()}
    assert sorted(placed) == sorted(piece for (pieces,) in plain.values() for piece in pieces)
    assert len(pack(groups, setups(paper))) <= len(pack(plain, setups(paper)))


def test_one_sided_cards_of_another_size_add_no_blank_backs(harbour):
    harbour.edit(
        "game.yaml",
        "  sea:",
        "  notes: {kind: deck, size: 60x30, back: none, items: [{name: One, qty: 40}]}\n  sea:",
    )
    files = {
        entry["path"]: entry["pages"]
        for entry in harbour.build().manifest["files"]
        if entry["role"] == "cards"
    }
    assert files == {"harbour-cards-en-a4.pdf": 6, "harbour-cards-one-sided-en-a4.pdf": 2}
