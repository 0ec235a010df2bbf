"""Parts of a PDF's pages, as pictures that a web page can hold."""

import base64
import io

import pypdfium2

from pnp.geometry.units import PT

Unreadable = pypdfium2.PdfiumError


class Cuttings:
    def __init__(self, pdf: bytes) -> None:
        self._document = pypdfium2.PdfDocument(pdf)

    def address(self, page: int, box: tuple[float, ...] | None, pixels: int) -> str:
        """Pages count from 1. The box is in mm from the top left, and `pixels` is its longer side."""
        across, down = (shown := self._document[page - 1]).get_size()
        x, y, width, height = (length / PT for length in box) if box else (0, 0, across, down)
        crop = [max(0, edge) for edge in (x, down - y - height, across - x - width, y)]
        picture = shown.render(scale=pixels / max(width, height), crop=crop).to_pil().convert("RGB")
        picture.save(file := io.BytesIO(), "JPEG", quality=85)
        return f"data:image/jpeg;base64,{base64.b64encode(file.getvalue()).decode()}"
