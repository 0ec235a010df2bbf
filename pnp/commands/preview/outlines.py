"""A piece's layout as the page shows it: each element as it is written, and the box that it was given."""

from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

from pnp.bundled import TEMPLATES_LABEL
from pnp.commands.preview.editing import Files
from pnp.compose.drawing import Frame
from pnp.compose.renderer import frames_of, side_layouts
from pnp.model.columns import variable_for
from pnp.model.game import Component, Item
from pnp.model.layout import ELEMENTS, Circle, Icon, Polygon, Rosette
from pnp.model.source import Source
from pnp.options import GAME_FILE
from pnp.read.folder import TEMPLATES
from pnp.read.game.item_expressions import ItemExpressions
from pnp.read.game.layouts import keys_of, options
from pnp.referee.checks.legibility import SAFE
from pnp.text.fonts import FAMILIES
from pnp.write.edits import Refusal
from pnp.write.edits.spans import Span, Steps
from pnp.write.edits.yaml_edits import YamlText

PARENTS = ("group", "row", "stack")
ROUND = (Circle, Icon, Polygon, Rosette)  # they are drawn in the square that fits their box
_MOST_FRAMES, _MOST_ELEMENTS = 60, 1000


class Location(NamedTuple):
    file: str
    steps: Steps


def yaml_of(files: Files, name: str) -> YamlText:
    if name.startswith(TEMPLATES_LABEL):
        return YamlText(TEMPLATES.read_text(own := name.removeprefix(TEMPLATES_LABEL), TEMPLATES.start(own)))
    return files.yaml(name)


def kind_of(element: Span) -> str:
    return next((key.text for key in element.keys if key.text in ELEMENTS), "")


def key_for(part: Component, side: str) -> str:
    """In its entry. A standee with no back of its own repeats its front."""
    return "back" if side == "back" and part.back is not part.layout else "layout"


def _list_in(files: Files, name: str) -> Location:
    return Location(name, ["draw"] if yaml_of(files, name).root.kind == "mapping" else [])


def _root(files: Files, part: Component, item: Item, side: str) -> Location:
    written, layout = files.setting(part, key := key_for(part, side)), part.layout_of(side, item)
    if written and written.kind == "list":
        return Location(GAME_FILE, [*files.entry_of(part), key])
    name = ItemExpressions(files.game.facts).text(Source(written.text, item.place), item) if written else ""
    if name.endswith((".yaml", ".yml")):
        return _list_in(files, name)
    if layout and layout[0].placement.indent >= 0:
        return _list_in(files, layout[0].placement.place.file)
    raise Refusal("This side is a picture or is blank, so it has no layout to edit.")


def _elements(files: Files, where: Location, within: Sequence[str]) -> Iterator[tuple[dict[str, Any], Span]]:
    text = yaml_of(files, where.file)
    entries = found.entries if (found := text.root.find(where.steps)) and found.kind == "list" else []
    for index, element in enumerate(entries):
        if not (kind := kind_of(element)):
            continue
        steps, pairs = [*where.steps, index], zip(element.keys, element.entries, strict=True)
        written = {
            key.text: one.text if one.kind == "scalar" else text.source(one)
            for key, one in pairs
            if key.text not in PARENTS
        }
        place = {
            "file": where.file,
            "steps": steps,
            "depth": len(within),
            "isLast": index == len(entries) - 1,
        }
        yield place | {"kind": kind, "options": written}, element
        if kind in PARENTS:
            yield from _elements(files, Location(where.file, [*steps, kind]), [*within, ""])
        elif kind == "use" and written[kind] not in within and files.read(written[kind]):
            yield from _elements(files, _list_in(files, written[kind]), [*within, written[kind]])


def _frame(frame: Frame) -> dict[str, Any]:
    is_round = isinstance(frame.element, ROUND)
    box = frame.box.fitting(1, 1) if is_round else frame.box
    return {
        "box": box,
        "given": frame.box,
        "settled": frame.settled,
        "isRound": is_round,
        "angle": frame.angle,
        "matrix": frame.transform,
    }


def outline_view(files: Files, component: str, piece: str, side: int) -> dict[str, Any]:
    part, edition = files.component(component), files.snapshot.edition
    index = next((at for at, item in enumerate(part.items) if item.id == piece), None)
    if part.board or index is None or not edition:
        raise Refusal("A board's layouts are edited under Files." if part.board else "Choose a piece.")
    item, name, frames = part.items[index], part.printed_sides[side], dict[object, list[Frame]]()
    for frame in frames_of(side_layouts(edition, part, name)[index], item, edition):
        place = frame.element.placement.place
        frames.setdefault((place.file, place.line, frame.element.placement.indent), []).append(frame)
    root, elements = _root(files, part, item, name), dict[str, dict[str, Any]]()
    for (element, span), _ in zip(_elements(files, root, ()), range(_MOST_ELEMENTS), strict=False):
        own = frames.get((element["file"], span.line, span.column), [])[:_MOST_FRAMES]
        key = "/".join(map(str, (element["file"], *element["steps"])))
        elements.setdefault(key, element | {"key": key, "line": span.line, "frames": list(map(_frame, own))})
    theme = files.game.theme
    kinds: dict[str, type] = {one["kind"]: ELEMENTS[one["kind"]] for one in elements.values()}
    return {
        "piece": f"{component}:{piece}",
        "side": side,
        "root": root._asdict(),
        "isStandard": root.file.startswith(TEMPLATES_LABEL),
        "safe": SAFE.get(part.kind, 0),
        "elements": list(elements.values()),
        "keys": {name: keys_of(kind) for name, kind in kinds.items()},
        "defaults": {
            name: {key: one.default for key, (_, one) in options(kind).items()}
            for name, kind in kinds.items()
        },
        "columns": [(column, variable_for(column, tuple(item.fields))) for column in item.fields],
        "fonts": list(dict.fromkeys([*theme.fonts, *FAMILIES])),
        "palette": {name: colour.hex for name, colour in theme.palette.items()},
    }
