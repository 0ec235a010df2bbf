"""`render`, the pure step at the centre of pnp; and the faces, boards and pictured pieces that come of it."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from functools import partial
from typing import Any, NamedTuple

from pnp.compose.compiler import Steps, compiled
from pnp.compose.drawing import Drawing, Face, Frame, Piece
from pnp.compose.edition import Edition
from pnp.compose.elements.shapes import CUT
from pnp.compose.elements.texts import SAME_SIZES, SameSizes
from pnp.diagnostics.codes import UNKNOWN_PIECE, is_over_limit
from pnp.diagnostics.findings import Fault, Place, errors_in, quoted, suggest
from pnp.expressions.library import CHANCE
from pnp.expressions.scopes import Failed, Fixed, chance, needed
from pnp.expressions.views import ComponentView
from pnp.geometry import Box, Matrix, Outline
from pnp.geometry.units import Size
from pnp.model.game import Component, Item, Kind
from pnp.model.layout import Layout, Names
from pnp.read.yaml.nodes import too_deep
from pnp.scene import Group, Mark, Scene, Shape, Stroke, moved
from pnp.scene.colours import WHITE, Colour
from pnp.scene.merging import alike

_CARD_CORNER = 2.5
_EDGE = Stroke(Colour(0, 0, 0, 0.45), 0.3)
_MOST_NESTED = 6  # pieces pictured on pieces
_NO_FILES = frozenset[str]()
_OF_A_COPY = frozenset(("number", "copy"))
_MEASURING = "measuring"

Within = tuple[object, ...]  # the faces that are waiting for this one, since they picture it


@dataclass(frozen=True, eq=False)
class CompiledLayout:
    """A layout that is ready to draw one side of one component."""

    steps: Steps
    size: Size  # as it is drawn
    reads: frozenset[str]
    values: Names  # those of the game's `with` that it needs
    names: dict[str, Any] = field(default_factory=dict)  # of its component and its side
    component: ComponentView | None = None
    seed: str = ""  # of `random` and `choose`; {} stands for the item's id
    same_for_all: bool = True  # whether it reads nothing of an item
    by_copy: bool = False  # whether it reads `number` or `copy`
    is_turned: bool = False  # onto a piece that lies the other way


class Copies(NamedTuple):
    """Those of one item that share their faces: all of them, unless a layout tells them apart."""

    item: Item
    position: int  # of the item
    first: int
    qty: int


class _Circular(Exception):
    """A piece pictures itself. It is a finding of the outermost one."""


def render(
    layout: CompiledLayout, item: Item | None, edition: Edition, within: Within = (), copy: int = 1
) -> Face:
    """The result depends on the arguments alone. Its faults are among its findings."""
    scope = dict(edition.scope)
    marks: list[Mark] = []
    if item and layout.component:
        if layout.by_copy:
            scope |= {"number": layout.component.copies_before[item.id] + copy, "copy": copy}
        scope |= (view := layout.component.view_of(item)).names()
        scope["item"] = view
    scope |= edition.reserved
    scope |= layout.names
    if not CHANCE.isdisjoint(layout.reads):
        scope |= chance(layout.seed.replace("{}", item.id if item else ""))
    for name, value in layout.values:
        try:
            scope[name] = value.compute(scope)
        except Fault as fault:
            scope[name] = Failed(fault)
    drawing, size = new_drawing(edition, within), layout.size
    try:
        marks = layout.steps(Box(0, 0, *size), scope, drawing)
    except Fault as fault:
        drawing.findings.add(fault.finding)
    except RecursionError:
        drawing.findings.add(too_deep(layout.steps.layout[0].placement.place).finding)
    findings = tuple(dict.fromkeys(drawing.findings))
    if item and findings:
        findings = tuple(replace(finding, about=item.place) for finding in findings)
    if layout.is_turned and marks:
        marks = [Group(tuple(marks), on_its_side := Matrix(0, -1, 1, 0, 0, size.width))]
        drawing.turn_frames(0, on_its_side)
    scene = Scene(size.turned() if layout.is_turned else size, Group(tuple(marks)))
    files = frozenset(drawing.files) or _NO_FILES
    return Face(
        scene,
        findings,
        tuple(drawing.texts),
        files,
        tuple(dict.fromkeys(drawing.pieces)),
        tuple(drawing.rooms),
        tuple(drawing.frames),
    )


def frames_of(layout: CompiledLayout, item: Item, edition: Edition) -> tuple[Frame, ...]:
    noting = replace(edition.as_draft(), notes_frames=True)
    return render(replace(layout, steps=compiled(layout.steps.layout, noting)), item, noting).frames


def new_drawing(edition: Edition, within: Within = ()) -> Drawing:
    return Drawing(edition, partial(_piece, edition, within))


def lone_face(
    layout: Layout,
    size: Size,
    edition: Edition,
    owner: ComponentView | None = None,
    side: str = "",
    within: Within = (),
) -> Face:
    """Of what is drawn once: a cover, a figure, a board's layer (`under`, `over`), or a `box`'s panel."""
    found = _compiled(layout, size, edition, owner, side)
    if SAME_SIZES in found.reads:
        found = edition.kept.call(_sized, found, _same_sizes([(found, None)], edition))
    return face_of(found, None, edition, within)


def _compiled(
    layout: Layout,
    size: Size,
    edition: Edition,
    owner: ComponentView | None,
    side: str,
    is_turned: bool = False,
) -> CompiledLayout:
    steps = compiled(layout, edition)
    values, reads = needed(edition.game.names, steps.reads)
    others = (edition.scope.get(name) for name in sorted(reads) if name.startswith("components."))
    key = (steps, size, owner, side, is_turned, *others)
    return edition.kept.result(
        key, lambda: _bound(CompiledLayout(steps, size, reads, values, is_turned=is_turned), owner, side)
    )


def _bound(layout: CompiledLayout, owner: ComponentView | None, side: str) -> CompiledLayout:
    if owner is None:
        return layout
    component, names = owner.component, (owner.on_its_side if layout.is_turned else owner).names()
    if side in ("under", "over", "box"):
        return replace(layout, names=names, component=owner, seed=f"{component.id} {side}")
    names |= {} if component.board else {CUT: side}
    names |= {"n": int(side), "sides": component.sides} if component.sides else {}
    names |= {"centres": component.footprint.seen_from(side).centres} if component.footprint else {}
    own = {"item", *(owner.view_of(component.items[0]).names() if component.items else ())}
    by_copy = bool((layout.reads & _OF_A_COPY) - own)
    # A back is seeded without the item, since backs must not differ by chance.
    seed, own = (f"{component.id} ", own) if side == "back" else (f"{component.id} {{}}", own | CHANCE)
    same_for_all = own.isdisjoint(layout.reads) and not by_copy
    return replace(
        layout, names=names, component=owner, seed=seed, same_for_all=same_for_all, by_copy=by_copy
    )


def _same_sizes(cases: Sequence[tuple[CompiledLayout, Item | None]], edition: Edition) -> SameSizes:
    """The size that suits them all, for each text that asks for one. They are drawn once to learn it."""
    smallest = Fixed()
    for layout, item in (case for case in cases if SAME_SIZES in case[0].reads):
        face = render(_sized(layout, smallest), item, edition, (_MEASURING,), item.qty if item else 1)
        if is_over_limit(face.findings):
            break
    return tuple(smallest.items())


def _sized(layout: CompiledLayout, sizes: object) -> CompiledLayout:
    return replace(layout, names={**layout.names, SAME_SIZES: sizes})


def side_layouts(edition: Edition, component: Component, side: str) -> Sequence[CompiledLayout]:
    """For one side of each of a component's items, or for each of a board's cells."""
    owner = edition.views[component.id]
    return edition.drawn.result((owner, side), lambda: _side_layouts(edition, owner, side))


def _side_layouts(edition: Edition, owner: ComponentView, side: str) -> list[CompiledLayout]:
    component, items = owner.component, owner.component.items
    size = component.board.grid.cell_size if component.board else component.size or Size(1, 1)

    def of(item: Item | None) -> CompiledLayout:
        is_turned = bool(item and side == "front" and item.id in component.turned)
        own = size.turned() if is_turned else size
        return _compiled(component.layout_of(side, item), own, edition, owner, side, is_turned)

    layouts = list(map(of, items)) if component.chosen or component.turned else [of(None)] * len(items)
    if not any(SAME_SIZES in layout.reads for layout in set(layouts)):
        return layouts
    sizes = _same_sizes(list(zip(layouts, items, strict=True)), edition)
    return [edition.kept.call(_sized, layout, sizes) for layout in layouts]


def _layouts_of(edition: Edition, component: Component) -> set[CompiledLayout]:
    return {one for side in component.printed_sides for one in side_layouts(edition, component, side)}


def stamped_names(edition: Edition, component: Component) -> frozenset[str]:
    """The names that the stamps of a component's pieces read."""
    reads = frozenset[str]().union(*(layout.steps.stamped for layout in _layouts_of(edition, component)))
    return needed(edition.game.names, reads)[1]


