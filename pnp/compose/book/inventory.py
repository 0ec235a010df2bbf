"""A rulebook's pictured list of what is in the box, made from the components themselves."""

import math
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from pnp import geometry
from pnp.compose.book.flow import Slab
from pnp.compose.typesetter import Printed, Typesetter
from pnp.diagnostics.codes import UNKNOWN_PIECE
from pnp.diagnostics.findings import quoted, suggest
from pnp.geometry import Box
from pnp.geometry.units import Size
from pnp.model.book import Inventory
from pnp.model.game import Component, Item, Kind
from pnp.scene import Group, Mark, Scene, Tag, moved, tagged
from pnp.text.lines import Paragraph, kept_whole
from pnp.text.markup import Span, parse, plain
from pnp.text.outlines import outlining_small_text, reduced
from pnp.text.words import Style

_ORDER = (Kind.BOARD, Kind.SHEET, Kind.DECK, Kind.STANDEES, Kind.DIE, Kind.TOKENS)
_MOST_SHOWN = {Kind.BOARD: 1, Kind.SHEET: 2, Kind.DECK: 3, Kind.STANDEES: 4, Kind.TOKENS: 4, Kind.DIE: 2}
_GAP = 4.0
_NARROWEST_GAP = 3.0
_LAST = 10**6
_CAPTION_GAP = 1.5
_CAPTION_WIDTH = 21.0  # under a narrower picture


class _Exhibit(NamedTuple):
    picture: Scene
    caption: Paragraph
    words: Printed
    number: int = 0
    train: float = 0  # the width of those after it that belong in the same row

    @property
    def width(self) -> float:
        return max(self.picture.size.width, self.caption.width)

    @property
    def height(self) -> float:
        return self.picture.size.height + _CAPTION_GAP + self.caption.height


def inventory_slabs(block: Inventory, typesetter: Typesetter, body: Style, width: float) -> list[Slab]:
    maker = Exhibits(block, typesetter, body._replace(size=body.size * 0.8, leading=1.12, align="centre"))
    place = block.text.place
    exhibits, slabs = [one._replace(number=at) for at, one in enumerate(maker.all())], []
    while exhibits:
        height, marks, taken = _band(exhibits, width)
        slabs.append(Slab(height, tuple(marks), place, _GAP, wide=True))
        exhibits = exhibits[taken:]
    if supplies := maker.supplies():
        line = typesetter.wrapped(supplies, maker.style._replace(align="left"), width)
        slabs = [slab._replace(keep=slab is slabs[-1]) for slab in slabs]
        slabs.append(
            Slab(
                line.height,
                (tagged(line.marks(Box(0, 0, width, 0)), Tag("P", _LAST)),),
                place,
                _GAP,
                wide=True,
            )
        )
    return slabs


