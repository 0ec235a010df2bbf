"""`box`, of a deck or of the whole game: true, false, or a layout for some of its panels."""

from collections.abc import Sequence
from functools import partial

from pnp.geometry.units import LONGEST
from pnp.model.game import GameBox
from pnp.model.layout import Layout
from pnp.read.game.layouts import LayoutReader
from pnp.read.yaml import values
from pnp.read.yaml.nodes import YamlMap
from pnp.read.yaml.settings import Settings, Unsuitable

TUCK_PANELS = ("front", "back", "left", "right", "top", "bottom")
GAME_BOX_KEYS = ("top", "bottom", "long_side", "short_side", "size")
_side = values.distance_within(10, LONGEST / 100, "a length of 10 mm to 1 m")


def panels_of(
    owner: Settings, keys: Sequence[str], layouts: LayoutReader, usually: bool
) -> dict[str, Layout] | None:
    """None, if there is no box."""
    if not isinstance(node := owner.optional("box"), YamlMap):
        return {} if owner.get("box", values.flag, usually) else None
    nodes = Settings(node, "box", keys, layouts.report).nodes
    drawn = (name for name in nodes if name in keys and name != "size")
    return {name: layouts.report.attempt(partial(layouts.layout, nodes[name])) or () for name in drawn}


def read_game_box(game: Settings, layouts: LayoutReader) -> GameBox | None:
    if (panels := panels_of(game, GAME_BOX_KEYS, layouts, False)) is None:
        return None
    node, inside = game.optional("box"), None
    if isinstance(node, YamlMap):
        inside = Settings(node, "box", node.entries, layouts.report).get("size", _inside, None)
    return GameBox(panels, inside, node.place)


def _inside(value: object) -> tuple[float, float, float]:
    if not isinstance(value, list | tuple) or len(value) != 3:
        raise Unsuitable("its inside width, length and depth, such as [120, 180, 40]")
    width, length, depth = map(_side, value)
    return width, length, depth
