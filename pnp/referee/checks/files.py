"""Checks on a game's folder."""

from collections.abc import Iterator
from typing import NamedTuple

from pnp.diagnostics.findings import Place, Severity
from pnp.model.game import Game
from pnp.options import GAME_FILE, PICTURES
from pnp.referee.registry import Problem, check


class UsedArt(NamedTuple):
    """The pictures that a game prints, once all of it has been drawn in each of its languages."""

    game: Game
    files: frozenset[str]


@check("unused-art", Severity.WARNING)
def unused_art(art: UsedArt) -> Iterator[Problem]:
    """A picture that nothing prints, in a folder of others that are, often belongs to a lost card."""
    if art.game.title.place.file != GAME_FILE:
        return  # a lone table shares its folder with anything
    root = art.game.folder.resolve()
    used = {(root / name).resolve() for name in art.files - art.game.theme.icon_set}
    spare = {(root / name).resolve() for name in art.game.theme.icon_set}
    for folder in sorted({path.parent for path in used}):
        for path in sorted(folder.iterdir()):
            is_picture = path.suffix.lower() in PICTURES and not path.name.startswith(".")
            if is_picture and path.resolve() not in used and path.resolve() not in spare:
                place = Place(path.relative_to(root).as_posix())
                yield Problem(place, "no piece or page prints this picture", "use it, or remove it")
