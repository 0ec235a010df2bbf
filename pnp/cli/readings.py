"""How a table with no game.yaml was read, in a few lines."""

import shlex
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path

from pnp.diagnostics.findings import quoted
from pnp.model.game import Component, Game
from pnp.model.reading import CARD_ROLES, Reading, Roles
from pnp.options import is_bare, is_finished_deck

_MOST_NAMED = 8


def reading_lines(path: Path, game: Game) -> list[str]:
    """Sheets that were read alike are shown together."""
    if is_finished_deck(path):
        return [line for deck in game.declared for line in _finished(path, deck)]
    alike: dict[tuple[str, ...], list[tuple[Component, Reading]]] = {}
    for deck in game.declared if is_bare(path) else ():
        if (reading := deck.reading) and reading.roles:
            alike.setdefault((_header(reading), *_columns(deck, reading.roles)), []).append((deck, reading))
    shown = []
    for (header, *lines), some in alike.items():
        sheets = [reading.place.sheet for _, reading in some if reading.place.sheet]
        where = (
            f"the sheet{'s' * (len(sheets) > 1)} {_listed(sheets)} of {path.name}" if sheets else path.name
        )
        total, (width, height) = sum(deck.total for deck, _ in some), some[0][0].size or (0, 0)
        shown += [f"From {where}, pnp read {total:,} card{'s' * (total != 1)} of {width:g} × {height:g} mm."]
        shown += [f"  {line}" for line in (header, *lines)]
    readings = [reading for some in alike.values() for _, reading in some]
    read = {reading.place.sheet for reading in readings}
    if left := [name for reading in readings[:1] for name in reading.other_sheets if name not in read]:
        shown += [f"It left out the sheet{'s' * (len(left) > 1)} {_listed(left)}."]
    more = f"for more, run pnp new DIR --from {shlex.quote(str(path))} and edit its game.yaml"
    return shown and [*shown, f"To correct this, give --sheet, --quantity or --size; {more}."]


def _finished(path: Path, deck: Component) -> Iterator[str]:
    backs = list(dict.fromkeys(cell.text for item in deck.items if (cell := item.usual("back"))))
    copies = f", counting the copies of {len(deck.items):,}" if deck.total > len(deck.items) else ""
    cards = f"{deck.total:,} card{'s' * (deck.total != 1)}"
    yield f"From {path.resolve().name}, pnp read {cards} of {deck.size}{copies}."
    if backs:
        yield (
            f"  They have {len(backs)} different backs."
            if backs[1:]
            else f"  Their back is {_listed(backs)}."
        )
    else:
        yield "  They have no backs. To give them one, add a picture called back."
    yield "To print them at another size, give --size."


def _header(reading: Reading) -> str:
    header = "The keys name the columns" if reading.has_keys else f"Row {reading.place.line} is the header"
    if reading.quantity:
        return f"{header}, and {quoted(reading.quantity)} is the quantity."
    return f"{header}. There is no quantity column, so each row is printed once."


def _columns(deck: Component, roles: Roles) -> Iterator[str]:
    given = {role: roles.columns[role] for role in CARD_ROLES if role in roles.columns}
    parts = [f"{_listed(columns, 'or')} is the {role}" for role, columns in given.items()]
    yield "; ".join(parts if "name" in given else ["The deck's name is the title", *parts]) + "."
    taken = {name for columns in given.values() for name in columns}
    spare = [name for name in deck.items[0].fields if name not in taken]
    filled = [name for name in spare if any(item.fields[name].text for item in deck.items)]
    if extras := [name for name in filled if name not in roles.unprinted]:
        yield f"The cards also list {_listed(extras)}."
    if unprinted := [name for name in filled if name in roles.unprinted]:
        yield f"They leave off {_listed(unprinted)}."


def _listed(names: Iterable[str], last: str = "and") -> str:
    words: Sequence[str] = list(map(quoted, names))
    if len(words) > _MOST_NAMED + 1:
        words = [*words[:_MOST_NAMED], f"{len(words) - _MOST_NAMED} more"]
    return f"{', '.join(words[:-1])} {last} {words[-1]}" if len(words) > 1 else words[0]
