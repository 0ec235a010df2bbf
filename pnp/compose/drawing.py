"""A Face, and the notes that are kept while one is drawn."""

from collections.abc import Callable
from typing import NamedTuple

from pnp.compose.edition import Edition
from pnp.compose.effects.tints import as_symbol
from pnp.diagnostics.codes import UNKNOWN_ICON
from pnp.diagnostics.findings import Fault, Finding, Place, Report, quoted, suggest
from pnp.expressions.views import ComponentView
from pnp.geometry import IDENTITY, Box, Matrix
from pnp.i18n.translation import Foreign, Room, Text
from pnp.model.layout import Element
from pnp.model.source import Source
from pnp.read.images.artwork import Recolouring
from pnp.read.images.library import file_of
from pnp.scene import Scene
from pnp.scene.colours import Colour
from pnp.text.icons import font_icon, icon_names

NO_PICTURE = "image-off-outline"
_CARD = 100  # mm


class Piece(NamedTuple):
    """A real piece, as a figure shows it."""

    name: str
    side: str
    scene: Scene
    component: ComponentView
    errors: tuple[Finding, ...]  # which spoil whatever shows it


class Frame(NamedTuple):
    """The box that an element was given."""

    element: Element
    box: Box
    settled: str  # "width" or "height", if a row or a stack decided that
    angle: float = 0  # by which it is itself turned
    transform: Matrix = IDENTITY  # onto the face, if something that holds it is turned


class Face(NamedTuple):
    """One side of a piece, a cell or a layer of a board, a cover or a figure."""

    scene: Scene
    findings: tuple[Finding, ...] = ()
    texts: tuple[Text | Foreign, ...] = ()  # what it printed, as written: for translation, and for checks
    files: frozenset[str] = frozenset()  # the pictures that it used
    pieces: tuple[Piece, ...] = ()  # those that it shows. It is stale if they look otherwise
    rooms: tuple[Room, ...] = ()  # if its edition measures them
    frames: tuple[Frame, ...] = ()  # if its edition notes them


class Drawing:
    """What has been found and used so far. It lasts only while one Face, or one book, is made."""

    __slots__ = (
        "_find_piece",
        "depth",
        "edition",
        "files",
        "findings",
        "frames",
        "pieces",
        "repeats",
        "rooms",
        "texts",
    )

    def __init__(self, edition: Edition, find_piece: Callable[[str, str, Place], Piece]) -> None:
        self.edition = edition
        self._find_piece = find_piece
        self.findings = Report()
        self.texts: list[Text | Foreign] = []
        self.files: list[str] = []
        self.pieces: list[Piece] = []
        self.rooms: list[Room] = []
        self.frames: list[Frame] = []
        self.repeats = self.depth = 0

    def include(self, face: Face) -> Scene:
        self.findings += face.findings
        self.texts += face.texts
        self.files += face.files
        self.rooms += face.rooms
        return face.scene

    def turn_frames(self, start: int, matrix: Matrix) -> None:
        self.frames[start:] = (
            one._replace(transform=one.transform.then(matrix)) for one in self.frames[start:]
        )

    def translate(self, source: Source) -> Source:
        self.texts.append(source)
        return self.edition.translator(source)

    def piece(self, name: str, side: str, named_at: Place) -> Piece:
        """`component`, for a board or a component's first item, or `component:item`."""
        self.pieces.append(found := self._find_piece(name, side, named_at))
        self.findings += found.errors
        return found

    def is_current(self, pieces: tuple[Piece, ...]) -> bool:
        """Whether they all still look so."""
        try:
            return all(self._find_piece(piece.name, piece.side, Place("")) == piece for piece in pieces)
        except Fault:
            return False

    def find_art(self, name: str, named_at: Place) -> str | None:
        """Its path; or None, with a warning."""
        path, finding = self.edition.pictures.find(name, named_at)
        self.findings += [finding] if finding else []
        return path

    def art(
        self, path: str, colour: Colour, named_at: Place, reach: float = 0, changes: Recolouring = ()
    ) -> Scene:
        """`reach` is the longer side of the room that it is for."""
        scene, findings, *_ = self.edition.pictures.read(path, colour, named_at, reach > _CARD, changes)
        self.files.append(file_of(path))
        self.findings += findings
        return scene

    def icon(self, name: str, colour: Colour, named_at: Place) -> Scene:
        """The theme's icon of that name, which is a picture or stands for another; or the icon font's."""
        own = self.edition.game.theme.icons
        meaning, place, _ = own.get(name) or Source(name, named_at)
        if "." in meaning and (path := self.find_art(meaning, place)):
            scene = self.art(path, colour, place)
            if path in self.edition.game.theme.icon_set:
                return self.edition.kept.call(as_symbol, scene, colour)
            return scene if path == file_of(path) else self.edition.kept.call(cut_close, scene)
        if usual := font_icon(NO_PICTURE if "." in meaning else meaning, colour):
            return usual
        hint = suggest(meaning, [*own, *icon_names()], "look for one with pnp icons WORD")
        raise UNKNOWN_ICON.fault(place, f"there is no icon {quoted(meaning)}", hint)


def cut_close(scene: Scene) -> Scene:
    """To what is drawn in it."""
    from pnp.compose.effects.coverage import inked_box

    return scene.cut_to(inked_box(scene.content, scene.box))
