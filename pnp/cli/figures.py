"""How odds, spreads and changes are printed."""

import sys
from collections.abc import Sequence
from itertools import groupby

import click

from pnp.cli.output import plain, table
from pnp.commands.diff import Versions
from pnp.commands.diff.changes import Change, RuleChange
from pnp.commands.odds import Outcome
from pnp.commands.stats import Column, Spread
from pnp.model.game import Component

_BAR = 40  # characters, for the most that there can be
_MOST_NAMED = 8
_SIGNS = {"added": ("+", "green"), "removed": ("-", "red"), "changed": ("~", "yellow")}


def _bar(share: float) -> str:
    return ("█" if "utf" in (sys.stdout.encoding or "").lower() else "#") * round(share * _BAR)


def _percent(chance: float) -> str:
    """Only what is certain or impossible is shown so."""
    return "<0.1%" if 0 < chance < 0.0005 else ">99.9%" if 0.9995 <= chance < 1 else f"{chance:.1%}"


def show_odds(heading: str, outcomes: Sequence[Outcome]) -> None:
    click.secho(plain(heading), bold=True)
    rows = [(one.k, _percent(one.exactly), _percent(one.at_least), _bar(one.exactly)) for one in outcomes]
    table(("Matching", "Exactly", "At least", ""), rows, numeric=(0, 1, 2))


def show_chance(heading: str, kinds: Sequence[tuple[str, int, int]], chance: float) -> None:
    table(("Where", "Matching", "At least"), kinds, numeric=(1, 2))
    click.secho(plain(f"{heading}, the chance of all of these is {_percent(chance)}."), bold=True)


def _mean(spread: Spread) -> str:
    return "" if spread.mean is None else f"{round(spread.mean, 2):g}"


def show_stats(components: Sequence[tuple[Component, Sequence[Column]]]) -> None:
    for at, (part, columns) in enumerate(components):
        click.secho("\n" * bool(at) + plain(f"{part.name.text}: {part.total} in all"), bold=True)
        for name, whole, by in columns:
            click.echo()
            most, spreads = max(whole.counts.values()), (*by.values(), whole)
            rows: list[Sequence[object]] = [
                (
                    value or "(empty)",
                    *(one.counts.get(value, "-") for one in spreads),
                    _bar(count / most) or _bar(1 / _BAR),
                )
                for value, count in whole.counts.items()
            ]
            rows += [("mean", *map(_mean, spreads), "")] if whole.mean is not None else []
            table(
                (name, *(value or "(empty)" for value in by), "All" if by else "Copies", ""),
                rows,
                range(1, len(by) + 2),
            )


def show_changes(
    versions: Versions, changes: Sequence[Change], rules: Sequence[RuleChange], remarks: Sequence[str]
) -> None:
    parts = {**versions.old.components, **versions.new.components}
    for component, together in groupby(changes, lambda change: change.component):
        click.secho(plain(parts[component].name), bold=True)
        _show_items(list(together))
    for under, some in groupby(rules, lambda rule: rule.under):
        click.secho(plain(f"Rules, under “{under}”" if under else "Rules"), bold=True)
        for rule in some:
            for kind, text in (("removed", rule.before), ("added", rule.after)):
                _show(kind, text)
    for remark in (
        remarks if changes or rules else ("No piece and no word of the rules has changed.", *remarks)
    ):
        click.echo(plain(remark))


def _show_items(changes: Sequence[Change]) -> None:
    looks: list[str] = []
    for change in changes:
        name, (before, after) = change.item.name or change.item.id, change.qty
        if change.kind != "changed":
            _show(change.kind, f"{change.kind} {before or after} × {name}")
        elif not change.item.id:
            _show(
                "changed",
                "the board looks different" + f", on {', '.join(change.tiles)}" * bool(change.tiles),
            )
        elif change.fields or before != after:
            was = change.old.name if change.old else ""
            _show("changed", name + f", which was {was}" * (was not in ("", name)))
            cells = (f'{key}: "{old}" → "{new}"' for key, (old, new) in change.fields.items())
            for line in (*[f"copies: {before} → {after}"] * (before != after), *cells):
                click.echo(f"      {plain(line)}")
        else:
            looks.append(name)
    if looks:
        more = f" and {len(looks) - _MOST_NAMED} more" * (len(looks) > _MOST_NAMED)
        _show("changed", f"changed in look alone: {', '.join(looks[:_MOST_NAMED])}{more}")


def _show(kind: str, text: str) -> None:
    if text:
        click.echo(f"  {click.style(*_SIGNS[kind], bold=True)} {plain(text)}")
