"""Draws one game in one language: each face of each piece, and each board, once."""

import contextvars
from collections.abc import Callable
from functools import cached_property
from typing import Any

from pnp.colours import WHITE, Colour
from pnp.compose.drawing import draw
from pnp.compose.hatching import treatments
from pnp.compose.lettering import Lettering, Printed, margin_style
from pnp.compose.low_ink import LowInk
from pnp.compose.reuse import Reuse
from pnp.compose.shapes import CUT
from pnp.compose.workshop import Specimen
from pnp.expressions.cells import Cell
from pnp.expressions.evaluate import functions
from pnp.expressions.scopes import chance, game_scope
from pnp.expressions.views import ComponentView, ItemView
from pnp.findings import UNKNOWN_PIECE, Fault, Place, Report, quoted, suggest
from pnp.geometry import Box, Outline
from pnp.model.game import Component, Game, Item, Kind
from pnp.model.layout import Layout, Scope
from pnp.model.source import Source
from pnp.scene import Group, Scene, Shape, Stroke, moved
from pnp.text import markup
from pnp.units import Size

_RESERVED = ("game", "facts", "components", "palette", "icons", "low_ink")
_CARD_CORNER = 2.5
_EDGE = Stroke(Colour(0, 0, 0, 0.45), 0.3)
_MOST_NESTED = 3  # pieces pictured on pieces, which also stops one from picturing itself


