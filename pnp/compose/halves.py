"""A large deck is drawn in two halves, so that a second core can take one.

Faces that come from another process share no marks with those drawn here, and the writers store only shared
marks once. So that a kit has the same bytes on any computer, the second half always travels as a pickle.
"""

import io
import pickle
from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from itertools import islice
from operator import attrgetter

from pnp.caching import Cache
from pnp.compose.drawing import Face
from pnp.compose.edition import Edition
from pnp.compose.renderer import Copies, faces_of, side_layouts
from pnp.diagnostics.codes import is_over_limit
from pnp.geometry import IDENTITY, Matrix
from pnp.geometry.units import Size
from pnp.model.game import Component
from pnp.model.source import Source
from pnp.parallel import Workers
from pnp.scene import FontFile, Glyph, Glyphs, Scene, Shaped
from pnp.text.fonts import font_of

_PARTS_OF_A_WORD, _PARTS_OF_A_GLYPH = attrgetter(*Shaped.__slots__), attrgetter(*Glyph.__slots__)
_MANY = 400  # items. Fewer are drawn before a second process would have earned its start
_MANY_PICTURES = 40  # each finished card is decoded
_FIRST = 0.52  # of the items. The second half must also be pickled
_CHORES = 150  # plain cards that are drawn in the time that the first process spends on its chores


def all_faces(
    edition: Edition, component: Component, side: str, copies: Sequence[Copies], workers: Workers | None
) -> list[Face]:
    faces, layouts = faces_of(edition, component, side, copies), set(side_layouts(edition, component, side))
    many = _MANY_PICTURES if component.reading and component.reading.is_finished else _MANY
    if not workers or len(copies) < many or component.board or all(one.same_for_all for one in layouts):
        return list(faces)
    half = int((len(copies) - _CHORES * (many == _MANY)) * _FIRST)
    with workers.aside(partial(_pickled, edition, component, side, copies[half:])) as second:
        first = list(islice(faces, half))
        if any(is_over_limit(face.findings) for face in first if face.findings):
            return [*first, *faces]  # which are blank
        workers.chores()
        return [*first, *_unpickled(second(), copies[half:])]


def _pickled(edition: Edition, component: Component, side: str, copies: Sequence[Copies]) -> bytes:
    faces = faces_of(replace(edition, kept=Cache(), drawn=Cache()), component, side, copies)
    numbers = {id(cell): number for number, cell in enumerate(_cells(copies))}
    pickler = pickle.Pickler(file := io.BytesIO())
    pickler.dispatch_table = {
        # There are thousands of these, and pickle's own way with them takes a third longer.
        **dict.fromkeys((Glyphs, Scene, Size), lambda one: (tuple.__new__, (type(one), (*one,)))),
        Glyph: lambda glyph: (Glyph, _PARTS_OF_A_GLYPH(glyph)),
        Shaped: lambda word: (Shaped, _PARTS_OF_A_WORD(word)),
        # These two are compared often, which is quick only if they arrive as the very objects that are here.
        FontFile: lambda font: (_font_here, tuple(font)),
        Matrix: lambda matrix: (_matrix_here, tuple(matrix)),
    }
    pickler.dump(
        [
            (scene, findings, [*map(numbers.get, map(id, texts), texts)], files, rooms)
            for scene, findings, texts, files, _, rooms, _ in faces
        ]
    )
    return file.getvalue()


def _unpickled(data: bytes, copies: Sequence[Copies]) -> list[Face]:
    cells, faces = _cells(copies), []
    for scene, findings, numbered, files, rooms in pickle.loads(data):
        texts = tuple([cells[one] if type(one) is int else one for one in numbered])
        faces.append(Face(scene, findings, texts, files, rooms=rooms))
    return faces


def _cells(copies: Sequence[Copies]) -> list[Source]:
    """Both processes have these, so a text that is one of them travels as its number."""
    return [cell for one in copies for cell in one.item.fields.values()]


def _font_here(name: str, source: str | bytes, axes: tuple[tuple[str, float], ...]) -> FontFile:
    return font_of(FontFile(name, source, axes)).file


def _matrix_here(*numbers: float) -> Matrix:
    return IDENTITY if numbers == IDENTITY else Matrix(*numbers)
