"""The `items` of a component: a list, a table, some of a table's rows, or every combination of several."""

import codecs
import math
import os
from collections.abc import Mapping, Sequence
from contextlib import suppress
from functools import partial
from itertools import product
from typing import NamedTuple

from pnp.diagnostics.codes import BAD_VALUE, MISSING_FILE, OVER_LIMIT, TABLE_GUESS
from pnp.diagnostics.findings import Place, Report, quoted
from pnp.expressions.evaluate import is_template
from pnp.model.game import Item
from pnp.model.reading import Reading
from pnp.model.source import Source, slug
from pnp.options import READING
from pnp.read.folder import Folder
from pnp.read.game.item_expressions import ItemExpressions
from pnp.read.game.items import cells, items_of, named, with_defaults, with_distinct_ids
from pnp.read.game.roles import read_columns, surely_unprinted
from pnp.read.tables.choices import Choices
from pnp.read.tables.delimited import SEPARATORS
from pnp.read.tables.google_sheets import download_address
from pnp.read.tables.non_items import surely_items, without_non_items
from pnp.read.tables.picture_lists import is_picture_list
from pnp.read.tables.quantities import MOST_PIECES, check_limit, is_count, quantity_column
from pnp.read.tables.rows import Row, columns_of, read_table
from pnp.read.tables.translated_columns import TranslatedColumns
from pnp.read.tables.worksheets import MOST_ROWS
from pnp.read.yaml import values
from pnp.read.yaml.nodes import Node, Scalar, YamlList, YamlMap
from pnp.read.yaml.settings import Settings, Unsuitable, yaml_list

FILE_KEYS = ("file", "from", "sheet", "header", "encoding", "separator", "quantity", "columns", "where")
COMBINE_KEYS = ("combine", "where", "quantity")
_Defaults = Mapping[str, Source]


class Listed(NamedTuple):
    items: list[Item]
    reading: Reading


class ItemReader:
    """For all of a game. It gathers the translations and the pictures that its tables hold."""

    def __init__(
        self,
        folder: Folder,
        choices: Choices,
        translated: TranslatedColumns,
        expressions: ItemExpressions,
        report: Report,
    ) -> None:
        self.folder = folder
        self.choices = choices
        self.translated = translated
        self.expressions = expressions
        self.report = report
        self.pasted: dict[str, bytes] = {}

    def read(self, node: Node, defaults: _Defaults, are_cards: bool = False) -> Listed:
        """Cards with no name keep their id as a column, since it may be their title."""
        if isinstance(node, YamlList):
            rows = [Row(with_defaults(cells(one, "an item"), defaults), one.place) for one in node.entries]
            return Listed(
                listed_items(rows, self.choices, self.report, are_cards, self.expressions),
                Reading(node.place),
            )
        if isinstance(node, Scalar):
            node = YamlMap.of(node.place, {"file": node})
        if "combine" not in node.entries:
            return self._tabled(Settings(node, "items", FILE_KEYS, self.report), defaults, are_cards)
        settings = Settings(node, "items", COMBINE_KEYS, self.report)
        combine, test = settings.nodes["combine"], _given(settings, "where")
        parts = [self.read(part, {}) for part in yaml_list(combine, "combine")]
        items = _combined([part.items for part in parts], defaults, combine.place)
        reading = Reading(
            combine.place,
            hidden=[column for part in parts for column in part.reading.hidden],
            chosen={role: some for part in parts for role, some in part.reading.chosen.items()},
        )
        items = [item for item in items if self.expressions.holds(test, item)]
        if formula := _given(settings, "quantity"):
            rows = [
                Row({**one.fields, "qty": Source(str(one.qty), one.place)}, one.place, one.id)
                for one in items
            ]
            items = items_of(rows, "qty", self.report, (), partial(self.expressions.quantity, formula))
        return Listed(items, reading)

    def _tabled(self, settings: Settings, defaults: _Defaults, are_cards: bool) -> Listed:
        choices, report, test = self._choices(settings), self.report, _given(settings, "where")
        is_finished = is_picture_list(self.folder, (file := self._file(settings)).text)
        choices = choices._replace(reading=READING) if is_finished else choices
        formula = choices.quantity if choices.quantity and is_template(choices.quantity.text) else None
        choices = choices._replace(quantity=None) if formula else choices
        table = read_table(self.folder, file, choices, report)
        self.pasted |= table.pictures

        def filled(rows: list[Row]) -> list[Row]:
            return (
                [row._replace(cells=with_defaults(row.cells, defaults)) for row in rows] if defaults else rows
            )

        quantity = quantity_column(
            filled(table.rows), table.reading.place, choices, Report() if formula else report
        )
        columns = list(table.rows[0].cells) if table.rows else []
        reading = table.reading._replace(
            quantity=quantity, chosen=read_columns(settings, report), is_finished=is_finished
        )
        typed = quantity if quantity in columns else None
        off = () if choices.is_first else surely_unprinted(columns, reading, table.headings)
        if test:  # named first, so that an item has the same id whichever rows are kept
            rows = named(table.rows, quantity, table.headings)
            cases = (Item(row.id, 1, row.cells, row.place) for row in filled(rows))
            rows = [row for row, case in zip(rows, cases, strict=True) if self.expressions.holds(test, case)]
            rows = list(without_non_items(table._replace(rows=rows), typed, True, report, off))
        else:
            if typed:
                check_limit(surely_items(table.rows), typed)
            rows = list(without_non_items(table, typed, table.sheet.has_keys, report, off))
            rows = named(rows, quantity, table.headings)
            for row in (row for row in rows if row.place.line in table.sheet.hidden_rows):
                hint = "to leave it out, give it a quantity of 0"
                report.add(TABLE_GUESS.at(row.place, "this row is hidden, and is read like the others", hint))
        # A column such as `green`, of a table that several decks share, is also a fact about the item.
        own = [quantity] if quantity and choices.quantity and not is_count(quantity, table.headings) else []
        wants_id = any(slug(name.text) == "id" for some in reading.chosen.values() for name in some)
        own += _ids(columns) if wants_id or (are_cards and _lacks_names(columns, choices)) else []
        rows = filled(rows)
        varies = formula or (quantity and any(is_template(row.cells[quantity].text) for row in rows))
        items = items_of(
            rows, quantity, report, own, partial(self.expressions.quantity, formula) if varies else None
        )
        reading = reading._replace(quantity=formula.text) if formula else reading
        return Listed(items if choices.is_first else list(with_distinct_ids(items, report)), reading)

    def _choices(self, settings: Settings) -> Choices:
        return self.choices._replace(
            sheet=_given(settings, "sheet"),
            header=settings.get("header", values.whole(1, MOST_ROWS), None),
            encoding=settings.get("encoding", _encoding, ""),
            separator=SEPARATORS.get(settings.get("separator", values.one_of(*SEPARATORS), ""), ""),
            quantity=_given(settings, "quantity"),
        )

    def _file(self, settings: Settings) -> Source:
        file = settings.file("cards.csv")
        if origin := _given(settings, "from"):
            self.report.attempt(lambda: download_address(origin, file))
            if not os.path.lexists(self.folder.root / file.text.replace("\\", "/")):
                raise MISSING_FILE.fault(file.place, f"{quoted(file.text)} is not here yet", "run pnp pull")
        return file


