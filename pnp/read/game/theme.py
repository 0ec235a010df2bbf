"""A game's colours, fonts and icons, over the standard ones."""

from pnp.diagnostics.findings import Report
from pnp.model.game import HATCHINGS, Theme
from pnp.read.folder import Folder
from pnp.read.game.fonts import read_family
from pnp.read.yaml import values
from pnp.read.yaml.nodes import Node
from pnp.read.yaml.settings import Settings, converted, data, scalar
from pnp.scene.colours import Colour
from pnp.text.fonts import bundled_family

THEME_KEYS = ("palette", "fonts", "icons", "low_ink")
_PALETTE = {
    "ink": Colour(0x24, 0x27, 0x2E),
    "paper": Colour(0xF7, 0xF2, 0xE7),
    "accent": Colour(0x1D, 0x5C, 0x6B),
}
_FONTS = {"body": "Fira Sans", "display": "Spectral Bold"}


def read_theme(node: Node, folder: Folder, report: Report) -> Theme:
    palette, fonts = dict(_PALETTE), {role: bundled_family(name) for role, name in _FONTS.items()}
    icons, low_ink = {}, {}
    with report.catching():
        settings = Settings(node, "theme", THEME_KEYS, report)
        parts = {key: settings.mapping(key).entries for key in THEME_KEYS}
        for name, entry in parts["palette"].items():
            # A bad colour keeps its name, so that it is one finding and not one for each use.
            palette.setdefault(name, palette["ink"])
            with report.catching():
                palette[name] = converted(data(entry), values.Palette(palette).ink, name, entry.place)
        for name, entry in parts["fonts"].items():
            fonts.setdefault(name, fonts["body"])
            with report.catching():
                fonts[name] = read_family(entry, name, folder, report)
        icons = {name: scalar(entry, name).source for name, entry in parts["icons"].items()}
        treatment = values.one_of(*HATCHINGS, "white", "solid", "hidden")
        for name, entry in parts["low_ink"].items():
            with report.catching():
                colour = converted(name, values.Palette(palette).ink, "a key of low_ink", entry.place)
                low_ink[colour] = converted(data(entry), treatment, name, entry.place)
    return Theme(palette, fonts, icons, low_ink)
