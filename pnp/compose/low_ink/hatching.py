"""Chooses a low-ink pattern for each colour that says something which nothing else does."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from colorsys import rgb_to_hsv
from itertools import cycle

from pnp.compose.low_ink.line_art import main_colour
from pnp.model.game import HATCHINGS, Game
from pnp.scene import Glyphs, Group, Scene, Shape
from pnp.scene.colours import Colour


def treatments(game: Game, sides: Mapping[tuple[str, str], Sequence[Scene]]) -> dict[Colour, str]:
    """`sides` has the scenes of each component, by its id and a side. The theme's own choices come first."""
    fronts = (sides.get((part.id, part.printed_sides[0]), ()) for part in game.components)
    backs = [scene for (_, side), scenes in sides.items() if side == "back" for scene in scenes]
    faces = ([scene.content for scene in scenes] for scenes in (*fronts, backs))
    palette, chosen = game.theme.palette, dict(game.theme.low_ink)
    terrains = (item.field("terrain") for part in game.components if part.board for item in part.items)
    named = [palette[cell.text] for cell in terrains if cell and cell.text in palette] if not chosen else []
    patterns = cycle([name for name in HATCHINGS if name not in chosen.values()] or HATCHINGS)
    given: dict[Colour, str] = {}
    for colours in (set(named), *(set(_telling(group)) for group in faces)):
        # In an order that no moved row can change. White is already unlike any pattern.
        for colour in sorted(colour for colour in colours - chosen.keys() if min(colour[:3]) < 245):
            used = {chosen.get(other) for other in colours}
            shades = (name for other, name in given.items() if name not in used and _same_hue(colour, other))
            chosen[colour] = given[colour] = next(shades, None) or next(patterns)
    return chosen


def _same_hue(first: Colour, second: Colour) -> bool:
    """A player's colour may be darker on one kind of piece than on another."""
    (one, strength, _), (other, other_strength, _) = (rgb_to_hsv(*colour[:3]) for colour in (first, second))
    return min(strength, other_strength) > 0.3 and abs((one - other + 0.5) % 1 - 0.5) < 0.015


def _telling(faces: Iterable[Group]) -> Iterator[Colour]:
    """Among faces that have the same shapes and words, the fills of the first shape that differs."""
    twins: dict[object, list[list[Colour | None]]] = {}
    for face in dict.fromkeys(faces):
        marks = list(_flat(face))
        form = tuple(mark.outline if isinstance(mark, Shape) else mark.text for mark in marks)
        twins.setdefault(form, []).append([main_colour(mark) for mark in marks if isinstance(mark, Shape)])
    for fills in twins.values():
        apart: list[tuple[Colour | None, ...]] = [()] * len(fills)
        for column in zip(*fills, strict=True):
            finer = [(*before, colour) for before, colour in zip(apart, column, strict=True)]
            if len(set(finer)) > len(set(apart)):
                yield from filter(None, column)
                apart = finer


def _flat(group: Group) -> Iterator[Shape | Glyphs]:
    for mark in group.marks:
        if isinstance(mark, Group):
            yield from _flat(mark)
        elif isinstance(mark, Shape | Glyphs):
            yield mark
