"""Checks on what is about to be printed."""

from collections import Counter
from collections.abc import Iterator

from pnp.compose.studio import Studio
from pnp.findings import Severity, quoted
from pnp.geometry import IDENTITY, Matrix
from pnp.impose.documents import ROLES, backs_of
from pnp.impose.pages import Kit
from pnp.model.game import Backs
from pnp.referee.frame import Problem, check
from pnp.scene import Glyphs, Group, Scene
from pnp.text.fonts import font_of


@check("print-mismatch", Severity.ERROR)
def print_mismatches(kit: Kit) -> Iterator[Problem]:
    """The sheets are counted afresh: they must hold each declared piece, front and back, and no other."""
    printed = Counter(
        piece[:3] for document in kit.documents for page in document.pages for piece in page.pieces
    )
    hint = "this is a fault in pnp; please report it, with the game"
    for component in (part for part in kit.game.components if part.kind in ROLES):
        has_backs = backs_of(component, kit.backs) is not Backs.NONE
        for item in component.items:
            for side, wanted in (("front", item.qty), ("back", item.qty * has_backs)):
                if (count := printed.pop((component.id, item.id, side), 0)) != wanted:
                    message = (
                        f"the {kit.paper} sheets hold {count} {side}s of {quoted(item.id)}, not {wanted}"
                    )
                    yield Problem(item.place, message, hint)
    for owner, name, side in printed:
        yield Problem(
            kit.game.title.place, f"the sheets hold a {side} of {owner}:{name}, which is not declared", hint
        )


@check("text-cut-off", Severity.ERROR)
def text_past_the_trim(studio: Studio) -> Iterator[Problem]:
    """Text that crosses the edge of its piece or board would be cut away."""
    for component in studio.game.components:
        faces = [(component.place, studio.board(component))] if component.board else []
        if component.kind in ROLES:
            faces = [
                (item.place, studio.face(component, item, side))
                for item in component.items
                for side in ("front", "back")
            ]
        for place, scene in faces:
            if text := next(_past_edge(scene, scene.content, IDENTITY), None):
                message = f"{quoted(text)} crosses the edge of {component.name.text}"
                yield Problem(place, message, hint="move its box inside the piece, in the layout")


def _past_edge(scene: Scene, group: Group, matrix: Matrix) -> Iterator[str]:
    """A group that clips is left alone, since its designer chose to cut it."""
    matrix = group.transform.then(matrix)
    for mark in group.marks if group.clip is None else ():
        if isinstance(mark, Group):
            yield from _past_edge(scene, mark, matrix)
        elif isinstance(mark, Glyphs):
            font = font_of(mark.font)
            width = (sum(map(font.advance, mark.text)) + sum(mark.kerns) / 1000) * mark.size
            corners = (
                matrix.apply(mark.x + x, mark.y - y)
                for x in (0, width)
                for y in (0, font.cap_height * mark.size)
            )
            if not all(
                -0.01 <= x <= scene.size.width + 0.01 and -0.01 <= y <= scene.size.height + 0.01
                for x, y in corners
            ):
                yield mark.text
