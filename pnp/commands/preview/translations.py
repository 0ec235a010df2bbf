"""Translations that are typed in the table. They go into the language's PO file."""

from collections.abc import Callable, Mapping, Sequence

from pnp.commands.preview.editing import NEEDS_A_FOLDER, Done, Files
from pnp.commands.translate import translation_files
from pnp.diagnostics.findings import Fault
from pnp.i18n.translation import has_words
from pnp.model.game import Component, Item
from pnp.model.source import Source
from pnp.options import LANGUAGE, PICTURES
from pnp.read.catalogues import po_name
from pnp.write.edits import Refusal
from pnp.write.edits.po_edits import with_translation


def _cell(item: Item, column: str) -> Source | None:
    return next((cell for name, cell in item.fields.items() if column in (name, cell.place.column)), None)


def translations_of(
    files: Files, part: Component, columns: Sequence[str]
) -> Callable[[Item], dict[int, str]]:
    """By column, for the cells that have words. A column that another column translates is left out."""
    edition, roles = files.snapshot.edition, part.reading and part.reading.roles
    if not edition or files.is_bare or edition.language == files.game.language:
        return lambda _: {}
    translator, _ = edition.translator, files.read(po_name(edition.language))
    off = {cell.place.column for cell in translator.catalogue.cells} | {*(roles.unprinted if roles else ())}

    def of(item: Item) -> dict[int, str]:
        cells = ((at, _cell(item, name)) for at, name in enumerate(columns) if name not in off)
        worded = (
            (at, cell)
            for at, cell in cells
            if cell and has_words(cell.text) and not cell.text.lower().endswith(PICTURES)
        )
        entries = ((at, translator.finished(translator.key_of(cell))[0]) for at, cell in worded)
        return {at: entry.forms[0] if entry else "" for at, entry in entries}

    return of


def translate_cells(files: Files, cells: Sequence[Mapping[str, str]]) -> Done:
    """Each has its `piece`, its `column` and its `text`."""
    assert files.snapshot.edition
    translator, name = files.snapshot.edition.translator, po_name(files.snapshot.language)
    for typed in cells:
        component, _, piece = typed["piece"].partition(":")
        items = (item for item in files.component(component).items if item.id == piece)
        if not (cell := next((_cell(item, typed["column"]) for item in items), None)):
            raise Refusal("That cell is no longer in the table.")
        key = translator.catalogue.key_of(key := translator.key_of(cell)) or key
        files.write(name, with_translation(files.read(name) or b"", name, key, typed["text"]))
    return Done("the translation")


def add_language(files: Files, code: str) -> Done:
    """As `pnp translate` does. For a language that is there, it brings the file up to date."""
    if files.is_bare:
        raise Refusal(NEEDS_A_FOLDER)
    if not LANGUAGE.fullmatch(code):
        raise Refusal("Give a language's code, such as fr, de or pt_BR.")
    _, written, errors = translation_files(files.game, code)
    if errors:
        raise Fault(errors[0])
    for name, data in written.items():
        files.write(name, data)
    return Done("the translation's file", {"said": f"{po_name(code)} has every text of the game."})
