"""A room for VirtualTabletop, laid out ready to play. It is 1600 units wide and 1000 high."""

import io
import json
import random
import zlib
from collections.abc import Iterator, Sequence
from itertools import groupby
from typing import Any, NamedTuple

from pnp.commands.export.table_plan import largest_plan
from pnp.compose.proof import Proof
from pnp.compose.renderer import Copies
from pnp.diagnostics.codes import OVER_LIMIT
from pnp.geometry import Box, enclosing
from pnp.geometry.units import INCH, Size
from pnp.model.game import Component, Kind
from pnp.scene import Group, Scene, Shape
from pnp.scene.colours import WHITE
from pnp.text.typography import language_tag
from pnp.write.archive import zip_bytes
from pnp.write.png import rendered

Widget = dict[str, Any]
Faces = Sequence[tuple[Copies, tuple[Scene, ...]]]

_ROOM = Box(0, 0, 1600, 1000)
_VERSION = 16  # of its files. A later server upgrades them
_LARGEST = 3.0  # units to a millimetre
_CARD, _SHEET, _DIE, _BUTTON = 140, 110, 44, 26  # the longer side of each, at most
_MOST_PILES, _MOST_BANKED, _MOST_PIECES = 40, 10, 5000
_BLANK = Group(())
_PIXELS, _MOST_PIXELS = 8, 4096  # to a millimetre; and on a side


class _Thing(NamedTuple):
    """What takes one place on the table."""

    part: Component
    faces: Faces

    @property
    def is_hidden(self) -> bool:
        return _is_shuffled(self.part)

    @property
    def copies(self) -> int:
        return sum(copies.qty for copies, _ in self.faces)

    def size(self, scale: float) -> Size:
        """What goes on the board has its scale. Cards and aids are read by pointing at them."""
        size = self.part.size
        assert size
        if self.part.sides:
            return Size(_DIE, _DIE)
        if self.is_hidden:
            scale = min(_CARD / max(size), max(scale, 1.0) * 1.25)
        elif self.part.kind is Kind.DECK:
            scale = min(scale, _CARD / 2 / max(size))
        elif self.part.kind is Kind.SHEET and self.copies > 1:
            scale = min(scale, _SHEET / max(size))
        return Size(round(size.width * scale, 1), round(size.height * scale, 1))


def files(proof: Proof) -> Iterator[tuple[str, bytes]]:
    game, room = proof.game, _Room(proof)
    things = [thing for part in game.components if part.size for thing in _things(part, proof)]

    def hand(scale: float) -> float:
        return max((thing.size(scale).height + 8 for thing in things if thing.is_hidden), default=0)

    def sizes(scale: float) -> list[Size]:
        own = [(thing.size(scale), thing.is_hidden) for thing in things]
        taken = [
            Size(size.width + 8, size.height + 8 + _BUTTON) if is_deck else size for size, is_deck in own
        ]
        return taken + [Size(_SHEET * 0.72, _SHEET)] * bool(proof.rules)

    plan = largest_plan(sizes, lambda scale: _ROOM.grown(0, 0, 0, -hand(scale) - 4), _LARGEST)
    if not plan or sum(thing.copies for thing in things) > _MOST_PIECES:
        message = f"this is more than a room holds, which is about {_MOST_PIECES:,} pieces"
        raise OVER_LIMIT.fault(game.title.place, message, "export it --to tts")
    scale, boxes = plan
    whole, free = enclosing(boxes), _ROOM.height - hand(scale)
    boxes = [
        box._replace(x=box.x + _ROOM.centre[0] - whole.centre[0], y=box.y + free / 2 - whole.centre[1])
        for box in boxes
    ]
    for thing, box in zip(things, boxes, strict=False):
        room.place(thing, box, thing.size(scale))
    if hand(scale):
        room.add_hand(hand(scale))
    if proof.rules:
        room.add_rules(boxes[-1])
    yield (
        f"{game.id}-{proof.edition.language}.vtt",
        zip_bytes([("0.json", room.state()), *room.assets.items()]),
    )


