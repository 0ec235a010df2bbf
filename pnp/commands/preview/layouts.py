"""The edits to a layout. A standard one is first copied into the game."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any

from pnp.bundled import TEMPLATES_LABEL
from pnp.commands.preview.dragging import dragged
from pnp.commands.preview.editing import Done, Files, Upload, alternatives
from pnp.commands.preview.outlines import Location, key_for, kind_of, yaml_of
from pnp.geometry.units import DPI
from pnp.model.source import number_in
from pnp.options import GAME_FILE
from pnp.write.edits import Refusal
from pnp.write.edits.spans import Data, Steps, spans_of
from pnp.write.edits.yaml_edits import YamlText

Target = Mapping[str, Any]  # the component, the side, and the file and the steps of an element or a list


def _own(files: Files, target: Target) -> Location:
    name: str = target["file"]
    if name.startswith(TEMPLATES_LABEL):
        part = files.component(target["component"])
        key = key_for(part, part.printed_sides[target["side"]])
        if (written := files.setting(part, key)) and "{" in written.text:
            raise Refusal("An expression chooses this layout, so pnp cannot put a copy in its place.")
        if written and written.text.endswith(".yaml"):
            raise Refusal("This layout has just been copied into the game. Try that again.")
        wanted = f"layouts/{files.entry_of(part)[-1]}{'-back' * (key == 'back')}.yaml"
        copy = next(one for one in alternatives(wanted) if files.read(one) is None)
        files.write(copy, yaml_of(files, name).text.encode())
        files.edit_yaml(GAME_FILE, lambda text: text.set([*files.entry_of(part), key], copy))
        name = copy
    return Location(name, target["steps"])


def _edit(files: Files, target: Target, label: str, edit: Callable[[YamlText, Steps], str]) -> Done:
    name, steps = _own(files, target)
    files.edit_yaml(name, lambda text: edit(text, steps))
    said = (
        {"said": f"The standard layout is now the game's own, as {name}."} if name != target["file"] else {}
    )
    return Done(label, {"file": name, **said})


def set_option(files: Files, target: Target, key: str, typed: str) -> Done:
    """What is typed in brackets is a list or a mapping. With nothing typed, the option goes."""

    def edit(text: YamlText, steps: Steps) -> str:
        element = text.root.find(steps)
        if not typed and element and key != kind_of(element):
            return text.remove([*steps, key])
        is_collection = (
            key != "text" and typed.startswith(("[", "{", "- ")) and not typed.startswith(("{{", "{%"))
        )
        return _set(text, [*steps, key], spans_of(typed).data if is_collection else typed)

    return _edit(files, target, f"the change to {key}", edit)


def _set(text: YamlText, steps: Steps, value: Data) -> str:
    """Of a list, only the entries that differ are written."""
    old = text.root.find(steps)
    if not (isinstance(value, list) and old and old.kind == "list" and len(old.entries) == len(value)):
        return text.set(steps, value)
    for at, entry in enumerate(value):
        text = YamlText(_set(text, [*steps, at], entry))
    return text.text


def drag(files: Files, target: Target, frame: Mapping[str, Any], by: Sequence[float]) -> Done:
    """`by` is how much its left, top, width and height change, in millimetres."""
    written = files.setting(files.component(target["component"]), "dpi")
    dpi = (written and number_in(written.text)) or DPI

    def edit(text: YamlText, steps: Steps) -> str:
        if (element := text.root.find(steps)) is None:
            raise Refusal("That element is no longer in the layout.")
        for key, value in dragged(element, frame, by, dpi).items():
            text = YamlText(_set(text, [*steps, key], value))
        return text.text

    return _edit(files, target, "the resizing" if any(by[2:]) else "the move", edit)


def add_element(files: Files, target: Target, element: dict[str, Data], upload: Upload | None = None) -> Done:
    """It comes last, and so lies on top."""
    new = {"art": files.add_picture(upload), **element} if upload else element
    count = len(found.entries) if (found := yaml_of(files, target["file"]).root.find(target["steps"])) else 0
    label, answer = _edit(
        files, target, "adding an element", lambda text, steps: text.insert(steps, count, new)
    )
    return Done(label, {**answer, "steps": [*target["steps"], count]})


def delete_element(files: Files, target: Target) -> Done:
    return _edit(files, target, "deleting an element", YamlText.remove)


def reorder_element(files: Files, target: Target, by: int) -> Done:
    """One place later, which is further forward; or, by -1, earlier."""
    *above, at = target["steps"]
    label, answer = _edit(files, target, "the new order", lambda text, _: text.swap(above, min(at, at + by)))
    return Done(label, {**answer, "steps": [*above, at + by]})
