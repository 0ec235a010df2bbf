"""What draws each side of a piece, and which way up: the same for all, or chosen item by item."""

from collections.abc import Callable, Sequence
from dataclasses import replace

from pnp.expressions.evaluate import is_template
from pnp.model.game import Backs, Component, Item, Kind
from pnp.model.layout import Layout
from pnp.model.reading import Reading
from pnp.model.source import Source
from pnp.options import PICTURES
from pnp.read.game.item_lists import ItemReader
from pnp.read.game.items import with_defaults
from pnp.read.game.layouts import LayoutReader
from pnp.read.images.library import file_of
from pnp.read.yaml import values
from pnp.read.yaml.nodes import Node, Scalar, YamlList, YamlMap
from pnp.read.yaml.settings import Settings, converted


def layout_or_none(node: Node, standard: str, layouts: LayoutReader) -> Layout:
    return layouts.report.attempt(lambda: layouts.layout(node, standard)) or ()


def formula_in(settings: Settings, key: str) -> Source | None:
    node = settings.optional(key)
    return node.source if isinstance(node, Scalar) and is_template(node.text) else None


def chosen_layouts(
    formula: Source, items: Sequence[Item], reader: ItemReader, read: Callable[[Scalar], Layout]
) -> dict[str, Layout]:
    """By each item's id. A fault in a name is reported at the first item that chooses it."""
    known, chosen = dict[str, Layout](), {}
    for item in items:
        with reader.report.catching():
            if (name := reader.expressions.text(formula, item)) not in known:
                known[name] = read(Scalar(name, item.place))
            chosen[item.id] = known[name]
    return chosen


def oriented(component: Component, settings: Settings, reader: ItemReader) -> Component:
    """One word turns the size itself. An expression turns the fronts of some items, but no back."""
    size, wish = component.size, settings.text("orientation")
    assert size

    def is_turned(text: str, item: Item | None = None) -> bool:
        way = converted(text.lower(), _orientation, "orientation", item.place if item else wish.place)
        return way == ("landscape" if size.width < size.height else "portrait") and size != size.turned()

    if not is_template(wish.text):
        return replace(component, size=size.turned()) if is_turned(wish.text) else component
    turned = set()
    for item in component.items:
        with reader.report.catching():
            turned |= {item.id} if is_turned(reader.expressions.text(wish, item), item) else set()
    return replace(component, turned=frozenset(turned))


def _orientation(text: str) -> str:
    return text and values.one_of("portrait", "landscape")(text)


def back_columns(reading: Reading | None) -> Sequence[str]:
    return reading.roles.columns.get("back", ()) if reading and reading.roles else ()


def with_backs(
    component: Component, settings: Settings, layouts: LayoutReader, reader: ItemReader
) -> Component:
    kind, back, columns = component.kind, settings.optional("back"), back_columns(component.reading)
    wish = back.text if isinstance(back, Scalar) else "a layout"
    if kind is Kind.STANDEES and (wish == "none" or (wish in ("", "standard") and not columns)):
        chosen = {**component.chosen, "back": {} if wish == "none" else component.chosen.get("front", {})}
        return replace(
            component, back=() if wish == "none" else component.layout, backs=Backs.FOLD, chosen=chosen
        )
    is_finished = bool(component.reading and component.reading.is_finished)
    if wish == "none" or not (wish or columns or (kind is Kind.DECK and not is_finished)):
        return component
    usual = Backs.FOLD if kind in (Kind.TOKENS, Kind.STANDEES) else Backs.DUPLEX
    component = replace(component, backs=Backs(settings.get("backs", values.one_of(*Backs), str(usual))))
    if formula := formula_in(settings, "back"):
        backs = chosen_layouts(formula, component.items, reader, lambda node: _back(node, "back", layouts))
        return replace(component, back=(), chosen={**component.chosen, "back": backs})
    if columns and isinstance(back, Scalar) and _is_a_picture(back):  # it serves each item that chooses none
        filled = (with_defaults(item.fields, {columns[-1]: back.source}) for item in component.items)
        items = (item._replace(fields=fields) for item, fields in zip(component.items, filled, strict=True))
        component, back = replace(component, items=tuple(items)), Scalar("", back.place)
    standard = "back" if not columns else "finished-back" if is_finished else "chosen-back"
    return replace(component, back=_back(back, standard, layouts))


def _is_a_picture(node: Scalar) -> bool:
    return file_of(node.text).lower().endswith((*PICTURES, ".pdf"))


def _back(node: Node, standard: str, layouts: LayoutReader) -> Layout:
    if not isinstance(node, Scalar) or not (_is_a_picture(node) or node.text == "none"):
        return layout_or_none(node, standard, layouts)
    options: dict[str, Node] = {
        "art": node,
        "fit": Scalar("cover", node.place),
        "finished": Scalar("true", node.place),
    }
    return layout_or_none(
        YamlList(node.place, [YamlMap.of(node.place, options)] * (node.text != "none")), standard, layouts
    )
