"""Checks on a game's folder."""

from collections.abc import Iterator

from pnp.findings import Place, Severity
from pnp.options import GAME_FILE
from pnp.read.picture_names import PICTURES
from pnp.referee.frame import Problem, check
from pnp.referee.proofs import Proofs


@check("unused-art", Severity.WARNING)
def unused_art(proofs: Proofs) -> Iterator[Problem]:
    """A picture that nothing prints, in a folder of others that are, often belongs to a lost card."""
    root = proofs.game.folder.resolve()
    used = {
        (root / name).resolve() for proof in proofs.languages for name in proof.studio.lettering.gallery.files
    }
    if proofs.game.title.place.file != GAME_FILE or any(
        proof.studio.report.errors or proof.studio.low_ink for proof in proofs.languages
    ):
        return  # a lone table shares its folder with anything; and after an error, not all was drawn
    for folder in sorted({path.parent for path in used}):
        for path in sorted(folder.iterdir()):
            if (
                path.suffix.lower() in PICTURES
                and not path.name.startswith(".")
                and path.resolve() not in used
            ):
                yield Problem(
                    Place(path.relative_to(root).as_posix()),
                    "no piece or page prints this picture",
                    "use it, or remove it",
                )
