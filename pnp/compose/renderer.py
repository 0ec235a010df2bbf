"""`render`, the pure step at the centre of pnp; and the faces, boards and pictured pieces that come of it."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import partial
from typing import Any

from pnp.compose.compiler import Steps, compiled
from pnp.compose.drawing import Drawing, Face, Piece
from pnp.compose.edition import Edition
from pnp.compose.elements.shapes import CUT
from pnp.diagnostics.codes import UNKNOWN_PIECE, is_over_limit
from pnp.diagnostics.findings import Fault, Place, errors_in, quoted, suggest
from pnp.expressions.library import CHANCE
from pnp.expressions.scopes import chance
from pnp.expressions.views import ComponentView
from pnp.geometry import Box, Outline
from pnp.geometry.units import Size
from pnp.model.game import Component, Item, Kind
from pnp.model.layout import Layout
from pnp.read.yaml.nodes import too_deep
from pnp.scene import Group, Mark, Scene, Shape, Stroke, moved
from pnp.scene.colours import WHITE, Colour

_CARD_CORNER = 2.5
_EDGE = Stroke(Colour(0, 0, 0, 0.45), 0.3)
_MOST_NESTED = 6  # pieces pictured on pieces
_NO_FILES = frozenset[str]()

Within = tuple[object, ...]  # the faces that are waiting for this one, since they picture it


@dataclass(frozen=True, eq=False)
class CompiledLayout:
    steps: Steps
    size: Size
    names: dict[str, Any]  # of its component and its side
    component: ComponentView | None = None
    seed: str = ""  # of `random` and `choose`; {} stands for the item's id
    same_for_all: bool = True  # whether it reads nothing of an item


class _Circular(Exception):
    """A piece pictures itself. It is a finding of the outermost one."""


def render(layout: CompiledLayout, item: Item | None, edition: Edition, within: Within = ()) -> Face:
    """The result depends on the arguments alone. Its faults are among its findings."""
    scope = dict(edition.scope)
    marks: list[Mark] = []
    if item and layout.component:
        scope |= (view := layout.component.view_of(item)).names()
        scope["item"] = view
    scope |= edition.reserved
    scope |= layout.names
    if not CHANCE.isdisjoint(layout.steps.reads):
        scope |= chance(layout.seed.replace("{}", item.id if item else ""))
    drawing = new_drawing(edition, within)
    try:
        marks = layout.steps(Box(0, 0, *layout.size), scope, drawing)
    except Fault as fault:
        drawing.findings.add(fault.finding)
    except RecursionError:
        drawing.findings.add(too_deep(layout.steps.layout[0].placement.place).finding)
    findings = tuple(dict.fromkeys(drawing.findings))
    if item and findings:
        findings = tuple(replace(finding, about=item.place) for finding in findings)
    scene = Scene(layout.size, edition.kept.call(Group, tuple(marks)))  # like faces are stored once
    files = frozenset(drawing.files) or _NO_FILES
    return Face(scene, findings, tuple(drawing.texts), files, tuple(dict.fromkeys(drawing.pieces)))


def new_drawing(edition: Edition, within: Within = ()) -> Drawing:
    return Drawing(edition, partial(_piece, edition, within))


def compile_layout(
    layout: Layout, size: Size, edition: Edition, owner: ComponentView | None = None, side: str = ""
) -> CompiledLayout:
    """`side` is one of a component's printed sides; or, for a board's layer, `under` or `over`."""
    steps = compiled(layout, edition)
    others = (edition.scope.get(name) for name in sorted(steps.reads) if name.startswith("components."))
    return edition.kept.result((steps, size, owner, side, *others), lambda: _bound(steps, size, owner, side))


def _bound(steps: Steps, size: Size, owner: ComponentView | None, side: str) -> CompiledLayout:
    if owner is None:
        return CompiledLayout(steps, size, {})
    component = owner.component
    names = owner.names()
    if side in ("under", "over"):
        return CompiledLayout(steps, size, names, owner, f"{component.id} {side}")
    names |= {} if component.board else {CUT: side}
    names |= {"n": int(side), "sides": component.sides} if component.sides else {}
    names |= {"centres": component.footprint.seen_from(side).centres} if component.footprint else {}
    own = {"item", *(owner.view_of(component.items[0]).names() if component.items else ())}
    if side == "back":  # seeded without the item, since backs must not differ by chance
        return CompiledLayout(steps, size, names, owner, f"{component.id} ", own.isdisjoint(steps.reads))
    same_for_all = (own | CHANCE).isdisjoint(steps.reads)
    return CompiledLayout(steps, size, names, owner, f"{component.id} {{}}", same_for_all)


def side_layout(edition: Edition, component: Component, side: str) -> CompiledLayout:
    """Of one side of a component's pieces, or of a board's cells."""
    size = component.board.grid.cell_size if component.board else component.size or Size(1, 1)
    owner = edition.views[component.id]
    layout = (owner.component.back or ()) if side == "back" else owner.component.layout
    return compile_layout(layout, size, edition, owner, side)


def face_of(layout: CompiledLayout, index: int | None, edition: Edition, within: Within = ()) -> Face:
    """`render`, for the item at an index or for none, unless the result is known."""
    index = 0 if index and layout.same_for_all else index
    return edition.drawn.result((layout, index), lambda: _current_face(layout, index, edition, within))


def _current_face(layout: CompiledLayout, index: int | None, edition: Edition, within: Within) -> Face:
    """An earlier edition's, if the pieces that it shows still look the same; or a new one."""
    if (key := (layout, index)) in within or len(within) > _MOST_NESTED:
        raise _Circular
    face: Face | None = edition.kept.get(key)
    within = (*within, key)
    if face is None or (face.pieces and not new_drawing(edition, within).is_current(face.pieces)):
        item = layout.component.component.items[index] if layout.component and index is not None else None
        face = render(layout, item, edition, within)
        if not face.findings:  # else it may have wanted a piece that is there next time
            edition.kept[key] = face
    return face


