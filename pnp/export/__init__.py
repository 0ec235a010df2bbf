"""`pnp export`: a game as files for a print shop or a virtual table."""

from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from pnp import kit
from pnp.export import faces, shops, tabletop
from pnp.findings import Report
from pnp.impose.pages import Kit
from pnp.model.game import Game
from pnp.referee import Proof
from pnp.write.delivery import delivering, stage


@dataclass(frozen=True)
class Export:
    target: str
    bleed: float = 0
    dpi: int = 300
    base_url: str | None = None


def export(game: Game, languages: list[str], output: Path, wanted: Export) -> kit.Result:
    """Check the game, then write a folder for each language. After an error, nothing is written."""
    # Nothing here goes on paper, so no piece is refused for being larger than A4.
    proofs, kits, report = kit.prepare(game, kit.Order(languages, ["a3"]))
    files: list[Path] = []
    if not report.errors:
        with report.catching():
            with delivering(output) as batch:
                for proof, printed in zip(proofs, kits, strict=True):
                    folder = output / game.id / f"{printed.language}-{wanted.target}"
                    batch.append(stage(folder, _files(proof, printed, folder, wanted, report)))
            files = [path for staged in batch for path in staged.files]
    return kit.Result(game.id, tuple(report), {}, tuple(files))


def _files(
    proof: Proof, printed: Kit, folder: Path, wanted: Export, report: Report
) -> Iterator[tuple[str, bytes]]:
    if wanted.target == "tts":
        return tabletop.files(proof.studio, printed, wanted.base_url or folder.resolve().as_uri())
    if wanted.target in shops.SHOPS:
        return shops.files(proof.studio, shops.SHOPS[wanted.target], report)
    return faces.files(proof.studio, wanted.target, wanted.bleed, wanted.dpi)
