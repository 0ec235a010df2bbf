"""Checks on what a game says that it holds."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import islice

from pnp.caching import latest
from pnp.diagnostics.findings import Fault, Severity, has_errors, quoted
from pnp.expressions.cells import Cell
from pnp.expressions.evaluate import comparison, compiled_expression, evaluate
from pnp.expressions.players import copies_for, player_counts
from pnp.expressions.scopes import game_scope, names_read, occurrences
from pnp.model.expectations import Mix, Rule
from pnp.model.game import Component, Game, Item, Kind
from pnp.model.layout import Scope
from pnp.model.source import Source, number_in
from pnp.referee.registry import Problem, check

_MOST_FAILURES = 5  # of one rule; the rest would say the same
_NOUNS = {
    Kind.DECK: "card",
    Kind.TOKENS: "token",
    Kind.STANDEES: "standee",
    Kind.BOARD: "cell",
    Kind.SHEET: "sheet",
}


@check("duplicate-id", Severity.ERROR)
def duplicate_ids(game: Game) -> Iterator[Problem]:
    """Reprints and figures follow an item by its id, so each id names one item."""
    for component in game.components:
        first: dict[str, Item] = {}
        for item in component.items:
            if first.setdefault(item.id, item) is not item:
                message = f"id {quoted(item.id)} is already used on row {first[item.id].place.line}"
                hint = "rename one of them, or merge the rows and add up qty"
                yield Problem(item.place, message, hint)


@check("empty-component", Severity.ERROR)
def empty_components(game: Game) -> Iterator[Problem]:
    """A component with no items would be missing from the kit without a word."""
    for component in game.components:
        if not component.items and not has_errors(game.findings):  # else its rows may have been refused
            message = f"{component.name.text} holds nothing"
            yield Problem(component.place, message, "give it items, or remove it")


@check("count-mismatch", Severity.ERROR)
def count_mismatches(game: Game) -> Iterator[Problem]:
    """`expect` says what the box should hold, apart from the items, so that a slip in either one shows."""
    for component in game.declared:
        name, total = component.name.text, component.expect.total
        gaps = [gap for mix in component.expect.mixes for gap in _gaps(component, mix)]
        if total and total.number != component.total:
            noun = _NOUNS.get(component.kind, "piece") + ("" if total.number == 1 else "s")
            source = component.items[0].place.file if component.items else "its list"
            message = f"{name} should hold {total.number} {noun}; {source} gives {component.total}"
            hint = "; ".join(gap.message for gap in gaps) or "correct the quantities, or this total"
            yield Problem(total.place, message, hint)
        else:
            yield from (Problem(gap.place, f"in {name}, {gap.message}", gap.hint) for gap in gaps)


@check("players-mismatch", Severity.ERROR)
def player_mismatches(game: Game) -> Iterator[Problem]:
    """`expect` may give a total for each number of players, which is what `--players` must then print."""
    for component in (part for part in game.declared if game.whole and (part.needed or part.expect.players)):
        for players in sorted({*player_counts(game), *component.expect.players}):
            total = sum(copies_for(players, component, game).values())
            count = component.expect.players.get(players)
            if count and count.number != total:
                message = (
                    f"{players} players should have {count.number} of {component.name.text}, and get {total}"
                )
                yield Problem(count.place, message, "correct which items are needed, or this total")


def _gaps(component: Component, mix: Mix) -> Iterator[Problem]:
    column = mix.column.text
    cells = [(cell, item.qty) for item in component.items if (cell := item.field(column)) is not None]
    if not cells:  # unknown-column says so
        return
    found: Counter[object] = Counter()
    first: dict[object, Source] = {}
    for cell, qty in cells:
        found[_key(cell.text)] += qty
        first.setdefault(_key(cell.text), cell)
    for value, count in mix.counts.items():
        if (has := found[_key(value)]) != count.number:
            share = f"{has} of the" if has < count.number else f"{has}, not the"
            message = f"{column} {quoted(value)} has {share} {count.number} expected"
            cure = f"correct it at {first[_key(value)].place}" if has else "add it, or correct its spelling"
            yield Problem(count.place, message, f"{cure}; or change this count")


def _key(text: str) -> object:
    number = number_in(text)
    return text if number is None else number


@check("check-failed", Severity.ERROR)
def failed_rules(game: Game) -> Iterator[Problem]:
    """Each rule under `checks` states something that the designer relies on."""
    scope, constants = game_scope(game), game.constants
    for rule in game.checks if game.whole else ():
        reads = names_read(rule.repetition, compiled_expression(rule.expression).reads)
        components = [scope.get(name) for name in sorted(reads) if name.startswith("components.")]
        yield from _verdict(rule.expression.place, _Case(rule, constants, components, scope))


@dataclass(frozen=True)
class _Case:
    """A rule, and all that it reads. It is not run again while those stay the same."""

    rule: Rule
    constants: object
    components: list[object]
    scope: Scope = field(compare=False)


@latest
def _verdict(_place: object, case: _Case) -> list[Problem]:
    return list(_problems(case.rule, case.scope))


def _problems(rule: Rule, scope: Scope) -> Iterator[Problem]:
    place = rule.expression.place
    try:
        cases = [case for case in occurrences(rule.repetition, scope) if case is not None]
        if not cases:
            yield Problem(place, "this rule has nothing to check", "correct its for, or its if")
        yield from islice((problem for case in cases for problem in _failure(rule, case)), _MOST_FAILURES)
    except Fault as fault:  # the other rules are still worth running
        yield Problem(place, f"this rule cannot be judged: {fault.finding.message}", fault.finding.hint)


def _failure(rule: Rule, scope: Scope) -> Iterator[Problem]:
    text, place, _ = rule.expression
    result = evaluate(rule.expression, scope)
    if not isinstance(result, bool):
        yield Problem(place, f"{text} is neither true nor false", "make it a comparison, with == or <")
    elif not result:
        sides = comparison(rule.expression, scope)
        seen = f": it comes to {_shown(sides[0])} {sides[1]} {_shown(sides[2])}" if sides else ""
        names = rule.repetition.loop.names if rule.repetition.loop else ()
        case = "".join(f" for {name} {_shown(scope[name])}" for name in names)
        hint = rule.why or "correct the content, or the rule"
        yield Problem(place, f"{text} does not hold{case}{seen}", hint)


def _shown(value: object) -> str:
    if isinstance(value, list | tuple):
        return f"[{', '.join(map(_shown, value[:12]))}{', …' * (len(value) > 12)}]"
    text = value.source.text if isinstance(value, Cell) else str(value)
    return text if number_in(text) is not None else quoted(text)
