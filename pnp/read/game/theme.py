"""A game's colours, fonts, icons and styles, over the standard ones."""

from functools import partial
from pathlib import PurePosixPath

from pnp.diagnostics.codes import MISSING_FILE
from pnp.diagnostics.findings import Report, quoted
from pnp.model.game import HATCHINGS, Theme
from pnp.model.layout import TextStyle
from pnp.model.source import Source, slug
from pnp.read.folder import Folder
from pnp.read.game.fonts import read_family
from pnp.read.game.layouts import LayoutReader
from pnp.read.yaml import values
from pnp.read.yaml.colours import Palette
from pnp.read.yaml.nodes import Node, Scalar, YamlMap, one_or_more
from pnp.read.yaml.settings import Settings, converted, data, scalar, yaml_map
from pnp.scene.colours import Colour
from pnp.text.fonts import bundled_family

THEME_KEYS = ("palette", "fonts", "icons", "low_ink", "styles", "keywords")
_PALETTE = {
    "ink": Colour(0x24, 0x27, 0x2E),
    "paper": Colour(0xF7, 0xF2, 0xE7),
    "accent": Colour(0x1D, 0x5C, 0x6B),
}
_FONTS = {"body": "Fira Sans", "display": "Spectral Bold"}


def read_theme(node: Node, folder: Folder, report: Report) -> Theme:
    palette, fonts = dict(_PALETTE), {role: bundled_family(name) for role, name in _FONTS.items()}
    icons, icon_set, low_ink = dict[str, Source](), set[str](), {}
    styles = keywords = YamlMap.of(node.place, {})
    with report.catching():
        settings = Settings(node, "theme", THEME_KEYS, report)
        parts = {key: settings.mapping(key).entries for key in ("palette", "fonts", "low_ink")}
        styles, keywords = settings.mapping("styles"), settings.mapping("keywords")
        for name, entry in parts["palette"].items():
            # A bad colour keeps its name, so that it is one finding and not one for each use.
            palette.setdefault(name, palette["ink"])
            with report.catching():
                palette[name] = converted(data(entry), Palette(palette).ink, name, entry.place)
        for name, entry in parts["fonts"].items():
            fonts.setdefault(name, fonts["body"])
            with report.catching():
                fonts[name] = read_family(entry, name, folder, report)
        for entry in one_or_more(settings.optional("icons")):
            if isinstance(entry, Scalar) and entry.text:
                icons |= (found := _icon_set(entry, folder))
                icon_set.update(source.text for source in found.values())
            else:
                icons |= {
                    name: scalar(one, name).source for name, one in yaml_map(entry, "icons").entries.items()
                }
        treatment = values.one_of(*HATCHINGS, "white", "solid", "hidden")
        for name, entry in parts["low_ink"].items():
            with report.catching():
                colour = converted(name, Palette(palette).ink, "a key of low_ink", entry.place)
                low_ink[colour] = converted(data(entry), treatment, name, entry.place)
    theme = Theme(palette, fonts, icons, low_ink, icon_set=frozenset(icon_set))
    reader, named, words = LayoutReader(folder, theme, report), dict[str, TextStyle](), []
    for name, entry in styles.entries.items():
        named[name] = report.attempt(partial(reader.style, entry, name, dict(named))) or {}
    for word, entry in keywords.pairs():
        words.append((word, report.attempt(partial(reader.style, entry, word.text, named)) or {}))
    return theme._replace(styles=named, keywords=tuple(words))


def _icon_set(name: Scalar, folder: Folder) -> dict[str, Source]:
    """Each SVG by its file's name. One in a subfolder has a second name, after that, as `lorc-castle` is."""
    within = PurePosixPath(name.text.replace("\\", "/"))
    files = [
        file
        for file in Folder(folder.inside(str(within), name.place)).files()
        if file.lower().endswith(".svg")
    ]
    if not files:
        hint = "name a folder of SVG files, or give a mapping such as {gem: art/gem.svg}"
        raise MISSING_FILE.fault(name.place, f"there is no SVG file in {quoted(name.text)}", hint)
    found: dict[str, Source] = {}
    for path in map(PurePosixPath, files):
        for called in (path.stem, f"{path.parent.name} {path.stem}"):
            found.setdefault(slug(called).replace("_", "-"), Source(str(within / path), name.place))
    return found
