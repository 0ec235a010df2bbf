"""Changes each quantity and each terrain count of the bundled games in turn."""

from dataclasses import replace
from itertools import permutations

import pytest

import pnp
from pnp import bundled
from pnp.referee.checks.counts import count_mismatches


def mutants(component):
    """The component with one copy more or less of one item, or with one cell of another terrain."""
    items = list(component.items)
    if component.board:
        first = {
            item.fields["terrain"].text: index for index, item in enumerate(items) if "terrain" in item.fields
        }
        changes = [
            (a, items[a]._replace(fields={**items[a].fields, "terrain": items[b].fields["terrain"]}))
            for a, b in permutations(first.values(), 2)
        ]
        changes.append((len(items) - 1, items[-1]._replace(qty=0)))
    else:
        changes = [
            (index, item._replace(qty=item.qty + step))
            for index, item in enumerate(items)
            for step in (-1, 1)
        ]
    for index, changed in changes:
        kept = [*items[:index], *([changed] if changed.qty else []), *items[index + 1 :]]
        yield f"{component.id}:{changed.id}", replace(component, items=tuple(kept))


@pytest.fixture(scope="module")
def missed():
    """For every mutant, its name if the referee let it through, or else None."""
    results = []
    for game in map(pnp.load, bundled.games()):
        for component in game.components:
            for name, mutant in mutants(component):
                changed = replace(
                    game, components=tuple(mutant if part is component else part for part in game.components)
                )
                caught = any(count_mismatches(changed))
                results.append(None if caught else f"{game.id} {name}")
    return results


def test_the_referee_catches_every_one(missed):
    assert [name for name in missed if name] == []
    assert len(missed) > 400
