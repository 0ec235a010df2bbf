"""The table beside the cards: what it shows, and its edits."""

from collections import deque
from collections.abc import Callable, Iterator, Mapping, Sequence
from typing import Any

from pnp.commands.preview.editing import Done, Files, Upload
from pnp.commands.preview.translations import translations_of
from pnp.compose.renderer import names_read
from pnp.model.game import Component, Item
from pnp.model.source import slug
from pnp.options import GAME_FILE, LISTS
from pnp.write.edits import Refusal
from pnp.write.edits.spans import Span, Steps
from pnp.write.edits.tables import CsvTable, ListTable, TableRow

Table = CsvTable | ListTable
_SHORT = 16  # letters
_Typed = Mapping[str, str]  # cells by their column's number, as JSON has it


def _opened(files: Files, part: Component) -> tuple[str, str, Table]:
    """Its file, that file's encoding, and the table in it."""
    if (reading := part.reading) is None:
        raise Refusal("A board's cells come from its map. Edit that under Files.")
    name = reading.place.file
    if reading.is_finished:
        raise Refusal("These cards are whole pictures, and their files' names give their quantities.")
    for other in files.game.declared:
        if other.reading and other.reading.place.file == name and files.setting(other, "items", "from"):
            raise Refusal(
                f"{name} is pulled from Google Sheets, so it is shown but not written. Edit it there."
            )
    if reading.separator:
        text = files.text(name, reading.encoding).text
        return name, reading.encoding, CsvTable(text, reading.separator, reading.place.line)
    if not name.lower().endswith(LISTS):
        raise Refusal(f"{name} is a workbook, so it is shown but not written. Save it, and the cards follow.")
    yaml = files.yaml(name)
    lists = (
        _lists(yaml.root, ())
        if name != GAME_FILE
        else [(steps := [*files.entry_of(part), "items"], yaml.root.find(steps))]
    )
    lines = {item.place.line for item in part.items}
    found = [
        steps
        for steps, span in lists
        if span and ListTable.can_edit(span) and lines <= {one.line for one in span.entries}
    ]
    if len(found) != 1:
        raise Refusal(
            f"These items are not a plain list, so they are shown but not written. Edit {name} under Files."
        )
    return name, "utf-8", ListTable(yaml, found[0], name.lower().endswith(".json"))


def _lists(span: Span, steps: Steps) -> Iterator[tuple[Steps, Span | None]]:
    yield steps, span
    for key, value in zip(span.keys, span.entries, strict=False):
        yield from _lists(value, [*steps, key.text])


def table_view(files: Files, component: str) -> dict[str, Any]:
    """A file's rows are all shown, with those that make no card: they may be why."""
    part, quantity = files.component(component), ""
    try:
        name, _, table = _opened(files, part)
        columns, rows, locked = table.columns, table.rows, None
        items = list(_items_on(rows, name, files))
    except Refusal as refusal:
        name, locked = part.reading.place.file if part.reading else "", str(refusal)
        quantity = (part.reading and part.reading.quantity) or "qty"
        fields = [name for name in part.items[0].fields if name != quantity] if part.items else []
        columns, items = [*fields, quantity], [(part, item) for item in part.items]
        rows = [
            TableRow(at, item.place.line, [*(item.fields[name].text for name in fields), str(item.qty)])
            for at, item in enumerate(part.items, 1)
        ]
    translations = translations_of(files, part, columns)
    return {
        "component": component,
        "file": name,
        "locked": locked,
        "columns": columns,
        "rows": [
            {
                **row._asdict(),
                "piece": found and f"{found[0].id}:{found[0].id if found[0].board else found[1].id}",
                "translations": translations(found[1]) if found else {},
            }
            for row, found in zip(rows, items, strict=True)
        ],
    }


def _items_on(rows: Sequence[TableRow], name: str, files: Files) -> Iterator[tuple[Component, Item] | None]:
    by_line: dict[int, deque[tuple[Component, Item]]] = {}
    is_stale = all(section.is_stale for section in files.snapshot.sections)
    for part in () if is_stale else files.game.components:
        for item in (item for item in part.items if item.place.file == name):
            by_line.setdefault(item.place.line, deque()).append((part, item))
    return (waiting.popleft() if (waiting := by_line.get(row.line)) else None for row in rows)


