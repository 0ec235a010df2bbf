"""A game's text files, as they are typed. This is where a finding that no card shows is mended."""

from typing import Any

from pnp.commands.preview.editing import Done, Files
from pnp.options import LISTS, RULEBOOKS
from pnp.read.folder import Folder
from pnp.write.edits import Refusal
from pnp.write.edits.texts import LINE_END, SavedText, retyped

_TEXT = (*LISTS, *RULEBOOKS, ".csv", ".tsv", ".txt", ".po")
_LONGEST = 2_000_000  # letters


def source_names(files: Files) -> list[str]:
    """A lone file's folder is not the game's."""
    names = [files.game.title.place.file] if files.is_bare else Folder(files.game.folder).files()
    return [name for name in names if name.lower().endswith(_TEXT) and name != "pnp.schema.json"]


def _saved(files: Files, name: str) -> SavedText:
    if name not in source_names(files):
        raise Refusal(f"{name} is not one of this game's text files.")
    readings = (part.reading for part in files.game.components if part.reading)
    return files.text(name, next((one.encoding for one in readings if one.place.file == name), "") or "utf-8")


def source_view(files: Files, name: str) -> dict[str, Any]:
    if len(text := _saved(files, name).text) > _LONGEST:
        raise Refusal(f"{name} is too long to edit here.")
    return {"name": name, "text": LINE_END.sub("\n", text)}


def save_source(files: Files, name: str, text: str) -> Done:
    saved = _saved(files, name)
    files.write(name, saved.encoded(retyped(saved.text, text)))
    return Done(f"the change to {name}")
