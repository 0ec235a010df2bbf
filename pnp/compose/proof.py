"""A whole game, drawn in one edition. Imposing, exporting, translating and the referee all read this."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import groupby

from pnp.compose.book.pages import Rulebook, rulebook
from pnp.compose.drawing import Drawing
from pnp.compose.edition import Edition
from pnp.compose.extras.panels import try_panels
from pnp.compose.large_decks import all_faces
from pnp.compose.low_ink.hatching import treatments
from pnp.compose.low_ink.line_art import LineArt
from pnp.compose.renderer import Copies, board_face, copies_of, new_drawing
from pnp.compose.typesetter import Typesetter
from pnp.diagnostics.codes import is_over_limit
from pnp.diagnostics.findings import Finding, errors_in, has_errors
from pnp.i18n.translation import Room, Text, by_language
from pnp.model.game import Component, Game
from pnp.model.source import Source
from pnp.parallel import Workers
from pnp.scene import Scene
from pnp.scene.digest import digest

FaceName = tuple[str, str, str]  # a component, an item and a side. An empty item or side stands for all


@dataclass(frozen=True, eq=False)
class Proof:
    """The Faces and pages of an edition, and what was found in drawing them."""

    edition: Edition
    title: str
    names: Mapping[str, str]  # of the components, by id
    copies: Mapping[str, Sequence[Copies]]  # by a component's id: those that look alike
    sides: Mapping[tuple[str, str], Sequence[Scene]]  # by that and a side: a scene for each of its `copies`
    boards: Mapping[str, Scene]
    rules: Sequence[Scene]
    findings: tuple[Finding, ...]
    texts: Sequence[Text]
    files: frozenset[str]
    # The errors of each face that has any. The rules' name is empty.
    spoilt: Mapping[FaceName, Sequence[Finding]]
    foreign: Mapping[str, Sequence[Text]]  # by language, the texts that elements set in another
    rules_are_mirrored: bool
    paragraphs: tuple[str, ...]  # of its rules
    rooms: Sequence[Room]  # if its edition measures them

    @property
    def game(self) -> Game:
        return self.edition.game

    @property
    def heading(self) -> str:
        return _heading(self.title, self.game)

    @property
    def sound_components(self) -> Sequence[Component]:
        """None after an error, when faces lack what could not be drawn and so seem blank or alike."""
        return () if has_errors(self.findings) else self.game.components

    def scenes(self, component: Component, side: str = "front") -> Sequence[Scene]:
        """One for each of its `copies`. A side that is not printed is blank."""
        if (component.id, side) in self.sides:
            return self.sides[component.id, side]
        fronts = self.sides[component.id, component.printed_sides[0]]
        return [Scene.of(front.size, ()) for front in fronts[:1]] * len(fronts)

    def faces(self, component: Component) -> Iterator[tuple[Copies, tuple[Scene, ...]]]:
        """Each set of like copies, with its printed sides."""
        sides = zip(*(self.scenes(component, side) for side in component.printed_sides), strict=True)
        return zip(self.copies[component.id], sides, strict=True)

    def typesetter(self) -> Typesetter:
        """A new one, for what is printed round the pieces."""
        return Typesetter(new_drawing(self.edition))


def compose(edition: Edition, findings: Sequence[Finding] = (), workers: Workers | None = None) -> Proof:
    """`findings` are those known before it is drawn. Once a limit is passed, the rest is left out.

    With no `workers`, a later edition can take over each face, as a preview needs.
    """
    game, pieces = edition.game, new_drawing(edition)
    pieces.findings.add(*findings)
    title, names = _name(game.title, pieces), {part.id: _name(part.name, pieces) for part in game.components}
    sides: dict[tuple[str, str], Sequence[Scene]] = {}
    spoilt: dict[FaceName, Sequence[Finding]] = {}
    copies: dict[str, Sequence[Copies]] = {}
    for part in (part for part in game.components if part.size and not is_over_limit(pieces.findings)):
        copies[part.id] = each = copies_of(edition, part)
        for side in part.printed_sides:
            faces = all_faces(edition, part, side, each, workers)
            sides[part.id, side] = [pieces.include(face) for face in faces]
            for alike, face in zip(each, faces, strict=True):
                if face.findings and (errors := errors_in(face.findings)):
                    key = (part.id, alike.item.id, side)
                    spoilt[key] = (*spoilt.get(key, ()), *errors)
        if len(each) > len(part.items):
            copies[part.id], merged = _merged(each, [sides[part.id, side] for side in part.printed_sides])
            sides |= {
                (part.id, side): scenes for side, scenes in zip(part.printed_sides, merged, strict=True)
            }
    if edition.low_ink:
        edition = edition.with_ink(LineArt(treatments(game, sides)))
        cells = {part.id for part in game.components if part.board}
        for name, scenes in sides.items():
            sides[name] = [edition.inked(scene, trimmed=name[0] not in cells) for scene in scenes]
    drawing, boards = new_drawing(edition), {}
    drawing.findings += pieces.findings
    for part in game.components:
        if part.board and not is_over_limit(drawing.findings):
            boards[part.id] = drawing.include(face := board_face(edition, part))
            spoilt[part.id, "", ""] = errors_in(face.findings)
    try_panels(drawing)
    before = len(drawing.findings)
    book = (
        Rulebook()
        if is_over_limit(drawing.findings)
        else rulebook(Typesetter(drawing), _heading(title, game))
    )
    spoilt["", "", ""] = errors_in(drawing.findings[before:])
    spoilt = {face: errors for face, errors in spoilt.items() if errors}
    texts, foreign = by_language([*pieces.texts, *drawing.texts])
    files = frozenset(pieces.files + drawing.files)
    return Proof(
        edition=edition,
        title=title,
        names=names,
        copies=copies,
        sides=sides,
        boards=boards,
        rules=book.pages,
        findings=tuple(drawing.findings),
        texts=texts,
        files=files,
        spoilt=spoilt,
        foreign=foreign,
        rules_are_mirrored=book.is_mirrored,
        paragraphs=book.paragraphs,
        rooms=pieces.rooms + drawing.rooms,
    )


def _merged(
    copies: Sequence[Copies], sides: Sequence[Sequence[Scene]]
) -> tuple[list[Copies], list[list[Scene]]]:
    """Copies that follow each other, and that prove to look the same, are one set again."""

    def look(at: int) -> object:
        return copies[at].position, [digest(scenes[at]) for scenes in sides]

    runs = [list(run) for _, run in groupby(range(len(copies)), look)]
    sets = [copies[run[0]]._replace(qty=len(run)) for run in runs]
    return sets, [[scenes[run[0]] for run in runs] for scenes in sides]


def _name(source: Source, drawing: Drawing) -> str:
    with drawing.findings.catching():
        return Typesetter(drawing).name(source)
    return ""


def _heading(title: str, game: Game) -> str:
    return f"{title} {game.details['version'].text}".strip()
