"""What each translated cell was a translation of, when `pnp translate` last ran."""

import json
from collections.abc import Mapping
from dataclasses import replace

from pnp.diagnostics.codes import BAD_CATALOGUE
from pnp.diagnostics.findings import Report
from pnp.model.catalogue import Catalogue, StaleCell
from pnp.read.folder import Folder


def record_name(language: str) -> str:
    return f"locales/{language}.cells.json"


def with_stale_cells(
    catalogues: Mapping[str, Catalogue], folder: Folder, report: Report
) -> dict[str, Catalogue]:
    found = dict(catalogues)
    for language, catalogue in catalogues.items():
        if catalogue.cells and folder.path(record_name(language)).is_file():
            with report.catching():
                found[language] = _sorted_out(catalogue, _pairs(folder, record_name(language)))
    return found


def _pairs(folder: Folder, name: str) -> set[tuple[str, str]]:
    text = folder.read_text(name, folder.start(name))
    try:
        return {(str(source), str(translation)) for source, translation in json.loads(text)["cells"]}
    except (ValueError, LookupError, TypeError, RecursionError):
        hint = "restore it; or delete it, and run pnp translate"
        raise BAD_CATALOGUE.fault(folder.start(name), "this is not as pnp translate wrote it", hint) from None


def _sorted_out(catalogue: Catalogue, recorded: set[tuple[str, str]]) -> Catalogue:
    """A cell is stale if it was recorded with a source that it has left."""
    present = {(source.text, cell.text) for source, cell in catalogue.cells.items()}
    left = {translation: source for source, translation in sorted(recorded - present)}
    stale = {
        source: StaleCell(cell, left[cell.text])
        for source, cell in catalogue.cells.items()
        if cell.text in left
        and source.text not in ("", cell.text)
        and (source.text, cell.text) not in recorded
    }
    cells = {source: cell for source, cell in catalogue.cells.items() if source not in stale}
    return replace(catalogue, cells=cells, stale=stale)
