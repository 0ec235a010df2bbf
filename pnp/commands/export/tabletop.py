"""A saved object for Tabletop Simulator: the whole game, laid out. A unit there is about an inch."""

import hashlib
import json
import math
from collections.abc import Iterator, Sequence
from itertools import count, groupby
from typing import Any

from PIL import Image as Pillow

from pnp.bundled import TEMPLATES_LABEL
from pnp.commands.export.pictures import words_on
from pnp.compose.proof import Proof
from pnp.diagnostics.codes import NO_SUCH_PRODUCT
from pnp.diagnostics.findings import Report
from pnp.geometry import Box
from pnp.geometry.units import INCH, PAPERS, Size
from pnp.model.game import Component, Item, Kind
from pnp.scene import Group, Scene, Shape
from pnp.scene.colours import WHITE
from pnp.scene.digest import digest
from pnp.write.pdf import pdf_bytes
from pnp.write.png import opaque, rendered
from pnp.write.rasters import png_bytes

Thing = dict[str, Any]

_PAGE = PAPERS["a4"]  # of the rules
_SIDE = 4096  # pixels, at most, of any picture
_COLUMNS, _ROWS = 10, 7
_DPI = 250
_GAP = 25.0
_CARD = 0.329  # a card's scale, for each inch of its height
_DIE_CELL, _DIE_FLAT = 682, 0.9  # pixels; and the share of them that is not on the rounded edges
_DIE_CELLS = ((0, 2), (0, 1), (1, 2), (1, 1), (2, 1), (2, 2))  # the column and the row of each face
_DIE_TURNS = ((-90, 0), (0, 0), (0, -90), (0, 90), (0, -180), (90, 0))  # x and z, with each face up
_TILES = {"rectangle": 0, "circle": 2}
_STANDEE = 50.0  # mm high at a scale of 1, roughly
_TOKEN = 95.0  # the same, across


def files(proof: Proof, base_url: str, report: Report) -> Iterator[tuple[str, bytes]]:
    table = _Tabletop(proof, base_url.rstrip("/"), report)
    parts = sorted((part for part in proof.game.components if part.size), key=lambda part: not part.board)
    things = [placed for part in parts for placed in table.things(part)]
    if proof.rules:
        middle = Box(0, 0, *_PAGE).centre
        pages = [Scene.of(_PAGE, [page.shown_in(Box.around(middle, *page.size))]) for page in proof.rules]
        things.append((table.book(pdf_bytes(pages, proof.title, proof.edition.language)), Size(130, 180)))
    if things:
        _lay_out(things)
    states = [thing for thing, _ in things]
    saved = {"SaveName": proof.title, "GameMode": proof.title, "Gravity": 0.5, "ObjectStates": states}
    text = json.dumps(saved, ensure_ascii=False, indent=1)
    yield from table.assets.items()
    yield f"{proof.game.id}-{proof.edition.language}.json", f"{text}\n".encode()


def _lay_out(things: Sequence[tuple[Thing, Size]]) -> None:
    """In rows, from the far side of the table, the boards first."""
    area = sum((size.width + _GAP) * (size.height + _GAP) for _, size in things)
    widest = max(1.3 * math.sqrt(area), *(size.width for _, size in things))
    rows: list[list[tuple[Thing, Size]]] = [[]]
    for thing, size in things:
        if sum(other.width + _GAP for _, other in rows[-1]) + size.width > widest:
            rows.append([])
        rows[-1].append((thing, size))
    depths = [max(size.height for _, size in row) + _GAP for row in rows]
    z = sum(depths) / 2
    for row, depth in zip(rows, depths, strict=True):
        x = -sum(size.width + _GAP for _, size in row) / 2
        for thing, size in row:
            centre = (x + (size.width + _GAP) / 2, z - depth / 2)
            thing["Transform"] |= {"posX": round(centre[0] / INCH, 3), "posZ": round(centre[1] / INCH, 3)}
            x += size.width + _GAP
        z -= depth