def names_read(edition: Edition, component: Component) -> frozenset[str]:
    """The names that the layouts of a component's pieces read."""
    return frozenset[str]().union(*(layout.reads for layout in _layouts_of(edition, component)))


def copies_of(edition: Edition, component: Component) -> list[Copies]:
    items = enumerate(component.items)
    if any(layout.by_copy for layout in _layouts_of(edition, component)):
        return [Copies(item, index, copy, 1) for index, item in items for copy in range(1, item.qty + 1)]
    return [Copies(item, index, 1, item.qty) for index, item in items]


def face_of(
    layout: CompiledLayout, index: int | None, edition: Edition, within: Within = (), copy: int = 1
) -> Face:
    """`render`, for the item at an index or for none, unless the result is known."""
    key = (layout, 0 if index and layout.same_for_all else index, copy if layout.by_copy else 1)
    return edition.drawn.result(key, lambda: _current_face(key, edition, within))


def _current_face(key: tuple[CompiledLayout, int | None, int], edition: Edition, within: Within) -> Face:
    """An earlier edition's, if the pieces that it shows still look the same; or a new one."""
    if key in within or len(within) > _MOST_NESTED:
        raise _Circular
    face: Face | None = edition.kept.get(key)
    (layout, index, copy), within = key, (*within, key)
    if face is None or (face.pieces and not new_drawing(edition, within).is_current(face.pieces)):
        item = layout.component.component.items[index] if layout.component and index is not None else None
        face = render(layout, item, edition, within, copy)
        size, content = face.scene
        scene = Scene(size, edition.kept.setdefault((Group, content.marks), content))  # twins are stored once
        # If it looks as it did, it keeps its Scene, so that nothing that was made from that is made again.
        earlier = edition.kept.get(slot := (layout.steps, layout.seed, layout.size, index, copy))
        if earlier and earlier.size == size and alike(earlier.content, scene.content):
            scene = earlier
        face, edition.kept[slot] = face._replace(scene=scene), scene
        if not face.findings:  # else it may have wanted a piece that is there next time
            edition.kept[key] = face
    return face


