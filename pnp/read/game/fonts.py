"""The fonts of a theme: a bundled family by name, or TTF and OTF files that the game brings."""

import hashlib
import re
from collections.abc import Mapping
from pathlib import PurePosixPath

import uharfbuzz as hb

from pnp.diagnostics.codes import BAD_FONT, BAD_VALUE
from pnp.diagnostics.findings import Report, quoted, suggest
from pnp.model.source import Source
from pnp.read.folder import Folder
from pnp.read.yaml import values
from pnp.read.yaml.nodes import Node, Scalar, YamlMap
from pnp.read.yaml.settings import Settings, converted, data
from pnp.scene import Family, FontFile
from pnp.text.fonts import FAMILIES, bundled_family

FONT_KEYS = ("file", "bold", "italic", "bold_italic", "axes")
_SUFFIXES = (".ttf", ".otf", ".ttc", ".woff", ".woff2")
_BOLDER = 300  # added to a variable font's weight
_RESTRICTED = 2  # of the licence bits in a font's OS/2 table


def read_family(node: Node, name: str, folder: Folder, report: Report) -> Family:
    if isinstance(node, Scalar):
        if node.text in FAMILIES:
            return bundled_family(node.text)
        if not node.text.lower().endswith(_SUFFIXES):
            hint = f"name a TTF or OTF file of the game's, or one of: {', '.join(FAMILIES)}"
            message = f"{name} cannot be {quoted(node.text)}"
            raise BAD_VALUE.fault(node.place, message, suggest(node.text, FAMILIES, hint))
        node = YamlMap.of(node.place, {"file": node})
    settings = Settings(node, name, FONT_KEYS, report)
    file = settings.file("fonts/Title.ttf")
    given = {key: settings.text(key) for key in FONT_KEYS[1:4] if key in settings.nodes}
    regular = _FontData(file, folder)
    axes = regular.checked(settings.mapping("axes"))
    faces = {key: _FontData(source, folder) for key, source in given.items()}
    bold, italic = faces.get("bold", regular), faces.get("italic", regular)
    both = faces.get("bold_italic") or faces.get("italic", bold)
    styles = (
        face.instance(axes, heavier=bool(index % 2), slanted=index > 1)
        for index, face in enumerate((regular, bold, italic, both))
    )
    return Family(PurePosixPath(file.text).name, tuple(styles))


class _FontData:
    def __init__(self, file: Source, folder: Folder) -> None:
        self.name = file.text
        self.data = folder.read_bytes(file.text, file.place)
        place, face = folder.start(file.text), hb.Face(hb.Blob(self.data))
        if self.data.startswith(b"wOF"):
            raise BAD_FONT.fault(place, "this is a font for web pages", "use its TTF or OTF file")
        tables = {tag: face.reference_table(tag).data for tag in ("glyf", "CFF ", "CFF2", "OS/2", "hmtx")}
        if not (face.unicodes and tables["hmtx"] and (tables["glyf"] or tables["CFF "] or tables["CFF2"])):
            raise BAD_FONT.fault(place, "this is not a sound font with outlines", "use a TTF or OTF file")
        if int.from_bytes(tables["OS/2"][8:10]) & 0xF == _RESTRICTED:
            raise BAD_FONT.fault(place, "this font's licence forbids putting it in a PDF", "use another font")
        self.axes = {axis.tag: axis for axis in face.axis_infos}

    def checked(self, given: YamlMap) -> dict[str, float]:
        axes = {}
        for (tag, place, _), node in given.pairs():
            if tag not in self.axes:
                message = f"{self.name} has no axis {quoted(tag)}"
                raise BAD_VALUE.fault(place, message, suggest(tag, self.axes))
            within = values.within(self.axes[tag].min_value, self.axes[tag].max_value)
            axes[tag] = converted(data(node), within, tag, node.place)
        return axes

    def instance(self, chosen: Mapping[str, float], heavier: bool, slanted: bool) -> FontFile:
        """A variable font's own default may be its thinnest, so the weight is always set."""
        wanted = {"wght": 400, **chosen}
        wanted |= {"wght": wanted["wght"] + _BOLDER} if heavier else {}
        wanted |= {"ital": 1, "slnt": -12} if slanted else {}
        axes = tuple(
            (tag, float(max(axis.min_value, min(axis.max_value, wanted[tag]))))
            for tag, axis in self.axes.items()
            if tag in wanted
        )
        # Two fonts may give themselves one name, so theirs is made from their content.
        digest = hashlib.sha256(self.data + repr(axes).encode()).hexdigest()[:10]
        stem = re.sub(r"[^A-Za-z0-9-]", "", PurePosixPath(self.name).stem)[:30]
        return FontFile(f"{stem or 'Font'}-{digest}", self.data, axes)