def _is_shuffled(part: Component) -> bool:
    """A deck with no back and many copies of a few items is a bank, such as money."""
    is_a_bank = part.back is None and len(part.items) <= _MOST_BANKED and part.total >= 5 * len(part.items)
    return part.kind is Kind.DECK and not is_a_bank


def _things(part: Component, proof: Proof) -> list[_Thing]:
    """A deck is one pile. Other pieces have a pile for each item, or for each owner if those are many."""
    if part.board:
        return [_Thing(part, ())]
    faces = list(proof.faces(part))
    if part.sides:
        return [_Thing(part, [face]) for face in faces for _ in range(face[0].qty)]
    is_many = len(part.items) > _MOST_PILES
    piles = groupby(
        faces,
        lambda face: "" if _is_shuffled(part) else face[0].item.owner if is_many else face[0].item.id,
    )
    return [_Thing(part, list(some)) for _, some in piles]


def _at(box: Box) -> Widget:
    return dict(zip(("x", "y", "width", "height"), (round(length, 1) for length in box), strict=True))


class _Room:
    def __init__(self, proof: Proof) -> None:
        self._proof, self._typesetter = proof, proof.typesetter()
        self.assets: dict[str, bytes] = {}
        self._pictures: dict[Group, str] = {}
        self._widgets: dict[str, Widget] = {}

    def _add(self, stem: str, **widget: object) -> str:
        name = next(
            name
            for n in range(len(self._widgets) + 1)
            if (name := f"{stem}-{n}" if n else stem) not in self._widgets
        )
        self._widgets[name] = {"id": name, **widget}
        return name

    def _picture(self, scene: Scene, part: Component | None = None, side: str = "front") -> str:
        """The server names a file by its checksum, as a signed number, and its length."""
        if (key := scene.content) not in self._pictures:
            if is_shaped := bool(part and part.is_shaped):
                outline = part.outline(side) if part else ()
                scene = Scene(scene.size, Group((Shape(outline, WHITE), scene.content), clip=outline))
            density = min(max(_PIXELS, 256 / max(scene.size)), _MOST_PIXELS / max(scene.size))
            width, height = (max(1, round(length * density)) for length in scene.size)
            (picture,) = rendered([scene], (width, height), density * INCH, clear=is_shaped)
            picture.save(file := io.BytesIO(), "WEBP", quality=88)
            checksum = zlib.crc32(data := file.getvalue())
            name = f"assets/{checksum - 2**32 * (checksum >= 2**31)}_{len(data)}"
            self.assets[name], self._pictures[key] = data, f"/{name}"
        return self._pictures[key]

    def place(self, thing: _Thing, box: Box, size: Size) -> None:
        part = thing.part
        if part.board:
            self._add(
                part.id, **_at(box), image=self._picture(self._proof.boards[part.id]), movable=False, layer=-4
            )
        elif part.sides:
            faces = [{"image": self._picture(scene, part)} for scene in thing.faces[0][1]]
            look = {
                "imageScale": 1,
                "color": "transparent",
                "borderColor": "transparent",
                "classes": "shaking",
            }
            self._add(part.id, type="dice", **_at(box), movable=True, faces=faces, **look)
        elif part.kind is Kind.SHEET and thing.copies == 1:
            faces = [{"image": self._picture(scene)} for scene in thing.faces[0][1]]
            self._add(part.id, **_at(box), faces=faces, layer=-3, enlarge=len(faces) > 1 or max(size) < 150)
        else:
            self._pile(thing, box, size)

    def _pile(self, thing: _Thing, box: Box, size: Size) -> None:
        """A card's first face is its back, and a click turns it over."""
        part, whole = thing.part, {"width": size.width, "height": size.height}
        place: Widget = {"x": round(box.x, 1), "y": round(box.y, 1)}
        if thing.is_hidden:
            frame = _at(box._replace(height=box.height - _BUTTON))
            holder = self._add(f"{part.id}-pile", type="holder", **frame, onEnter={"activeFace": 0})
            place = {"parent": holder, "x": 4, "y": 4}
            self._add_shuffle(holder, Box(box.x, box.bottom - _BUTTON + 2, box.width, _BUTTON - 2))
        types = {
            f"{copies.item.id}-{copies.first}" if copies.qty < copies.item.qty else copies.item.id: (
                copies,
                scenes,
            )
            for copies, scenes in thing.faces
        }
        deck = self._add(
            f"{part.id}-deck",
            type="deck",
            **({"parent": place["parent"]} if thing.is_hidden else place),
            cardDefaults={
                **whole,
                "enlarge": part.kind in (Kind.DECK, Kind.SHEET) or 4,
                "activeFace": int(not thing.is_hidden),
            },
            cardTypes={name: self._card_type(part, *face, thing.is_hidden) for name, face in types.items()},
            faceTemplates=[
                {
                    "objects": [
                        {
                            "type": "image",
                            "x": 0,
                            "y": 0,
                            **whole,
                            "color": "transparent",
                            "dynamicProperties": {"value": side},
                        }
                    ]
                }
                for side in ("back", "front")
            ],
        )
        cards = [name for name, (copies, _) in types.items() for _ in range(copies.qty)]
        if thing.is_hidden:
            random.Random(part.id).shuffle(cards)
        if len(cards) > 1:
            place = {"parent": self._add(f"{part.id}-stack", type="pile", **place, **whole)}
        for z, name in enumerate(cards, 1):
            self._add(f"{deck}-{z}", type="card", deck=deck, cardType=name, z=z, **place)

    def _card_type(self, part: Component, copies: Copies, scenes: Sequence[Scene], is_hidden: bool) -> Widget:
        """A card with no back gets a blank one, and a token shows its front on both sides."""
        front = self._picture(scenes[0], part)
        back = (
            self._picture(scenes[1], part, "back")
            if len(scenes) > 1
            else self._picture(Scene(scenes[0].size, _BLANK))
            if is_hidden
            else front
        )
        return {
            "name": self._typesetter.name(copies.item.usual("name") or part.name),
            "front": front,
            "back": back,
        }

    def _add_shuffle(self, holder: str, box: Box) -> None:
        """A room starts in the same order each time, unless its server runs the start routine."""
        shuffle = [{"func": "SHUFFLE", "holder": holder}]
        gather = [
            {"func": "RECALL", "holder": holder},
            {"func": "FLIP", "holder": holder, "face": 0},
            *shuffle,
        ]
        text = self._typesetter.say("Shuffle all")
        self._add(
            f"{holder}-shuffle",
            type="button",
            **_at(box),
            text=text,
            borderRadius=6,
            clickRoutine=gather,
            gameStartRoutine=shuffle,
        )

    def add_hand(self, height: float) -> None:
        """Each player sees only their own cards in it."""
        box = Box(10, _ROOM.height - height - 2, _ROOM.width - 20, height)
        turns = {"onEnter": {"activeFace": 1}, "onLeave": {"activeFace": 0}}
        self._add("hand", type="holder", **_at(box), childrenPerOwner=True, stackOffsetX=70, **turns)

    def add_rules(self, box: Box) -> None:
        """A click on the small cover opens the book, or closes it. A click on the book turns its page."""
        pages = [{"image": self._picture(page)} for page in self._proof.rules]
        frame = _ROOM.padded(-20).fitting(*self._proof.rules[0].size)
        book = self._add("rules", **_at(frame), faces=pages, layer=20, display=False)
        toggle = [{"func": "SET", "collection": [book], "property": "display", "relation": "!"}]
        self._add("rules-cover", **_at(box), **pages[0], movable=False, layer=21, clickRoutine=toggle)

    def state(self) -> bytes:
        game = self._proof.game
        details = {key: self._typesetter.name(source) for key, source in game.details.items()}
        info = {
            "name": self._proof.title,
            "players": details["players"],
            "language": language_tag(self._proof.edition.language),
            "description": details["subtitle"],
            "attribution": details["credit"],
            "image": next(iter(self._pictures.values()), ""),
        }
        return json.dumps(
            {"_meta": {"version": _VERSION, "info": info}, **self._widgets}, ensure_ascii=False
        ).encode()