def faces_of(
    edition: Edition, component: Component, side: str, copies: Sequence[Copies], within: Within = ()
) -> Iterator[Face]:
    layouts = side_layouts(edition, component, side)
    faces = (face_of(layouts[index], index, edition, within, copy) for _, index, copy, _ in copies)
    return up_to_a_limit(faces, len(copies))


def up_to_a_limit(faces: Iterable[Face], count: int) -> Iterator[Face]:
    """After one that goes past a limit, the rest are blank, and are not drawn."""
    for done, face in enumerate(faces, 1):
        yield face
        if face.findings and is_over_limit(face.findings):
            yield from [Face(Scene.of(face.scene.size, ()))] * (count - done)
            return


def board_face(edition: Edition, component: Component, within: Within = ()) -> Face:
    """Its cells between its two layers, each through the edition's ink."""
    owner = edition.views[component.id]
    return edition.drawn.result(owner, lambda: _board_face(edition, owner, within))


def _board_face(edition: Edition, owner: ComponentView, within: Within) -> Face:
    component, original = owner.component, edition.uninked
    assert component.board and component.size
    layers = {"under": component.board.under, "over": component.board.over}
    size = component.size
    under, over = (lone_face(layout, size, original, owner, name, within) for name, layout in layers.items())
    parts = [under, *faces_of(original, component, "front", copies_of(original, component), within), over]
    scenes = [edition.inked(part.scene, trimmed=part is under or part is over).content for part in parts]
    findings = tuple(finding for part in parts for finding in part.findings)
    texts = tuple(text for part in parts for text in part.texts)
    files = _NO_FILES.union(*(part.files for part in parts))
    pieces = tuple(piece for part in parts for piece in part.pieces)
    rooms = tuple(room for part in parts for room in part.rooms)
    return Face(edition.kept.call(_assembled, owner, *scenes), findings, texts, files, pieces, rooms)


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

    if _MEASURING in within:  # only the texts round it count, and it may be waiting for their size
        owner, _ = _named(edition, name, side, named_at)
        return Piece(name, side, Scene.of(Size(owner.width, owner.height), ()), owner, ())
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
        original = edition.uninked
        layouts = side_layouts(original, component, component.printed_sides[-1] if component.sides else side)
        face = face_of(layouts[index], index, original, within)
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