class _Tabletop:
    def __init__(self, proof: Proof, base_url: str, report: Report) -> None:
        self.proof, self.typesetter, self._report = proof, proof.typesetter(), report
        self.assets: dict[str, bytes] = {}
        self._base_url = base_url
        self._pictures: dict[tuple[Group, bool], str] = {}
        self._guids, self._sheets = count(0x100001), count(1)

    def _url(self, stem: str, suffix: str, data: bytes) -> str:
        """The game keeps a picture by its address, so a new picture must have a new name."""
        name = f"{stem}-{hashlib.sha256(data).hexdigest()[:12]}.{suffix}"
        self.assets[name] = data
        return f"{self._base_url}/{name}"

    def _picture(self, part: Component, scene: Scene, side: str = "") -> str:
        """With a `side`, it is clear outside the piece's outline."""
        if (key := (scene.content, bool(side))) not in self._pictures:
            dpi = min(max(_DPI, 256 * INCH / max(scene.size)), _SIDE * INCH / max(scene.size))
            width, height = (max(1, round(length * dpi / INCH)) for length in scene.size)
            if side:
                outline = part.outline(side)
                scene = Scene(scene.size, Group((Shape(outline, WHITE), scene.content), clip=outline))
            (picture,) = (rendered if side else opaque)([scene], (width, height), dpi)
            self._pictures[key] = self._url(part.id, "png", png_bytes(picture))
        return self._pictures[key]

    def _thing(self, kind: str, name: str, scale: float = 1, **more: Any) -> Thing:
        place = {"posX": 0, "posY": 1.5, "posZ": 0, "rotX": 0, "rotY": 180, "rotZ": 0}
        scale = round(scale, 4)
        place |= {
            "scaleX": scale,
            "scaleY": scale if kind in ("Figurine_Custom", "Bag") else 1,
            "scaleZ": scale,
        }
        guid = f"{next(self._guids):06x}"
        return {"GUID": guid, "Name": kind, "Nickname": name, "Transform": place, **more}

    def _name(self, part: Component, item: Item | None = None) -> str:
        return self.typesetter.name((item and item.usual("name")) or part.name)

    def book(self, pdf: bytes) -> Thing:
        address = self._url("rules", "pdf", pdf)
        book = {"PDFUrl": address, "PDFPassword": "", "PDFPage": 0, "PDFPageOffset": 0}
        return self._thing("Custom_PDF", self.typesetter.say("Rules"), 1.5, CustomPDF=book)

    def things(self, part: Component) -> Iterator[tuple[Thing, Size]]:
        """Several copies of a token share a bag."""
        assert part.size
        if part.board:
            board = self._tile(part, self._name(part), [self.proof.boards[part.id]])
            board["Transform"]["posY"] = 1
            yield board | {"Locked": True}, part.size
        elif part.kind is Kind.DECK:
            yield self._deck(part), part.size
        faces = self.proof.faces(part) if part.kind not in (Kind.BOARD, Kind.DECK) else ()
        for item, sets in groupby(faces, lambda face: face[0].item):
            copies = [self._piece(part, item, scenes) for alike, scenes in sets for _ in range(alike.qty)]
            if len(copies) == 1 or part.kind is Kind.DIE:
                yield from ((copy, part.size) for copy in copies)
            else:
                yield self._thing("Bag", self._name(part, item), 0.6, ContainedObjects=copies), Size(40, 40)

    def _piece(self, part: Component, item: Item, scenes: Sequence[Scene]) -> Thing:
        name = self._name(part, item)
        if part.kind is Kind.DIE:
            return self._die(part, name, scenes)
        if part.kind is Kind.STANDEES:
            images = _images([self._picture(part, scene) for scene in scenes])
            return self._thing("Figurine_Custom", name, scenes[0].size.height / _STANDEE, CustomImage=images)
        if part.shape in _TILES and not part.footprint:
            return self._tile(part, name, scenes)
        # A token is cut to its picture, and has only one. Its back is its second state.
        sides = zip(scenes, part.printed_sides, strict=True)
        front, *back = (self._token(part, name, scene, side) for scene, side in sides)
        return front | ({"States": {"2": back[0]}} if back and digest(scenes[0]) != digest(scenes[1]) else {})

    def _die(self, part: Component, name: str, scenes: Sequence[Scene]) -> Thing:
        """The nets of the other dice come only with the game itself, so those keep its numbers."""
        if part.sides != 6:
            if not part.layout or not part.layout[0].placement.place.file.startswith(TEMPLATES_LABEL):
                message = f"{part.name.text} becomes a plain die of {part.sides} sides, without its own faces"
                hint = "export it --to png, and put those faces on Tabletop Simulator's own template"
                self._report.add(NO_SUCH_PRODUCT.at(part.place, message, hint))
            return self._thing(f"Die_{part.sides}", name)
        images = _images([self._url(part.id, "png", _die_picture(scenes))]) | {"CustomDice": {"Type": 1}}
        values = [
            {"Value": str(n), "Rotation": {"x": x, "y": 0, "z": z}} for n, (x, z) in enumerate(_DIE_TURNS, 1)
        ]
        return self._thing("Custom_Dice", name, CustomImage=images, RotationValues=values)

    def _tile(self, part: Component, name: str, scenes: Sequence[Scene]) -> Thing:
        """At a scale of 1, its shorter side is two units."""
        images = _images([self._picture(part, scene) for scene in scenes])
        shape = _TILES[part.shape]
        images["CustomTile"] = {"Type": shape, "Thickness": 0.1, "Stackable": False, "Stretch": True}
        return self._thing("Custom_Tile", name, min(scenes[0].size) / INCH / 2, CustomImage=images)

    def _token(self, part: Component, name: str, scene: Scene, side: str) -> Thing:
        images = _images([self._picture(part, scene, side)])
        images["CustomToken"] = {"Thickness": 0.1, "MergeDistancePixels": 5, "Stackable": False}
        scale = math.sqrt(math.prod(scene.size)) / _TOKEN
        return self._thing("Custom_Token", name, scale, CustomImage=images)

    def _deck(self, part: Component) -> Thing:
        assert part.size
        scale, cards, sheets = _CARD * part.size.height / INCH, [], {}
        for start in range(0, len(copies := self.proof.copies[part.id]), _COLUMNS * _ROWS):
            items, number = copies[start : start + _COLUMNS * _ROWS], next(self._sheets)
            sheets[str(number)] = sheet = self._sheet(part, slice(start, start + len(items)))
            for slot, (item, *_, qty) in enumerate(items):
                card: Thing = {"CardID": 100 * number + slot, "CustomDeck": {str(number): sheet}}
                card["Description"] = words_on(self.proof.scenes(part)[start + slot])
                cards += [self._thing("Card", self._name(part, item), scale, **card) for _ in range(qty)]
        if len(cards) == 1:
            return cards[0] | {"Name": "CardCustom"}
        deck = self._thing("DeckCustom", self._name(part), scale)
        deck |= {"DeckIDs": [one["CardID"] for one in cards], "CustomDeck": sheets, "ContainedObjects": cards}
        deck["Transform"]["rotZ"] = 180  # face down
        return deck

    def _sheet(self, part: Component, share: slice) -> Thing:
        """The game takes no sheet of a deck under two cards each way."""
        fronts, backs = (self.proof.scenes(part, side)[share] for side in ("front", "back"))
        columns = min(_COLUMNS, max(2, math.ceil(math.sqrt(len(fronts) * _COLUMNS / _ROWS))))
        grid = (1, 1) if part.total == 1 else (columns, max(2, math.ceil(len(fronts) / columns)))
        unique = len(set(map(digest, backs))) > 1
        face = self._url(part.id, "png", _grid(fronts, *grid))
        back = self._url(part.id, "png", _grid(backs, *grid)) if unique else self._picture(part, backs[0])
        shape = {"NumWidth": grid[0], "NumHeight": grid[1]}
        return {"FaceURL": face, "BackURL": back, **shape, "BackIsHidden": True, "UniqueBack": unique}


