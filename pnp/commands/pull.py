"""`pnp pull`: brings a game's tables up to date from Google Sheets."""

from collections.abc import Iterator
from pathlib import Path

from pnp.commands.download import download
from pnp.diagnostics.codes import BAD_VALUE, MISSING_KEY
from pnp.diagnostics.findings import Place, Report
from pnp.options import GAME_FILE
from pnp.read.folder import Folder
from pnp.read.game.item_lists import FILE_KEYS
from pnp.read.tables.google_sheets import download_address
from pnp.read.yaml.nodes import Node, YamlList, YamlMap, parse_yaml
from pnp.read.yaml.settings import Settings, yaml_map
from pnp.write.output.files import replace_file


def pull(game: Path) -> tuple[dict[Path, bool], Report]:
    """Each table that was downloaded, and whether it has changed. One that fails is left as it was."""
    folder, report, start = Folder.of(game), Report(), Place(GAME_FILE)
    wanted: dict[Path, tuple[str, Place]] = {}
    # Only game.yaml is read, since the tables may be broken, or not there yet.
    with report.catching():
        described = yaml_map(parse_yaml(start, folder.read_text(GAME_FILE, start)), GAME_FILE)
        for table in _linked(described.entries.get("components"), is_items=False):
            settings = Settings(table, "items", FILE_KEYS, report)
            file, origin = settings.file("cards.xlsx"), settings.text("from")
            address = download_address(origin, file)
            if wanted.setdefault(folder.inside(file.text, file.place), (address, origin.place))[0] != address:
                message = f"{file.text} already comes from another sheet or tab"
                raise BAD_VALUE.fault(origin.place, message, "give each its own file")
        if not wanted:
            hint = "under items, give file: cards.xlsx, and from: with the address of a Google sheet"
            raise MISSING_KEY.fault(start, "no table of this game says where it comes from", hint)
    changed = {}
    for path, (address, place) in wanted.items() if not report else ():
        with report.catching():
            content = download(address, place).content
            if is_new := not (path.is_file() and folder.read_bytes(str(path), place) == content):
                replace_file(path, content)
            changed[path] = is_new
    return changed, report


def _linked(node: Node | None, is_items: bool) -> Iterator[YamlMap]:
    """Each `items` that has a `from`: a component's, a layer's, the routes', or one of those combined."""
    if isinstance(node, YamlMap) and is_items and "from" in node.entries:
        yield node
    elif isinstance(node, YamlMap):
        for key, inner in node.entries.items():
            if key == "combine" and is_items and isinstance(inner, YamlList):
                yield from (table for part in inner.entries for table in _linked(part, True))
            else:
                yield from _linked(inner, key in ("items", "routes"))
