"""How a component's table was read, and the corrections that go into game.yaml."""

from typing import Any

from pnp.commands.preview.editing import Done, Files
from pnp.expressions.evaluate import is_template
from pnp.geometry.units import PRESETS, parse_size
from pnp.model.game import Component
from pnp.model.reading import CARD_ROLES
from pnp.model.source import slug
from pnp.options import GAME_FILE
from pnp.read.game.components import component_ids
from pnp.read.game.roles import EXTRAS, UNPRINTED
from pnp.read.tables.quantities import NO_QUANTITY
from pnp.write.edits import Refusal
from pnp.write.edits.spans import Data

_QUANTITY = "quantity"
_OF_A_HEADER = ("columns", "quantity", "where")  # they name its columns


def _roles(part: Component) -> dict[str, str]:
    """By each column's heading."""
    reading, fields = part.reading, part.items[0].fields if part.items else {}
    assert reading
    given = {UNPRINTED: reading.roles.unprinted, **reading.roles.columns} if reading.roles else {}
    roles = {
        name: role for role, names in given.items() if role in (*CARD_ROLES, UNPRINTED) for name in names
    }
    found = {cell.place.column or name: roles.get(name, EXTRAS) for name, cell in fields.items()}
    return found | (
        {reading.quantity: _QUANTITY} if reading.quantity and not is_template(reading.quantity) else {}
    )


def reading_view(files: Files, component: str) -> dict[str, Any] | None:
    part = files.component(component)
    if not (reading := part.reading) or not part.size:
        return None
    is_a_table = not reading.is_finished and reading.place.file != GAME_FILE
    read = {one.reading.place.sheet for one in files.game.components if one.reading}
    preset = next((name for name, size in PRESETS.items() if size == part.size), None)
    return {
        "total": (part.split_from or part).total,
        "isCounted": bool(reading.quantity) or not is_a_table,
        "size": preset or f"{part.size.width:g}x{part.size.height:g}mm",
        "sizes": list(PRESETS),
        "sheet": reading.place.sheet,
        "sheetsLeftOut": [name for name in reading.other_sheets if name not in read],
        "header": reading.place.line if is_a_table and not reading.has_keys else None,
        "roles": list(_roles(part).items()) if is_a_table else [],
    }


def _set(files: Files, part: Component, keys: list[str], value: Data | None) -> None:
    """Of `items`, which may so far be only a file's name."""
    steps = [*files.entry_of(part), "items"]
    if (items := files.yaml().root.find(steps)) and items.kind == "scalar":
        files.edit_yaml(GAME_FILE, lambda text: text.set(steps, {"file": items.text}))
    files.edit_yaml(
        GAME_FILE, lambda text: text.remove(steps + keys) if value is None else text.set(steps + keys, value)
    )


def set_size(files: Files, component: str, size: str) -> Done:
    try:
        parse_size(size)
    except ValueError as error:
        raise Refusal(f"Give {error}.") from None
    files.edit_yaml(
        GAME_FILE, lambda text: text.set([*files.entry_of(files.component(component)), "size"], size)
    )
    return Done("the new size")


def set_header(files: Files, component: str, row: int, sheet: str | None) -> Done:
    """On another sheet, the header is looked for afresh."""
    part = files.component(component)
    is_same = bool(part.reading and part.reading.place.sheet == sheet)
    for key, value in {
        **dict.fromkeys(_OF_A_HEADER),
        "header": str(row) if is_same else None,
        "sheet": sheet,
    }.items():
        _set(files, part, [key], value)
    said = "The table has other headings now, so pnp has guessed each column's role again."
    return Done("the change to how the table is read", {"said": said})


def set_role(files: Files, component: str, column: str, role: str) -> Done:
    part = files.component(component)
    roles = _roles(part)
    was = roles[column]
    if _QUANTITY in (role, was):
        _set(files, part, ["quantity"], column if role == _QUANTITY else NO_QUANTITY)
    written = files.setting(part, "items", "columns")
    for key, value in zip(written.keys, written.entries, strict=True) if written else ():
        names = [one.text for one in value.entries or [value]]
        if (others := [name for name in names if slug(name) != slug(column)]) != names:
            _set(files, part, ["columns", key.text], [*others] if others else None)
    if role in CARD_ROLES:
        _set(files, part, ["columns", role], column)
    elif role != _QUANTITY:
        kept = files.setting(part, "items", "columns", role)
        _set(
            files,
            part,
            ["columns", role],
            [*(one.text for one in (kept.entries or [kept] if kept else ())), column],
        )
    return Done("the change to a column's role")


def add_sheet(files: Files, component: str, sheet: str) -> Done:
    reading = files.component(component).reading
    assert reading
    name = component_ids([*(part.id for part in files.game.declared), sheet])[-1]
    deck: Data = {"kind": "deck", "name": sheet, "items": {"file": reading.place.file, "sheet": sheet}}
    files.edit_yaml(GAME_FILE, lambda text: text.set(["components", name], deck))
    return Done("adding a deck")
