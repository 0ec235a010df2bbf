"""The names in scope: those of the whole game, and those that `for` and `with` add."""

import random
from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import Any

from pnp.colours import css_colour, darkened
from pnp.expressions.boards import BoardView
from pnp.expressions.cells import Cell
from pnp.expressions.evaluate import functions
from pnp.expressions.memo import Fixed
from pnp.expressions.sandbox import MOST_REPEATS, function_name
from pnp.expressions.views import ComponentView
from pnp.findings import BAD_EXPRESSION, OVER_LIMIT, quoted
from pnp.model.game import Fact, Game
from pnp.model.layout import Loop, Repetition, Scope
from pnp.model.source import Source, slug

# In a scope: how often the loops round it will repeat it, so that too many are refused before they start.
_FORESEEN = "_foreseen"
_RANDOM, _CHOOSE = map(function_name, ("random", "choose"))

# For telling apart any number of kinds. Each colour carries white text, and the two lengths share no factor.
_SWATCHES = ("#1d5c6b", "#a23b2a", "#4a6b2a", "#6a4785", "#8a5a12", "#2d4f9e", "#9c2f63", "#4a4f57")
_COLOUR_NAMES = {
    name: colour
    for colour, names in {
        "#b02e24": "red rouge rot rojo",
        "#2455a4": "blue bleu blau azul",
        "#2c7337": "green vert grun verde",
        "#e0b000": "yellow jaune gelb amarillo",
        "#e07000": "orange naranja",
        "#6a3d9a": "purple violet lila morado",
        "#24272e": "black noir schwarz negro",
        "white": "blanc weiss blanco",
    }.items()
    for name in names.split()
}
_EMBLEMS = (
    "waves",
    "triangle-outline",
    "sprout",
    "dots-hexagon",
    "star-four-points",
    "grid",
    "circle-outline",
)


def _fact(fact: Fact) -> Any:
    if isinstance(fact, Source):
        return Cell(fact)
    if isinstance(fact, Mapping):
        return Fixed({name: _fact(part) for name, part in fact.items()})
    return [_fact(part) for part in fact] if isinstance(fact, Iterable) else fact


def _shade(name: str, game: Game) -> str:
    """The colour of that name, dark enough to carry white text; or nothing, if it is not a colour's name."""
    colour = game.theme.palette.get(name) or (name and css_colour(_COLOUR_NAMES.get(slug(name), name)))
    return darkened(colour, 5.2).hex if colour else ""


def game_scope(game: Game) -> dict[str, Any]:
    details = {"title": game.title, **game.details}
    return {
        **functions(
            swatch=lambda rank: _SWATCHES[int(rank) % len(_SWATCHES)],
            shade=lambda name: _shade(name.source.text if isinstance(name, Cell) else str(name), game),
            emblem=lambda rank: _EMBLEMS[int(rank) % len(_EMBLEMS)],
        ),
        "game": Fixed(id=game.id, **{name: Cell(source) for name, source in details.items()}),
        "facts": _fact(game.facts),
        "palette": Fixed({name: colour.hex for name, colour in game.theme.palette.items()}),
        "icons": list(game.theme.icons),
        "components": Fixed(
            {
                part.id: BoardView(part, part.board) if part.board else ComponentView(part)
                for part in game.components
            }
        ),
    }


def chance(seed: str) -> dict[str, Any]:
    """`random` and `choose` for one drawing. The same seed always gives the same picture."""
    source: list[random.Random] = []  # seeding is slow, and most drawings leave nothing to chance

    def draw() -> float:
        if not source:
            source.append(random.Random(seed))
        return source[0].random()  # the one method whose results Python promises to keep

    def between(low: float = 0, high: float = 1) -> float:
        return float(low) + (float(high) - float(low)) * draw()

    def choose(options: Sequence[Any]) -> Any:
        return options[int(draw() * len(options))]

    return {_RANDOM: between, _CHOOSE: choose}


def occurrences(repetition: Repetition, scope: Scope) -> Iterator[Scope | None]:
    """A scope for each time that something is repeated, and None for each time that its `if` skips it."""
    for inner in _turns(repetition.loop, scope) if repetition.loop else (scope,):
        if repetition.names:
            inner = dict(inner)
            for name, value in repetition.names.items():
                inner[name] = value.evaluate(inner)
        if repetition.condition is None:
            yield inner
        else:
            held = repetition.condition.evaluate(inner)
            yield None if not held else {**inner, _FORESEEN: 1} if _FORESEEN in inner else inner


def _turns(loop: Loop, scope: Scope) -> Iterator[Scope]:
    values = loop.over(scope)
    if isinstance(values, str) or not isinstance(values, Iterable):
        hint = 'give a list; to repeat n times write range(n), and to split a cell write name.split(",")'
        raise BAD_EXPRESSION.fault(loop.over.place, f"for cannot go through {quoted(values)}", hint)
    values = list(values)
    if (foreseen := scope.get(_FORESEEN, 1) * len(values)) > MOST_REPEATS:
        message = f"with the loops round it, this goes past the limit of {MOST_REPEATS:,} repeats"
        raise OVER_LIMIT.fault(loop.over.place, message, "repeat fewer times")
    scope = {**scope, _FORESEEN: foreseen}
    for index, value in enumerate(values):
        parts = value if len(loop.names) > 1 else [value]
        if not isinstance(parts, list | tuple) or len(parts) != len(loop.names):
            message = f"{quoted(value)} does not have {len(loop.names)} parts"
            raise BAD_EXPRESSION.fault(loop.over.place, message, "give as many names as each entry has parts")
        yield {
            **scope,
            "loop": {
                "index": index + 1,
                "index0": index,
                "first": index == 0,
                "last": index == len(values) - 1,
            },
            **dict(zip(loop.names, parts, strict=True)),
        }
