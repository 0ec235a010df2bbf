"""Exports for virtual tables, read back against their formats."""

import io
import json
import zipfile
import zlib
from collections import Counter
from itertools import combinations

import pytest
from PIL import Image

import pnp
from pnp.geometry import Box
from tests.support import Folder
from tests.test_print_shops import SAID, export

DICE = '  die: {kind: die, sides: %d, layout: [{outline: \'{{ ["red", "lime", "blue", "yellow", "aqua", "black", "white", "white"][n - 1] }}\'}]}'


def room_of(game):
    (path,) = export(game, "vtt", "--lang", "en").values()
    with zipfile.ZipFile(path) as archive:
        files = {name: archive.read(name) for name in archive.namelist()}
    return json.loads(files.pop("0.json")), files


def test_a_room_holds_every_piece_with_nothing_overlapping(harbour):
    room, assets = room_of(harbour)
    assert room.pop("_meta")["version"] == 16
    for name, data in assets.items():
        assert name == f"assets/{int.from_bytes(zlib.crc32(data).to_bytes(4), signed=True)}_{len(data)}"
        assert Image.open(io.BytesIO(data)).format == "WEBP" and f'"/{name}"' in json.dumps(room)
    assert all(name == one["id"] and one.get("parent", name) in room for name, one in room.items())
    cards = [one for one in room.values() if one.get("type") == "card"]
    counts = Counter(one["deck"].partition("-")[0] for one in cards)
    assert counts == {
        part.id: part.total
        for part in pnp.load(harbour.path).components
        if part.kind in ("deck", "tokens", "standees")
    }
    order = [one["cardType"] for one in cards if one["deck"] == "cargo-deck"]
    assert order != sorted(order, key=order.index)
    assert room["hand"]["childrenPerOwner"] and len(room["rules"]["faces"]) >= 2
    boxes = [
        Box(*(one[key] for key in Box._fields))
        for name, one in room.items()
        if "width" in one and "parent" not in one and name != "rules"
    ]
    assert all(map(Box(0, 0, 1600, 1000).holds, boxes))
    assert not any(first.padded(-0.2).meets(second) for first, second in combinations(boxes, 2))


def test_a_bare_spreadsheet_makes_a_room(harbour):
    room, _ = room_of(Folder(harbour.path / "cargo.csv"))
    assert sum(one.get("type") == "card" for one in room.values()) == 20


def test_money_lies_face_up_in_a_pile_for_each_value(sketch):
    money = "  money: {kind: deck, back: none, items: [{name: One, qty: 9}, {name: Five, qty: 5}]}"
    room, _ = room_of(sketch("- text: A", more=money))
    decks = [one for one in room.values() if one.get("type") == "deck"]
    assert [(list(one["cardTypes"]), one["cardDefaults"]["activeFace"]) for one in decks] == [
        (["one"], 1),
        (["five"], 1),
    ]


def test_a_room_has_a_dies_own_faces(sketch):
    room, assets = room_of(sketch("- text: A", more=DICE % 8))
    first = Image.open(io.BytesIO(assets[room["die"]["faces"][0]["image"][1:]]))
    assert (len(room["die"]["faces"]), first.getpixel((128, 128))[:3]) == (
        8,
        pytest.approx((255, 0, 0), abs=6),
    )


def things_of(game):
    files = export(game, "tts")
    saved = next(path for path in files.values() if path.suffix == ".json")
    return {thing["Name"]: thing for thing in json.loads(saved.read_bytes())["ObjectStates"]}, saved.parent


def test_tabletop_simulators_cards_are_true_to_size_and_can_be_searched(harbour):
    things, _ = things_of(harbour)
    card, bag = things["DeckCustom"]["ContainedObjects"][0], things["Bag"]["Transform"]
    assert card["Transform"]["scaleX"] == pytest.approx(1.152, abs=0.001)
    assert "Pepper" in card["Description"] and "Sell it in any port." in card["Description"]
    assert bag["scaleX"] == bag["scaleY"] == bag["scaleZ"]


def test_a_d6_keeps_its_faces_and_another_die_is_a_warning(sketch):
    things, folder = things_of(sketch("- text: A", more=DICE % 6))
    die = things["Custom_Dice"]
    sheet = Image.open(folder / die["CustomImage"]["ImageURL"].rpartition("/")[2]).resize(
        (9, 9), Image.Resampling.NEAREST
    )
    cells = [sheet.getpixel((x, y)) for y in (4, 7) for x in (1, 4, 7)]
    assert cells == [
        (0, 255, 0),
        (255, 255, 0),
        (0, 255, 255),
        (255, 0, 0),
        (0, 0, 255),
        (0, 0, 0),
    ]  # 2 4 5, 1 3 6
    assert (die["CustomImage"]["CustomDice"], len(die["RotationValues"]), "warning[no" in SAID[0]) == (
        {"Type": 1},
        6,
        False,
    )
    things_of(sketch("- text: A", more=DICE % 8))
    assert "without its own faces" in SAID[0]
