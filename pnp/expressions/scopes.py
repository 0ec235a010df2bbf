"""The names in scope: those of the whole game, and those that `for` and `with` add."""

import random
from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import cache
from typing import Any

from jinja2 import StrictUndefined

from pnp.caching import latest
from pnp.diagnostics.codes import BAD_EXPRESSION, OVER_LIMIT
from pnp.diagnostics.findings import Fault, quoted
from pnp.expressions.boards import BoardView
from pnp.expressions.cells import Cell
from pnp.expressions.compiler import ALL_COMPONENTS
from pnp.expressions.formulas import Formula
from pnp.expressions.library import COMMON_FUNCTIONS, function_name, functions
from pnp.expressions.limits import MOST_REPEATS
from pnp.expressions.views import ComponentView
from pnp.model.game import Component, Fact, Game
from pnp.model.layout import Loop, Names, Repetition, Scope
from pnp.model.source import Source, slug
from pnp.scene.colours import Colour, css_colour, darkened

# In a scope: how often the loops round it will repeat it, so that too many are refused before they start.
_FORESEEN = "_foreseen"
_RANDOM, _CHOOSE = map(function_name, ("random", "choose"))

# For telling kinds apart. Each colour carries white text. The numbers of swatches and of emblems share no
# factor, so that a pair of them comes again as late as it can.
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
    *("waves", "triangle-outline", "sprout", "dots-hexagon"),
    *("star-four-points", "grid", "circle-outline"),
)


class Fixed(dict[Any, Any]):
    """Names and values that are the same for all of a game, so that it can stand in a cache's key."""

    def __hash__(self) -> int:  # type: ignore[override]
        return id(self)


class Components(dict[str, ComponentView]):
    """A game's components by id. A scope also has each as `components.id`, to tell which were read."""


def fact_view(fact: Fact) -> Any:
    if isinstance(fact, Source):
        return Cell(fact)
    if isinstance(fact, Mapping):
        return Fixed({name: fact_view(part) for name, part in fact.items()})
    return [fact_view(part) for part in fact] if isinstance(fact, Iterable) else fact


class Failed(StrictUndefined):
    """In place of a value that could not be worked out. That is a fault only if it is used."""

    __hash__ = object.__hash__  # type: ignore[assignment]

    def __init__(self, fault: Fault) -> None:
        super().__init__(exc=lambda _: fault)  # type: ignore[arg-type]


def needed(names: Names, reads: frozenset[str]) -> tuple[Names, frozenset[str]]:
    """Of a game's own names, those that are read, directly or by one another; and all else that is read."""
    found: Names = ()
    for name, value in reversed(names):
        if name in reads:
            found, reads = ((name, value), *found), (reads - {name}) | reads_of(value)
    return found, reads


def _shade(name: str, palette: Mapping[str, Colour]) -> str:
    """The colour of that name, dark enough to carry white text; or nothing, if it is not a colour's name."""
    colour = palette.get(name) or (name and css_colour(_COLOUR_NAMES.get(slug(name), name)))
    return darkened(colour, 5.2).hex if colour else ""


def game_scope(game: Game) -> dict[str, Any]:
    return constant_scope(game) | components_scope(game.components)


def constant_scope(game: Game) -> dict[str, Any]:
    details, palette = {"title": game.title, **game.details}, game.theme.palette
    shade = cache(lambda name: _shade(name, palette))
    return {
        **COMMON_FUNCTIONS,
        **functions(
            swatch=lambda rank: _SWATCHES[int(rank) % len(_SWATCHES)],
            shade=lambda name: shade(str(name)),
            emblem=lambda rank: _EMBLEMS[int(rank) % len(_EMBLEMS)],
        ),
        "game": Fixed(id=game.id, **{name: Cell(source) for name, source in details.items()}),
        "facts": fact_view(game.facts),
        "palette": Fixed({name: colour.hex for name, colour in palette.items()}),
        "icons": list(game.theme.icons),
    }


def components_scope(components: Iterable[Component]) -> dict[str, Any]:
    views = Components({part.id: view_of(part) for part in components})
    each = {f"components.{name}": view for name, view in views.items()}
    return {"components": views, ALL_COMPONENTS: tuple(views.values()), **each}


def view_of(component: Component) -> ComponentView:
    """The same view for as long as the component is the same, so what was drawn from it can be kept."""
    return _view(component.id, component, [tuple(item.fields) for item in component.items[:1]])


@latest
def _view(_id: str, component: Component, _column_order: object) -> ComponentView:
    return BoardView(component, component.board) if component.board else ComponentView(component)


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
    turns = _turns(repetition.loop, scope) if repetition.loop else (scope,)
    return (one_turn(repetition, inner) for inner in turns)


def one_turn(repetition: Repetition, scope: Scope) -> Scope | None:
    """With the names of its `with`; or None, if its `if` does not hold."""
    if repetition.names:
        scope = dict(scope)
        for name, value in repetition.names:
            scope[name] = value.compute(scope)
    if repetition.condition is None:
        return scope
    if not repetition.condition.compute(scope):
        return None
    return {**scope, _FORESEEN: 1} if _FORESEEN in scope else scope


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
        if not isinstance(parts, (list, tuple)) or len(parts) != len(loop.names):
            message = f"{quoted(value)} does not have {len(loop.names)} parts"
            raise BAD_EXPRESSION.fault(loop.over.place, message, "give as many names as each entry has parts")
        turn = {"index": index + 1, "index0": index, "first": index == 0, "last": index == len(values) - 1}
        yield {**scope, "loop": turn, **dict(zip(loop.names, parts, strict=True))}


def names_read(repetition: Repetition, inner: frozenset[str]) -> frozenset[str]:
    """The names that something repeated takes from outside, given those that it reads in each turn."""
    names = inner | reads_of(repetition.condition)
    for name, value in reversed(repetition.names or ()):
        names = (names - {name}) | reads_of(value)
    if loop := repetition.loop:
        names = (names - {"loop", *loop.names}) | reads_of(loop.over)
    return names


def reads_of(value: object) -> frozenset[str]:
    return value.reads if isinstance(value, Formula) else frozenset()
