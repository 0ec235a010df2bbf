"""`expect`, `checks` and `accept`."""

from collections.abc import Iterator

from pnp.diagnostics.findings import Report
from pnp.expressions.evaluate import bare, compiled_expression
from pnp.model.expectations import Acceptance, Column, Count, Expect, Mix, Rule
from pnp.model.source import Source
from pnp.options import MOST_PLAYERS
from pnp.read.game.layouts import LayoutReader
from pnp.read.yaml import values
from pnp.read.yaml.nodes import Node
from pnp.read.yaml.settings import Settings, Unsuitable, converted, data, scalar, yaml_list, yaml_map

EXPECT_KEYS = ("total", "by", "columns", "deal", "players", "same_backs")
COLUMN_KEYS = ("type", "min", "max", "choices", "refers_to", "optional")
CHECK_KEYS = ("rule", "why", "for", "with", "if")
ACCEPT_KEYS = ("code", "about", "why")


def read_expect(node: Node, report: Report, same_backs: bool) -> Expect:
    with report.catching():
        settings = Settings(node, "expect", EXPECT_KEYS, report)
        by, columns = settings.mapping("by"), settings.mapping("columns")
        return Expect(
            total=_count(settings.nodes["total"]) if "total" in settings.nodes else None,
            mixes=tuple(_mix(name, mix) for name, mix in by.pairs()),
            columns=tuple(_column(name, rule, report) for name, rule in columns.pairs()),
            deal=read_expression(settings.text("deal")) if "deal" in settings.nodes else None,
            same_backs=settings.get("same_backs", values.flag, same_backs),
            players={
                converted(key.text, values.whole(1, MOST_PLAYERS), "players", key.place): _count(total)
                for key, total in settings.mapping("players").pairs()
            },
        )
    return Expect()


def _count(node: Node) -> Count:
    return Count(converted(data(node), values.whole(0, 1_000_000), "a count", node.place), node.place)


def _mix(column: Source, node: Node) -> Mix:
    return Mix(column, {value: _count(count) for value, count in yaml_map(node, column.text).entries.items()})


def _column(name: Source, node: Node, report: Report) -> Column:
    settings = Settings(node, name.text, COLUMN_KEYS, report)
    least, most = (settings.get(key, values.number, None) for key in ("min", "max"))
    kind = "text" if least is None and most is None else "number"
    return Column(
        name=name,
        type=settings.get("type", values.one_of(*dict.fromkeys([kind, "number", "whole"])), kind),
        least=least,
        most=most,
        choices=settings.get("choices", _words, None),
        refers_to=settings.text("refers_to") if "refers_to" in settings.nodes else None,
        optional=settings.get("optional", values.flag, False),
    )


def _words(value: object) -> tuple[str, ...]:
    return tuple(map(values.word, values.several(value, (), "a list")))


def read_expression(written: Source) -> Source:
    compiled_expression(source := bare(written))
    return source


def _entries(node: Node, name: str, keys: tuple[str, ...], report: Report) -> Iterator[Settings]:
    with report.catching():
        for entry in yaml_list(node, name):
            with report.catching():
                yield Settings(entry, f"an entry of {name}", keys, report)


def read_checks(node: Node, layouts: LayoutReader) -> Iterator[Rule]:
    for check in _entries(node, "checks", CHECK_KEYS, layouts.report):
        with layouts.report.catching():
            rule = read_expression(scalar(check.node("rule", "components.cards.total == 52"), "rule").source)
            yield Rule(rule, check.get("why", values.word, ""), layouts.repetition(check))


def read_acceptances(node: Node, report: Report) -> Iterator[Acceptance]:
    for entry in _entries(node, "accept", ACCEPT_KEYS, report):
        with report.catching():
            code = entry.require("code", _said, "low-contrast")
            why = entry.require("why", _said, "the reason")
            yield Acceptance(code, entry.get("about", values.word, ""), why, entry.place)


def _said(value: object) -> str:
    if not (text := values.word(value)):
        raise Unsuitable("a few words")
    return text