def listed_items(
    rows: Sequence[Row],
    choices: Choices,
    report: Report,
    are_cards: bool = False,
    expressions: ItemExpressions | None = None,
) -> list[Item]:
    columns = columns_of(rows)
    quantity = quantity_column(rows, rows[0].place, choices, report) if rows else None
    own = _ids(columns) if are_cards and _lacks_names(columns, choices) else []
    return items_of(
        named(rows, quantity, choices.headings(columns)),
        quantity,
        report,
        own,
        partial(expressions.quantity, None) if expressions else None,
    )


def _ids(columns: Sequence[str]) -> list[str]:
    return [name for name in columns if slug(name) == "id"][:1]


def _lacks_names(columns: Sequence[str], choices: Choices) -> bool:
    return not (choices.is_first or choices.headings(columns).among(columns, "name"))


def _given(settings: Settings, key: str) -> Source | None:
    return value if (value := settings.text(key)).text else None


def _encoding(value: object) -> str:
    with suppress(LookupError):
        "a".encode(name := values.word(value))
        if not codecs.lookup(name).name.endswith(("escape", "idna", "punycode")):
            return name
    raise Unsuitable("an encoding's name, such as utf-8, windows-1252, cp850 or mac-roman")


def _combined(lists: Sequence[list[Item]], defaults: Mapping[str, Source], place: Place) -> list[Item]:
    """Ids are joined, and quantities multiplied."""
    if len(lists) < 2:
        hint = "write combine: [suits.csv, ranks.csv]"
        raise BAD_VALUE.fault(place, "combine needs two lists or more", hint)
    if math.prod(map(len, lists)) > MOST_PIECES:
        message = f"this makes more than the limit of {MOST_PIECES:,} pieces"
        raise OVER_LIMIT.fault(place, message, "combine fewer")
    columns = [column for items in lists for item in items[:1] for column in item.fields]
    if twice := next((column for column in columns if columns.count(column) > 1), None):
        message = f"two of these lists have a column {quoted(twice)}"
        raise BAD_VALUE.fault(place, message, "rename it in one of them")
    items = []
    for parts in product(*lists):
        key, qty = "_".join(part.id for part in parts), math.prod(part.qty for part in parts)
        fields = {name: cell for part in parts for name, cell in part.fields.items()}
        items.append(Item(key, qty, with_defaults(fields, defaults), parts[-1].place))
    return items
