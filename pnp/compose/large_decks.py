"""A large deck is drawn from both ends at once, where a second core is free.

Which faces share a mark then depends on where the two processes met, and the writers store shared marks once.
So a large deck is drawn with caches of its own, and its marks are merged afterwards. A kit then has the same
bytes on any computer.
"""

from collections.abc import Sequence
from dataclasses import replace
from functools import cache, partial
from operator import attrgetter

from pnp.caching import Cache
from pnp.compose.compiler import compiled
from pnp.compose.drawing import Face
from pnp.compose.edition import Edition
from pnp.compose.renderer import CompiledLayout, Copies, faces_of, render, side_layouts, up_to_a_limit
from pnp.diagnostics.findings import Finding
from pnp.geometry.units import Size
from pnp.i18n.translation import Foreign, Room, Text
from pnp.model.game import Component
from pnp.parallel import Reducers, Workers
from pnp.scene import FontFile, Glyph, Glyphs, Mark, Scene, Shaped
from pnp.scene.merging import PARTS_OF_A_GLYPH, Merger
from pnp.text.fonts import font_of

_MANY = 400  # items. Fewer are drawn before a second process would have earned its start
_MANY_PICTURES = 40  # each finished card is decoded
_PARTS_OF_A_WORD = attrgetter(*Shaped.__slots__)
_REDUCERS: Reducers = {
    # There are thousands of these, and pickle's own way with them takes a third longer.
    Glyphs: lambda glyphs: (tuple.__new__, (Glyphs, (*glyphs,))),
    Shaped: lambda word: (Shaped, _PARTS_OF_A_WORD(word)),
    Glyph: lambda glyph: (Glyph, PARTS_OF_A_GLYPH(glyph)),
    # Fonts are compared often, which is quick only if they arrive as the very objects that are here.
    FontFile: lambda font: (_font_here, tuple(font)),
}

# A Face as it travels. Both processes have the table's cells, so a text that is one of them is its number.
_Parts = tuple[
    Size, Sequence[Mark], tuple[Finding, ...], list[int | Text | Foreign], frozenset[str], tuple[Room, ...]
]


def all_faces(
    edition: Edition, component: Component, side: str, copies: Sequence[Copies], workers: Workers | None
) -> list[Face]:
    layouts = side_layouts(edition, component, side)
    many = _MANY_PICTURES if component.reading and component.reading.is_finished else _MANY
    if not workers or len(copies) < many or component.board or all(one.same_for_all for one in layouts):
        return list(faces_of(edition, component, side, copies))
    draw = partial(_from_both_ends, edition, component, layouts, copies, workers)
    return edition.drawn.result((all_faces, component.id, side), draw)  # kept, as all other faces are


def _from_both_ends(
    edition: Edition,
    component: Component,
    layouts: Sequence[CompiledLayout],
    copies: Sequence[Copies],
    workers: Workers,
) -> list[Face]:
    own, merger = replace(edition, kept=Cache(), drawn=Cache()), Merger()
    cells = [cell for item in component.items for cell in item.fields.values()]
    numbers = {id(cell): number for number, cell in enumerate(cells)}

    @cache
    def afresh(layout: CompiledLayout) -> CompiledLayout:
        return replace(layout, steps=compiled(layout.steps.layout, own))

    def drawn(alike: Copies) -> _Parts:
        face = render(afresh(layouts[alike.position]), alike.item, own, (alike,), alike.first)
        (size, content), findings, texts, files, _, rooms, _ = face
        return size, content.marks, findings, [*map(numbers.get, map(id, texts), texts)], files, rooms

    def joined(parts: _Parts) -> Face:
        size, marks, findings, numbered, files, rooms = parts
        texts = tuple([cells[one] if isinstance(one, int) else one for one in numbered])
        return Face(Scene(size, merger.group_of(marks)), findings, texts, files, (), rooms)

    with workers.from_both_ends(drawn, copies, _REDUCERS) as results:
        return list(up_to_a_limit(map(joined, results), len(copies)))


def _font_here(name: str, source: str | bytes, axes: tuple[tuple[str, float], ...]) -> FontFile:
    return font_of(FontFile(name, source, axes)).file
