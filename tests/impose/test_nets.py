"""Folds the dice and the boxes."""

import math

import pytest

from tests.folding import folded
from tests.support import Folder, picture, text_of


def game_of(tmp_path, component):
    game = Folder(tmp_path / "net")
    game.write("game.yaml", f"format: 1\ncomponents:\n  thing: {component}\n")
    return game


@pytest.mark.parametrize(
    ("sides", "bend", "inradius"), [(6, 90, 0.5), (8, 70.529, 0.4082), (12, 63.435, 1.1135)]
)
def test_a_die_closes_and_its_opposite_faces_add_up(tmp_path, sides, bend, inradius):
    layout = '[{text: "{{ n }}", align: centre, valign: middle}]'
    kit = game_of(tmp_path, f"{{kind: die, sides: {sides}, size: 20mm, layout: {layout}}}").build(
        format="pdf,svg"
    )
    panels, (page,) = folded(kit.path / "svg/net-dice-en-a4-01.svg", bend), kit.pages("tokens")
    faces = {
        int(text_of(page, (panel.middle[0] - 4, panel.middle[1] - 4, 8, 8)).replace(" ", "")[:2]): panel
        for panel in panels[:sides]
    }
    assert sorted(faces) == list(range(1, sides + 1))
    middles = {number: panel.carried(panel.middle) for number, panel in faces.items()}
    centre = [sum(point[axis] for point in middles.values()) / sides for axis in range(3)]
    for number, point in middles.items():
        assert math.dist(point, centre) == pytest.approx(20 * inradius, abs=0.3)
        assert math.dist(point, middles[sides + 1 - number]) == pytest.approx(40 * inradius, abs=0.5)

    def height(point, middle):
        return sum((p - c) * (m - c) for p, m, c in zip(point, middle, centre, strict=True)) / math.dist(
            middle, centre
        )

    tabs = panels[sides:]
    assert len(tabs) == {6: 7, 8: 5, 12: 19}[sides]  # one for each edge that is cut
    assert min(tab.area for tab in tabs) > 0.85 * max(tab.area for tab in tabs)  # so none overlaps another
    for tab in tabs:  # each lies flat against a face
        heights = [max(height(point, middle) for middle in middles.values()) for point in tab.points]
        assert (min(heights), max(heights)) == pytest.approx((20 * inradius,) * 2, abs=0.6)


def test_the_standard_d6_has_its_pips(tmp_path):
    kit = game_of(tmp_path, "{kind: die}").build(format="pdf,svg")
    sheet, faces = picture(kit.pages("tokens")[0]), folded(kit.path / "svg/net-dice-en-a4-01.svg", 90)[:6]
    spots = [(x * 4.33, y * 4.33) for x in (-1, 0, 1) for y in (-1, 0, 1)]
    pips = [
        sum(
            sheet.getpixel((round((face.middle[0] + x) * 4), round((face.middle[1] + y) * 4)))[0] < 100
            for x, y in spots
        )
        for face in faces
    ]
    assert sorted(pips) == [1, 2, 3, 4, 5, 6]


@pytest.mark.parametrize(
    ("settings", "count", "inside"),
    [
        ("size: poker", 54, (65, 90.4, 18.8)),
        ("size: 68x44, stock: 0.5mm", 20, (45.5, 69.5, 11.5)),
        ("size: tarot", 1, (71.35, 122.15, 6)),
    ],
)
def test_a_box_closes_round_its_deck(tmp_path, settings, count, inside):
    kit = game_of(
        tmp_path, f"{{kind: deck, name: Winds, {settings}, items: [{{name: Gale, qty: {count}}}]}}"
    ).build(format="pdf,svg")
    assert kit.entry("box")["boxes"] == [
        {"component": "thing", "cards": count, "page": 1, "inside_mm": list(inside)}
    ]
    assert "Winds" in kit.text("box")
    panels = [panel.points for panel in folded(kit.path / "svg/net-box-en-a4-01.svg", 90)]
    spans = [
        [(min(p[axis] for p in points), max(p[axis] for p in points)) for axis in range(3)]
        for points in panels
    ]
    whole = [
        (min(span[axis][0] for span in spans), max(span[axis][1] for span in spans)) for axis in range(3)
    ]
    assert sorted(high - low for low, high in whole) == pytest.approx(sorted(inside), abs=0.4)
    for axis in range(3):
        for wall in whole[axis]:
            flat = [span for span in spans if span[axis] == pytest.approx((wall, wall), abs=0.4)]
            assert any(
                all(
                    span[other] == pytest.approx(whole[other], abs=1.2) for other in range(3) if other != axis
                )
                for span in flat
            )
    assert len(panels) == 13  # six walls, four dust flaps, two tongues, and the flap to glue


def test_a_thick_deck_has_several_boxes_and_a_huge_one_none(tmp_path):
    game = game_of(tmp_path, "{kind: deck, items: [{name: Gale, qty: 201}]}")
    assert [box["cards"] for box in game.build().entry("box")["boxes"]] == [101, 100]
    game.edit("game.yaml", "201", "500")
    assert "Too large for a box on this paper: Thing." in game.build().text("guide")
    game.edit("game.yaml", "deck,", "deck, box: false,")
    assert "box" not in game.build().text("guide")


def test_a_box_does_not_repeat_a_name_that_the_deck_shares_with_its_game(tmp_path):
    game = game_of(tmp_path, "{kind: deck, name: Winds, items: [{name: Gale, qty: 20}]}\ntitle: Squall")
    assert "Squall Winds 20 cards" in (apart := game.build().text("box"))
    game.edit("game.yaml", "name: Winds", "name: Squall")
    assert game.build().text("box") == apart.replace("Winds 20", "20").replace("Winds", "Squall")