class Studio:
    def __init__(self, game: Game, language: str, report: Report, low_ink: bool = False) -> None:
        self.low_ink = low_ink
        self.game = game
        self.language = language
        self.report = report
        self.lettering = Lettering(game, language, report, low_ink)
        self.reuse = Reuse(self.lettering.translate)
        self.scope: Scope = {
            **game_scope(game),
            "lang": language,
            "low_ink": low_ink,
            **functions(picture=self._picture),
        }
        self._views: dict[str, ComponentView] = self.scope["components"]
        self._scenes: dict[object, Scene] = {}
        self._looks: dict[str, Group] = {}
        self._fixed: dict[str, dict[str, Any]] = {}
        self._nested = self._drawing = 0
        self._spoilt: set[tuple[str, int, str]] = set()

    def name_of(self, source: Source) -> str:
        """A title or a name in this language, without its markup, for margins and bookmarks."""
        text = self.lettering.translate(source)
        self.lettering.words(Printed(text.text, text.place), margin_style())  # a missing glyph is blamed here
        return " ".join("".join(span.text for span in markup.parse(text.text) if not span.icon).split())

    @property
    def heading(self) -> str:
        """The game's title and version."""
        version = self.game.details["version"].text
        return f"{self.name_of(self.game.title)} {version}".strip()

    def scene(self, layout: Layout, size: Size, scope: Scope, seed: str = "") -> Scene:
        """In colour. Faces that look alike are one Group, which is then stored once."""
        return self._shared(Scene.of(size, draw(layout, Box(0, 0, *size), {**scope, **chance(seed)}, self)))

    def _shared(self, scene: Scene) -> Scene:
        return Scene(scene.size, self._looks.setdefault(scene.content.digest, scene.content))

    def inked(self, scene: Scene, trimmed: bool = True) -> Scene:
        """As this kit prints it. A piece that is pictured on another is redrawn with that other."""
        if not self.low_ink or self._drawing:
            return scene
        return self._once((scene.content, trimmed), lambda: self._shared(self._line_art.face(scene, trimmed)))

    @cached_property
    def _line_art(self) -> LowInk:
        parts = [part for part in self.game.components if part.size]
        fronts = ([self._face(part, item, part.faces[0]).content for item in part.items] for part in parts)
        backs = [self._face(part, item, "back").content for part in parts if part.back for item in part.items]
        return LowInk(treatments(self.game, [*fronts, backs]))

    def face(self, component: Component, item: Item, side: str = "front") -> Scene:
        """One side of a piece, or one cell of a board."""
        return self.inked(self._face(component, item, side), trimmed=not component.board)

    def is_spoilt(self, component: Component, item: Item, side: str) -> bool:
        """Whether an error left something out of a face that has been drawn."""
        return (component.id, id(item), side) in self._spoilt

    def _face(self, component: Component, item: Item, side: str) -> Scene:
        if (key := (component.id, id(item), side)) not in self._scenes:
            report, outer, errors = self.report, self.report.about, self.report.errors
            report.about, self._drawing = item.place, self._drawing + 1
            self._scenes[key] = self._drawn(component, item, side)
            report.about, self._drawing = outer, self._drawing - 1
            if report.errors > errors:
                self._spoilt.add(key)
        return self._scenes[key]

    def _drawn(self, component: Component, item: Item, side: str) -> Scene:
        owner = self._views[component.id]
        view = owner.view_of(item)
        scope = {**self.scope, **view.names(), **self._reserved(owner), "item": view}
        scope |= {} if component.board else {CUT: side}
        scope |= {"n": int(side), "sides": component.sides} if component.sides else {}
        if component.footprint:
            scope["centres"] = component.footprint.seen_from(side).centres
        size = component.board.grid.cell_size if component.board else component.size or Size(1, 1)
        if side == "back":  # seeded without the item, since backs must not differ by chance
            return self.scene(component.back or (), size, scope, f"{component.id} ")
        return self.scene(component.layout, size, scope, f"{component.id} {item.id}")

    def cover(self, size: Size) -> Scene:
        self._drawing += 1
        scene = self.scene(self.game.cover, size, self.scope)
        self._drawing -= 1
        return self.inked(scene)

    def board(self, component: Component) -> Scene:
        return self._once((component.id, self.low_ink and not self._drawing), lambda: self._board(component))

    def _board(self, component: Component) -> Scene:
        board, size = component.board, component.size
        assert board and size
        scope = {**self.scope, **self._views[component.id].names()}
        self._drawing += 1
        layers = [
            self.scene(getattr(board, name), size, scope, f"{component.id} {name}")
            for name in ("under", "over")
        ]
        self._drawing -= 1
        under, over = (self.inked(layer).content for layer in layers)
        cells = (
            moved([self.face(component, item).content], *board.box(item.address)[:2])
            for item in component.items
        )
        return Scene.of(size, [under, *cells, over])

    def _reserved(self, owner: ComponentView) -> dict[str, Any]:
        """The names that a column cannot take over. `item.game` reaches a column called game."""
        if owner.id not in self._fixed:
            self._fixed[owner.id] = {name: self.scope[name] for name in _RESERVED} | owner.names()
        return self._fixed[owner.id]

    def _once(self, key: object, compose: Callable[[], Scene]) -> Scene:
        if key not in self._scenes:
            self._scenes[key] = compose()
        return self._scenes[key]

    def specimen(self, name: str, side: str, named_at: Place) -> Specimen:
        """`component`, for a board or a component's first item, or `component:item`."""
        owner, item = self._named(name, side, named_at)
        component = owner.component
        if self._nested >= _MOST_NESTED:
            raise UNKNOWN_PIECE.fault(
                named_at, f"{quoted(name)} ends up picturing itself", "picture another piece"
            )
        self._nested += 1
        try:
            scene = (
                self.board(component)
                if item is None
                else self.face(component, item, component.faces[-1] if component.sides else side)
            )
        finally:
            self._nested -= 1
        if item and component.board:  # a cell is not cut out, and may draw past its box
            return Specimen(scene, owner.names())
        outline = component.outline(side, radius=_CARD_CORNER if component.kind is Kind.DECK else 0)
        cut_out = self._once((scene.content, outline), lambda: _cut_out(scene, outline))
        return Specimen(cut_out, owner.names())

    def _named(self, name: str, side: str, named_at: Place) -> tuple[ComponentView, Item | None]:
        first, _, second = name.partition(":")
        printed = {key: view for key, view in self._views.items() if view.component.size and view.items}
        if first not in printed:
            raise UNKNOWN_PIECE.fault(
                named_at, f"no printed component is called {quoted(first)}", suggest(first, printed)
            )
        component = printed[first].component
        items = {item.id: item for item in component.items}
        if second and second not in items:
            raise UNKNOWN_PIECE.fault(
                named_at, f"{first} has no item {quoted(second)}", suggest(second, items)
            )
        if side == "back" and component.back is None:
            raise UNKNOWN_PIECE.fault(named_at, f"{first} has no back", "show its front, or give it a back")
        return printed[first], items[second] if second else None if component.board else component.items[0]

    def _picture(self, piece: object, height: float = 10, side: str = "front") -> str:
        """For text: `{{ picture("cargo:silk", 12) }}` shows the real piece, 12 mm high, in the line."""
        if not 1 <= float(height) <= 200 or side not in ("front", "back"):
            raise ValueError('picture takes a piece, a height of 1 to 200 mm, and "front" or "back"')
        if isinstance(piece, Scene):
            return self.lettering.inline(piece, float(height))
        piece = piece.reference if isinstance(piece, ItemView) else piece
        name = piece.source.text if isinstance(piece, Cell) else str(piece)
        try:
            # In a context of its own: the piece is not part of the text being printed, nor of its allowance.
            specimen = contextvars.Context().run(self.specimen, name, side, Place(""))
            return self.lettering.inline(specimen.scene, float(height))
        except Fault as fault:  # the expression knows the place
            raise ValueError(f"{fault.finding.message}; {fault.finding.hint}") from None


def _cut_out(scene: Scene, outline: Outline) -> Scene:
    """A piece as it looks once trimmed, with an edge to set it off from the page."""
    marks = (Shape(outline, WHITE), scene.content, Shape(outline, None, _EDGE))
    return Scene(scene.size, Group(marks, clip=outline))