def faces_of(
    edition: Edition, component: Component, side: str, within: Within = (), start: int = 0
) -> Iterator[Face]:
    """One for each item. After one that goes past a limit, the rest are blank."""
    layout, stopped = side_layout(edition, component, side), False
    for index in range(start, len(component.items)):
        face = Face(Scene.of(layout.size, ())) if stopped else face_of(layout, index, edition, within)
        stopped = stopped or bool(face.findings and is_over_limit(face.findings))
        yield face


def board_face(edition: Edition, component: Component, within: Within = ()) -> Face:
    """Its cells between its two layers, each through the edition's ink."""
    owner = edition.views[component.id]
    return edition.drawn.result(owner, lambda: _board_face(edition, owner, within))


def _board_face(edition: Edition, owner: ComponentView, within: Within) -> Face:
    component, original = owner.component, edition.original or edition
    assert component.board and component.size
    layers = {"under": component.board.under, "over": component.board.over}
    layouts = (
        compile_layout(layout, component.size, original, owner, name) for name, layout in layers.items()
    )
    under, over = (face_of(layout, None, original, within) for layout in layouts)
    parts = [under, *faces_of(original, component, "front", within), over]
    scenes = [edition.inked(part.scene, trimmed=part is under or part is over).content for part in parts]
    findings = tuple(finding for part in parts for finding in part.findings)
    texts = tuple(text for part in parts for text in part.texts)
    files = _NO_FILES.union(*(part.files for part in parts))
    pieces = tuple(piece for part in parts for piece in part.pieces)
    return Face(edition.kept.call(_assembled, owner, *scenes), findings, texts, files, pieces)


def _assembled(owner: ComponentView, under: Group, *others: Group) -> Scene:
    board, size, (*cells, over) = owner.component.board, owner.component.size, others
    assert board and size
    corners = (board.box(item.address)[:2] for item in owner.component.items)
    placed = (moved([cell], *corner) for corner, cell in zip(corners, cells, strict=True))
    return Scene.of(size, [under, Group(tuple(placed)), over])


def _piece(edition: Edition, within: Within, name: str, side: str, named_at: Place) -> Piece:
    def pictured() -> Piece:
        owner, index = _named(edition, name, side, named_at)
        face = _pictured(edition, owner.component, index, side, within)
        return Piece(name, side, face.scene, owner, errors_in(face.findings))

    try:
        return edition.drawn.result((name, side), pictured)
    except _Circular:
        if len(within) > 1:
            raise
        message = f"{quoted(name)} ends up picturing itself"
        raise UNKNOWN_PIECE.fault(named_at, message, "picture another piece") from None


def _pictured(edition: Edition, component: Component, index: int | None, side: str, within: Within) -> Face:
    if index is None:
        face = board_face(edition, component, within)
    else:
        original = edition.original or edition
        layout = side_layout(original, component, component.printed_sides[-1] if component.sides else side)
        face = face_of(layout, index, original, within)
        face = face._replace(scene=edition.inked(face.scene, trimmed=not component.board))
        if component.board:  # a cell is not cut out, and may draw past its box
            return face
    outline = component.outline(side, radius=_CARD_CORNER if component.kind is Kind.DECK else 0)
    return face._replace(scene=edition.kept.call(_cut_out, face.scene, outline))


def _cut_out(scene: Scene, outline: Outline) -> Scene:
    """A piece as it looks once trimmed, with an edge to set it off from the page."""
    marks = (Shape(outline, WHITE), scene.content, Shape(outline, None, _EDGE))
    return Scene(scene.size, Group(marks, clip=outline))


def _named(edition: Edition, name: str, side: str, named_at: Place) -> tuple[ComponentView, int | None]:
    """A component, and the index of its item; or, for a whole board, None."""
    first, _, second = name.partition(":")
    printed = [key for key, view in edition.views.items() if view.component.size and view.component.items]
    if first not in printed:
        message = f"no printed component is called {quoted(first)}"
        raise UNKNOWN_PIECE.fault(named_at, message, suggest(first, printed))
    owner = edition.views[first]
    if second and second not in owner.positions:
        message = f"{first} has no item {quoted(second)}"
        raise UNKNOWN_PIECE.fault(named_at, message, suggest(second, owner.positions))
    if side == "back" and owner.component.back is None:
        raise UNKNOWN_PIECE.fault(named_at, f"{first} has no back", "show its front, or give it a back")
    return owner, owner.positions[second] if second else None if owner.component.board else 0
