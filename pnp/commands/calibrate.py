"""`pnp calibrate`: writes the sheet that measures a printer."""

from pathlib import Path

from pnp.compose.edition import edition_of
from pnp.compose.extras.calibration import calibration
from pnp.compose.renderer import new_drawing
from pnp.compose.typesetter import Typesetter
from pnp.geometry import Point
from pnp.geometry.units import paper_size
from pnp.read.game.game_file import blank_game
from pnp.write.output.folders import delivering
from pnp.write.pdf import pdf_bytes


def calibrate(output: Path, language: str, papers: list[str], offset: Point) -> list[Path]:
    typesetter, files = Typesetter(new_drawing(edition_of(blank_game(language), language))), []
    for paper in papers:
        name = f"pnp-calibration-{language}-{paper}.pdf"
        title, pages = calibration(typesetter, name, paper_size(paper), offset)
        files.append((name, pdf_bytes(pages, title, language, "DuplexFlipLongEdge")))
    with delivering(output, ["calibration"]) as delivery:
        delivery.stage("calibration", files)
        return delivery.commit()
