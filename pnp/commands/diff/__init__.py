"""`pnp diff`: what has changed between two versions of a game."""

from pathlib import Path
from typing import NamedTuple

from pnp import bundled
from pnp.commands.versions import manifests_named, most_usual
from pnp.compose.edition import edition_of
from pnp.compose.proof import Proof, compose
from pnp.diagnostics.codes import BAD_MANIFEST
from pnp.diagnostics.findings import Fault, Place, errors_in, quoted
from pnp.impose.boards import planned_boards
from pnp.impose.digests import manifest_of
from pnp.impose.documents import Imposer
from pnp.model.game import Game
from pnp.model.manifest import Manifest
from pnp.options import MANIFEST, Printing

_OUTPUT = Path("build")


class Versions(NamedTuple):
    old: Manifest
    new: Manifest
    proof: Proof | None  # if the new one is a game


def is_a_manifest(name: str) -> bool:
    """Or a version. Anything else is a game, which may be a JSON file too."""
    path = Path(name)
    if path.is_file() and path.suffix == ".json":
        with path.open("rb") as file:
            return b'"rules_digest"' in file.read(4000)
    return (path / MANIFEST).is_file() or (not path.exists() and name not in bundled.games())


def versions(old: str, new: str | Game) -> Versions:
    """A game is drawn as the old kit was: in its language and ink, and for its number of players."""
    if isinstance(new, Game):
        before = _one(old, [_OUTPUT / new.id, new.folder / _OUTPUT / new.id], new.language)
        if errors := errors_in(new.findings):  # a row that could not be read would seem to be gone
            raise Fault(errors[0])
        proof = compose(edition_of(new, before.language, before.ink == "low").as_draft())
        boards = {
            board.id: board for board in planned_boards(Imposer(proof, before.paper, Printing()), before)
        }
        return Versions(before, manifest_of(proof, before.paper, boards, before.players), proof)
    games = sorted(_OUTPUT.glob("*/"))
    before = _one(old, games, "")
    after = _one(new, [_OUTPUT / before.game], before.language, before)
    if before.language != after.language or before.ink != after.ink:
        message = f"this kit is in {quoted(after.language)} and {after.ink} ink, and the other is not"
        raise BAD_MANIFEST.fault(Place(after.file), message, "compare two kits of one language and one ink")
    return Versions(before, after, None)


def _one(name: str, games: list[Path], language: str, like: Manifest | None = None) -> Manifest:
    found = most_usual(
        manifests_named(name, games), like.ink if like else None, like.players if like else None
    )
    return max(found, key=lambda one: (one.language == language, one.paper == (like.paper if like else "a4")))