def _images(addresses: Sequence[str]) -> Thing:
    second = addresses[-1] if len(addresses) > 1 else ""
    return {"ImageURL": addresses[0], "ImageSecondaryURL": second, "ImageScalar": 1, "WidthScale": 0}


def _die_picture(faces: Sequence[Scene]) -> bytes:
    """A face is drawn in the square round its corners. The top row has none, and takes the die's colour."""
    edge, flat = faces[0].size.width / math.sqrt(2), round(_DIE_CELL * _DIE_FLAT)
    squares = [face.cut_to(Box.around(face.box.centre, edge, edge)) for face in faces]
    pictures = list(rendered(squares, (flat, flat), flat * INCH / edge, clear=False))
    sheet = Pillow.new("RGB", (3 * _DIE_CELL,) * 2, pictures[0].getpixel((flat // 2, 3)))
    for number, (picture, cell) in enumerate(zip(pictures, _DIE_CELLS, strict=True), 1):
        x, y = (at * _DIE_CELL + (_DIE_CELL - flat) // 2 for at in cell)
        sheet.paste(picture.rotate(180) if number in (1, 6) else picture, (x, y))
    return png_bytes(sheet)


def _grid(scenes: Sequence[Scene], columns: int, rows: int) -> bytes:
    size = scenes[0].size
    dpi = min(_DPI, _SIDE // columns * INCH / size.width, _SIDE // rows * INCH / size.height)
    width, height = (int(side * dpi / INCH + 1e-6) for side in size)
    sheet = Pillow.new("RGB", (width * columns, height * rows), "white")
    for slot, picture in enumerate(rendered(scenes, (width, height), dpi)):
        sheet.paste(picture, (slot % columns * width, slot // columns * height), picture)
    return png_bytes(sheet)
