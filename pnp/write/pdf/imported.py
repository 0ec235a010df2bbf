"""A page of another PDF, copied with all that it uses."""

import io
from collections.abc import Callable
from typing import Any

import pikepdf

from pnp.geometry import Box, Matrix, mapping

_NOT_DRAWN = ("/Length", "/Parent", "/Metadata", "/PieceInfo", "/StructParent", "/StructParents", "/OPI")
_Reserve = Callable[[], tuple[str, Callable[[bytes], None]]]  # a new object's reference, and how to write it


class Importer:
    """Of one file's pages. A font or a picture that they share is copied once."""

    def __init__(self, data: bytes, reserve: _Reserve) -> None:
        self._pdf = pikepdf.open(io.BytesIO(data))
        self._pdf.flatten_annotations("print")
        self._reserve = reserve
        self._references: dict[tuple[int, int], str] = {}
        self._waiting: list[tuple[Any, Callable[[bytes], None]]] = []

    def form(self, number: int) -> str:
        """The reference of a form that draws the page in the unit square, as an image is drawn."""
        page = self._pdf.pages[number - 1]
        form = page.as_form_xobject()
        shown = pikepdf.Rectangle(page.cropbox) & pikepdf.Rectangle(page.mediabox)
        turn = Matrix(*map(float, form.get("/Matrix", (1, 0, 0, 1, 0, 0))))
        turned = turn.around(Box(shown.llx, shown.lly, shown.width, shown.height))
        form.BBox, form.Matrix = shown.as_array(), list(turn.then(mapping(turned, Box(0, 0, 1, 1))))
        reference = self._written(form).decode()
        while self._waiting:
            thing, write = self._waiting.pop()
            write(self._body(thing))
        return reference

    def _written(self, thing: Any) -> bytes:
        if not isinstance(thing, pikepdf.Object) or not thing.is_indirect:
            return self._body(thing)
        if thing.objgen not in self._references:
            self._references[thing.objgen], write = self._reserve()
            self._waiting.append((thing, write))
        return self._references[thing.objgen].encode()

    def _body(self, thing: Any) -> bytes:
        if isinstance(thing, pikepdf.Array):
            return b"[%b]" % b" ".join(map(self._written, thing))
        if not isinstance(thing, pikepdf.Dictionary | pikepdf.Stream):
            is_plain = not isinstance(thing, pikepdf.Object)  # pikepdf gives numbers as Python's own
            return pikepdf.Array([thing]).unparse()[1:-1].strip() if is_plain else thing.unparse(True)
        if thing.get("/Type") in ("/Page", "/Pages", "/Catalog"):
            return b"null"
        kept = ((key, value) for key, value in thing.items() if key not in _NOT_DRAWN)
        entries = b" ".join(
            b"%b %b" % (pikepdf.Name(key).unparse(), self._written(value)) for key, value in kept
        )
        if isinstance(thing, pikepdf.Dictionary):
            return b"<< %b >>" % entries
        data = thing.read_raw_bytes()
        return b"<< %b /Length %d >>\nstream\n%b\nendstream" % (entries, len(data), data)
