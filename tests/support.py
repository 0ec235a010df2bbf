"""Edits games, and reads real output back."""

import io
import json
from dataclasses import dataclass
from functools import cache, cached_property
from itertools import groupby
from pathlib import Path

import pypdfium2
import resvg_py
from PIL import Image, ImageChops, ImageFilter, ImageStat

import pnp
from pnp.compose.edition import edition_of
from pnp.compose.renderer import render, side_layouts
from pnp.pipeline import Order, run
from pnp.scene import Glyphs, Group
from pnp.scene.digest import digest
from pnp.write.pdf import pdf_bytes

MM = 72 / 25.4  # points


@dataclass
class Folder:
    path: Path
    ignored: tuple = ()
    is_imposed: bool = True  # a check that makes no sheets and no guide takes a third of the time

    def write(self, name, content):
        file = self.path / name
        file.parent.mkdir(parents=True, exist_ok=True)
        file.write_bytes(content if isinstance(content, bytes) else content.encode())

    def edit(self, name, old, new):
        text = (self.path / name).read_text(encoding="utf-8")
        assert old in text
        self.write(name, text.replace(old, new, 1))

    def check(self, **options):
        if self.is_imposed:
            result = pnp.check(self.path, **options)
        else:
            result = run(game := pnp.load(self.path), Order(game.languages, (), **options))
        return tuple(finding for finding in result.findings if finding.code not in self.ignored)

    def findings(self, **options):
        return [(finding.code, finding.file, finding.line) for finding in self.check(**options)]

    @property
    def output(self):
        return self.path.parent / "build"

    def build(self, **options):
        result = pnp.build(self.path, self.output, **{"format": "pdf", **options})
        assert result.ok, result.findings
        return Kit(next(path.parent for path in result.files if path.name == "manifest.json"))

    def face(self, language="en"):
        """The first item's front, as a Scene."""
        game = pnp.load(self.path)
        edition, component = edition_of(game, language), game.components[0]
        face = render(side_layouts(edition, component, "front")[0], component.items[0], edition)
        assert [one for one in (*game.findings, *face.findings) if not one.code.startswith("art-r")] == []
        return face.scene

    def page(self, language="en"):
        """The same, alone on a PDF page."""
        return pdf_page(self.face(language))


@dataclass(frozen=True)
class Kit:
    path: Path

    @cached_property
    def manifest(self):
        return json.loads((self.path / "manifest.json").read_bytes())

    def entry(self, role):
        return next(entry for entry in self.manifest["files"] if entry["role"] == role)

    def file(self, role):
        return self.path / self.entry(role)["path"]

    def pages(self, role):
        return list(pypdfium2.PdfDocument(self.file(role).read_bytes()))

    def page(self, role, number):
        return pypdfium2.PdfDocument(self.file(role).read_bytes())[number - 1]

    def text(self, role):
        return " ".join(map(text_of, self.pages(role)))

    def pieces(self, role, side):
        return [piece for piece in self.entry(role)["pieces"] if piece["side"] == side]

    def faces(self, role, side="front"):
        """Each piece's page, and its box there."""
        pages = self.pages(role)
        return [(pages[piece["page"] - 1], tuple(piece["box_mm"])) for piece in self.pieces(role, side)]


def built(game, output, **options):
    return Kit(pnp.build(game, output, format="pdf", **options).files[0].parent)


@cache
def png(colour):
    Image.new("RGB", (900, 900), colour).save(file := io.BytesIO(), "PNG")
    return file.getvalue()


def findings_of(game):
    """Each one's code and line, but for the note that every table with no quantity column gets."""
    return [(one.code, one.line) for one in game.findings if "no column gives a" not in one.message]


def pdf_page(scene):
    return pypdfium2.PdfDocument(pdf_bytes([scene]))[0]


def marks_in(group):
    """All but the groups, however deep."""
    for mark in group.marks:
        yield from marks_in(mark) if isinstance(mark, Group) else [mark]


def runs_in(scene):
    """The runs of text that are not blank."""
    return [mark for mark in marks_in(scene.content) if isinstance(mark, Glyphs) and mark.text.strip()]


def lines_in(scene):
    """Each line's text, left end, right end and baseline."""
    lines = (list(runs) for _, runs in groupby(runs_in(scene), lambda run: round(run.y, 2)))
    return [
        ("".join(run.text for run in runs), runs[0].x, runs[-1].x + runs[-1].width, runs[0].y)
        for runs in lines
    ]


def printed_by(proof):
    """All that a proof holds, in a form that can be compared."""
    scenes = {**proof.sides, "boards": proof.boards.values(), "rules": proof.rules}
    return (
        {key: list(map(digest, some)) for key, some in scenes.items()},
        set(proof.findings),
        set(proof.texts),
        proof.files,
    )


def size_of(page):
    return tuple(side / MM for side in page.get_size())


def text_of(page, box=None):
    """The words on a page, or in a box of it (in mm from the top left), with plain spaces between."""
    x, y, width, height = box or (0, 0, *size_of(page))
    top = page.get_height() - y * MM
    return " ".join(
        page.get_textpage().get_text_bounded(x * MM, top - height * MM, (x + width) * MM, top).split()
    )


def picture(page, px_per_mm=4):
    return page.render(scale=px_per_mm / MM * (1 - 1e-6)).to_pil().convert("RGB")


def svg_picture(svg, size):
    data = resvg_py.svg_to_bytes(
        svg.decode(), width=size[0], dpi=96, background="#fff", skip_system_fonts=True
    )
    return Image.open(io.BytesIO(bytes(data))).convert("RGB").resize(size)


def part(image, box, px_per_mm=4):
    x, y, width, height = (number * px_per_mm for number in box)
    return image.transform(
        (round(width), round(height)),
        Image.Transform.EXTENT,
        (x, y, x + width, y + height),
        Image.Resampling.BILINEAR,
    )


def colour_at(image, x, y, px_per_mm=4):
    return image.getpixel((int(x * px_per_mm), int(y * px_per_mm)))


def ink_box(page, px_per_mm=10):
    """Left, top, right and bottom of all that is printed, in mm."""
    box = picture(page, px_per_mm).convert("L").point(lambda grey: 255 * (grey < 200)).getbbox()
    return tuple(edge / px_per_mm for edge in box)


def difference(first, second, blur=2):
    """The share of pixels that clearly differ, once the blur has forgiven anti-aliasing."""
    first, second = (
        image.resize(first.size).filter(ImageFilter.GaussianBlur(blur)) for image in (first, second)
    )
    red, green, blue = ImageChops.difference(first, second).split()
    return sum(ImageChops.lighter(ImageChops.lighter(red, green), blue).histogram()[48:]) / (
        first.width * first.height
    )


def ink_of(kit, role):
    """How many black pages its ink would make, as seen at 100 dpi."""
    files = (kit.path / entry["path"] for entry in kit.manifest["files"] if entry["role"] == role)
    pages = (
        picture(page).convert("L") for file in files for page in pypdfium2.PdfDocument(file.read_bytes())
    )
    return sum(1 - ImageStat.Stat(page).mean[0] / 255 for page in pages)


def snapshot(folder):
    return {path.relative_to(folder): path.read_bytes() for path in folder.rglob("*") if path.is_file()}