def _edit(files: Files, component: str, edit: Callable[[Table], str]) -> None:
    name, encoding, table = _opened(files, files.component(component))
    files.write(name, files.text(name, encoding).encoded(edit(table)))


def _cells(typed: _Typed) -> dict[int, str]:
    return {int(column): text.replace("\r\n", "\n") for column, text in typed.items()}


def _column(table: Table, part: Component, role: str) -> int | None:
    """The number of the column that has a role, or that is the quantity."""
    reading, first = part.reading, part.items[0].fields if part.items else {}
    names = reading.roles.columns.get(role, ()) if reading and reading.roles else ()
    wanted = (
        [reading and reading.quantity]
        if role == "quantity"
        else [first[name].place.column for name in names if name in first]
    )
    wanted += [name for name in table.columns if slug(name) == role]
    return next((table.columns.index(name) for name in wanted if name in table.columns), None)


def set_cells(
    files: Files, component: str, cells: Mapping[str, _Typed], added: Sequence[_Typed] = ()
) -> Done:
    """`cells` are by their row's number. The rows `added` come last."""
    _edit(files, component, lambda table: table.with_cells({int(row): _cells(cells[row]) for row in cells}))
    if added:
        _edit(files, component, lambda table: table.with_rows(None, list(map(_cells, added))))
    return Done(
        "the change to a cell"
        if sum(map(len, [*cells.values(), *added])) == 1
        else "the change to those cells"
    )


def add_row(files: Files, component: str, row: int) -> Done:
    """It comes below that row and takes its short values, such as a type, which a layout may need."""
    part = files.component(component)

    def added(table: Table) -> str:
        name, quantity, *own = (
            _column(table, part, role) for role in ("name", "quantity", "id", "text", "flavour", "image")
        )
        above = next(one.cells for one in table.rows if one.number == row)
        cells = {
            at: text
            for at, text in enumerate(above)
            if at not in own and len(text) <= _SHORT and not text.startswith(("[", "{"))
        }
        cells[int(quantity == 0 and len(table.columns) > 1) if name is None else name] = "New card"
        return table.with_rows(row, [cells | ({} if quantity is None else {quantity: "1"})])

    _edit(files, component, added)
    return Done("adding a row")


def copy_row(files: Files, component: str, row: int) -> Done:
    """The copy leaves the id to the original."""
    _edit(files, component, lambda table: table.with_copy(row))
    if (column := _column(_opened(files, part := files.component(component))[2], part, "id")) is not None:
        _edit(files, component, lambda table: table.with_cells({row + 1: {column: ""}}))
    return Done("copying a row")


def delete_row(files: Files, component: str, row: int) -> Done:
    _edit(files, component, lambda table: table.without(row))
    return Done("deleting a row")


def add_column(files: Files, component: str, name: str) -> Done:
    if not slug(name) or slug(name) in map(slug, _opened(files, files.component(component))[2].columns):
        raise Refusal("Give the column a name that no other has.")
    _edit(files, component, lambda table: table.with_column(name.strip(), {}))
    return Done("adding a column")


def drop_picture(files: Files, component: str, piece: str, upload: Upload) -> Done:
    """A table with no column of pictures gets one."""
    name, _, table = _opened(files, part := files.component(component))
    rows = zip(table.rows, _items_on(table.rows, name, files), strict=True)
    if (row := next((row.number for row, found in rows if found and found[1].id == piece), None)) is None:
        raise Refusal("That card is no longer in the table.")
    picture, column = files.add_picture(upload), _column(table, part, "image")
    if column is None:
        _edit(files, component, lambda table: table.with_column("Image", {row: picture}))
    else:
        _edit(files, component, lambda table: table.with_cells({row: {column: picture}}))
    heading, edition = "Image" if column is None else table.columns[column], files.snapshot.edition
    said = f"The picture is saved as {picture}."
    if edition and names_read(edition, part).isdisjoint((slug(heading), "role", "item")):
        said += (
            f" This layout does not print the column {heading}. To show it, go to Layout and add its picture."
        )
    return Done("adding a picture", {"said": said})
