"""`pnp calibrate`: writes the sheet that measures a printer."""

from pathlib import Path

from pnp.compose.lettering import Lettering
from pnp.findings import Report
from pnp.geometry import Point
from pnp.impose.calibration import calibration
from pnp.read.game import blank_game
from pnp.write.delivery import delivering, stage
from pnp.write.pdf import pdf_bytes


def calibrate(output: Path, language: str, papers: list[str], offset: Point) -> list[Path]:
    lettering = Lettering(blank_game(language), language, Report())
    documents = (calibration(lettering, paper, offset) for paper in papers)
    with delivering(output) as batch:
        batch.append(
            stage(
                output / "calibration", ((f"{one.name}.pdf", pdf_bytes(one, language)) for one in documents)
            )
        )
    return batch[0].files
