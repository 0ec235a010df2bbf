"""`pnp export`: a game as files for a print shop or a virtual table."""

from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from pnp.commands.export import pictures, presses, shops, tabletop, virtual_tabletop
from pnp.commands.kits import delivered
from pnp.compose.proof import Proof
from pnp.diagnostics.findings import Report
from pnp.model.game import Game
from pnp.parallel import ALONE, Workers
from pnp.pipeline import Order, Result, run
from pnp.write.output.folders import delivering


@dataclass(frozen=True)
class Export:
    target: str
    bleed: float | None = None
    dpi: int = 300
    base_url: str | None = None
    order: str | None = None
    profile: Path | None = None


def export(
    game: Game, languages: list[str], output: Path, wanted: Export, workers: Workers = ALONE
) -> Result:
    """Check the game, then write a folder for each language. After an error, nothing is written."""
    folders = {name: f"{game.id}/{name}-{wanted.target}" for name in languages if game.is_in(name)}
    with delivering(output, list(folders.values())) as delivery:

        def stage(proof: Proof, *_: object) -> Report:
            folder, report = folders[proof.edition.language], Report()
            delivery.stage(folder, _files(proof, output / folder, wanted, report, workers))
            return report

        return delivered(run(game, Order(languages, papers=()), stage), delivery)


def _files(
    proof: Proof, folder: Path, wanted: Export, report: Report, workers: Workers
) -> Iterator[tuple[str, bytes | Iterator[bytes]]]:
    if wanted.target == "tts":
        return tabletop.files(proof, wanted.base_url or folder.resolve().as_uri(), report)
    if wanted.target == "vtt":
        return virtual_tabletop.files(proof)
    if wanted.target in ("pdf", "pdfx", "drivethru"):
        return presses.files(proof, wanted.target, wanted.bleed, wanted.order, wanted.profile, report)
    if wanted.target in shops.SHOPS:
        return shops.files(proof, shops.SHOPS[wanted.target], report, workers)
    return pictures.files(proof, wanted.target, wanted.bleed or 0, wanted.dpi, workers)