class Exhibits:
    def __init__(self, block: Inventory, typesetter: Typesetter, style: Style) -> None:
        self.block = block
        self.game = typesetter.edition.game
        self.typesetter = typesetter
        self.style = style._replace(hyphenate=False)

    def all(self) -> Iterator[_Exhibit]:
        parts = {part.id: part for part in self.game.components if part.kind in _ORDER and part.items}
        for name, place, _ in self.block.each:
            if name not in parts or parts[name].board:
                cut = [part.id for part in parts.values() if not part.board]
                raise UNKNOWN_PIECE.fault(place, f"no pieces are called {quoted(name)}", suggest(name, cut))
        for part in sorted(parts.values(), key=lambda part: _ORDER.index(part.kind)):
            if part.id in (name.text for name in self.block.each):
                first, *others = (self._item(part, item) for item in part.items)
                yield from (first._replace(train=sum(one.width + _NARROWEST_GAP for one in others)), *others)
            else:
                yield self._component(part)

    def supplies(self) -> Printed | None:
        if not (things := " · ".join(self._supplies())):
            return None
        return Printed.of(
            self.typesetter.say("**You also need:** {{ things }}", things=things), self.block.text.place
        )

    def _supplies(self) -> Iterator[str]:
        for part in (part for part in self.game.components if part.kind is Kind.SUPPLY):
            for item in part.items:
                name = self._name(item) or self.typesetter.drawing.translate(part.name).text
                yield name if item.qty == 1 else f"{name} ×&nbsp;{item.qty}"

    def _name(self, item: Item) -> str:
        return self.typesetter.drawing.translate(cell).text if (cell := item.usual("name")) else ""

    def _face(self, part: Component, item: Item | None, side: str = "front") -> Scene:
        """Small pieces are shown nearly at their size, and large ones much reduced."""
        name = f"{part.id}:{item.id}" if item else part.id
        scene = self.typesetter.drawing.piece(name, side, self.block.text.place).scene
        longest = max(scene.size)
        scale = self.block.scale * min(0.75, 3 / math.sqrt(longest), 80 / longest)
        size = Size(scene.size.width * scale, scene.size.height * scale)
        return Scene(size, reduced(scene, Box(0, 0, *size)))

    def _exhibit(self, picture: Scene, name: str, count: str = "", between: str = " ") -> _Exhibit:
        spans = [span._replace(bold=True) for span in parse(name)] if name else []
        spans += [*[Span(between)] * bool(name), *parse(count)] if count else []
        if self.typesetter.mirrored:
            picture = Scene(
                picture.size, kept_whole([picture.content], picture.box.padded(max(picture.size)))
            )
        printed = Printed(tuple(spans), plain(spans), self.block.text.place)
        longest = max((word.needs for word in self.typesetter.words(printed, self.style)), default=0)
        room = max(picture.size.width, _CAPTION_WIDTH, longest * self.style.size + 0.01)
        return _Exhibit(picture, self.typesetter.wrapped(printed, self.style, room), printed)

    def _item(self, part: Component, item: Item) -> _Exhibit:
        return self._exhibit(self._face(part, item), self._name(item), f"×&nbsp;{item.qty}")

    def _component(self, part: Component) -> _Exhibit:
        name = self.typesetter.drawing.translate(part.name).text
        if part.board:
            return self._exhibit(self._face(part, None), name)
        shown = min(len(part.items), _MOST_SHOWN[part.kind])
        items = [part.items[index * len(part.items) // shown] for index in range(shown)]
        faces = [self._face(part, item) for item in items]
        if part.kind is Kind.DECK and part.back is not None and part.total > 1:
            faces = [self._face(part, items[0], "back"), *faces[-2:]]
        picture = _fan(faces) if part.kind in (Kind.DECK, Kind.SHEET) else _line(faces)
        return self._exhibit(picture, name, self._count(part) if part.total > 1 else "", "\n")

    def _count(self, part: Component) -> str:
        if part.kind is Kind.DECK:
            return self.typesetter.count(part.total, "{n} card", "{n} cards")
        # This names no noun, since a game may have its own word for its pieces.
        return self.typesetter.say("{{ number }} in all", number=part.total)


def _fan(faces: Sequence[Scene]) -> Scene:
    (width, height), count = faces[0].size, len(faces)
    marks, corners = [], []
    for index, face in enumerate(faces):
        turned = geometry.turn(5 * (index - (count - 1) / 2), (width / 2, height))
        matrix = turned.then(geometry.shift(index * width * 0.42, 0))
        marks.append(Group((face.content,), matrix))
        corners += [matrix.apply(x, y) for x, y in faces[0].box.corners]
    whole = Box.through(corners)
    return Scene(Size(whole.width, whole.height), outlining_small_text(moved(marks, -whole.x, -whole.y)))


def _line(faces: Sequence[Scene]) -> Scene:
    """As many as make a picture about three small tokens wide, or two large ones."""
    width, height = faces[0].size
    faces = faces[: max(2, int(44 // width))]
    marks = (moved([face.content], index * (width + 0.6), 0) for index, face in enumerate(faces))
    return Scene.of(Size(len(faces) * (width + 0.6) - 0.6, height), marks)


def _band(exhibits: Sequence[_Exhibit], width: float) -> tuple[float, list[Mark], int]:
    """A row, or a tall exhibit with rows beside it: its height, its marks, and how many it holds."""
    first, rest = exhibits[0], exhibits[1:]
    room, rows, taken = width - first.width - 2 * _GAP, list[Sequence[_Exhibit]](), 0
    while taken < len(rest) and rest[taken].width + rest[taken].train <= room:
        row = _fitting(rest[taken:], room)
        if sum(_height(other) + _GAP for other in rows) + _height(row) > first.height * 1.2:
            break
        rows, taken = [*rows, row], taken + len(row)
    if len(rows) < 2:
        row = _fitting(exhibits, width)
        left = exhibits[len(row) :]
        if 0 < len(left) < len(row) - 1 and not any(one.train for one in exhibits):  # 5 and 5, not 9 and 1
            half = math.ceil(len(exhibits) / 2)
            row = row[:half] if len(_fitting(exhibits[half:], width)) == len(exhibits) - half else row
        return _height(row), _row(row, width), len(row)
    height = max(first.height, sum(_height(row) + _GAP for row in rows) - _GAP)
    gap, y = (height - sum(map(_height, rows))) / (len(rows) - 1), 0.0
    marks: list[Mark] = [moved(_row([first], first.width), 0, (height - first.height) / 2)]
    for row in rows:
        marks.append(moved(_row(row, room), width - room, y))
        y += _height(row) + gap
    return height, marks, taken + 1


def _fitting(exhibits: Sequence[_Exhibit], width: float) -> Sequence[_Exhibit]:
    used, count = exhibits[0].width, 1
    for one in exhibits[1:]:
        used += _NARROWEST_GAP + one.width
        if used + (one.train if one.width + one.train <= width else 0) > width:
            break
        count += 1
    return exhibits[:count]


def _height(row: Sequence[_Exhibit]) -> float:
    return max(one.picture.size.height for one in row) + _CAPTION_GAP + max(one.caption.height for one in row)


def _row(row: Sequence[_Exhibit], width: float) -> list[Mark]:
    """The pictures stand on one line, and share the spare room."""
    base, spare = max(one.picture.size.height for one in row), width - sum(one.width for one in row)
    side = max(0.0, min(spare / (2 * len(row)), (spare - (len(row) - 1) * _GAP * 1.5) / 2))
    side = spare / 2 if len(row) == 1 else side
    marks: list[Mark] = []
    x = side
    for one in row:
        size = one.picture.size
        figure = Tag("Figure", 2 * one.number, plain(one.words.spans))
        marks.append(
            moved([one.picture.content], x + (one.width - size.width) / 2, base - size.height, (figure,))
        )
        caption = one.caption.marks(Box(x, base + _CAPTION_GAP, one.width, 0))
        marks.append(tagged(caption, Tag("Caption", figure.number + 1)))
        x += one.width + (spare - 2 * side) / max(1, len(row) - 1)
    return marks
