"""Cuts a net out of a real SVG sheet along its `cut` layer, and folds it along its `fold` layer."""

import math
from dataclasses import dataclass
from xml.etree import ElementTree

from PIL import Image, ImageDraw

from pnp.geometry.curves import flattened, loops_of
from pnp.read.images.paths import path_outline

_PX = 3  # to the millimetre


def layer(svg, name):
    """The lines of each path in a layer."""
    paths = ElementTree.parse(svg).getroot().findall(f"{{*}}g[@id='{name}']/{{*}}path")
    return [list(map(_points, loops_of(path_outline(path.get("d"))))) for path in paths]


def _points(loop):
    """One that is closed ends where it began."""
    return flattened((*loop, loop[0]) if loop[-1][0] == "Z" else loop)


@dataclass
class Panel:
    flat: list  # points all over it, on the sheet
    steps: list = None  # the folds that carry it into place, the last first

    @property
    def area(self):
        return len(self.flat) / _PX**2

    def carried(self, point):
        point = (*point, 0)
        for step in self.steps:
            point = step(point)
        return point

    @property
    def middle(self):
        return tuple(sum(point[axis] for point in self.flat) / len(self.flat) for axis in (0, 1))

    @property
    def points(self):
        return [self.carried(point) for point in self.flat[::7]]


def _hinge(start, across, degrees):
    """Turns what lies `across` the line away from the reader."""
    cos, sin = math.cos(math.radians(degrees)), math.sin(math.radians(degrees))

    def turn(point):
        out = (point[0] - start[0]) * across[0] + (point[1] - start[1]) * across[1]
        moved = out * cos - point[2] * sin - out
        return (point[0] + moved * across[0], point[1] + moved * across[1], out * sin + point[2] * cos)

    return turn


def folded(svg, degrees):
    """The panels of a sheet's first net, the largest first."""
    ((outline,), *_), (creases, *_) = layer(svg, "cut"), layer(svg, "fold")
    sheet = Image.new("L", (300 * _PX, 300 * _PX))
    pen = ImageDraw.Draw(sheet)
    pen.polygon([(x * _PX, y * _PX) for x, y in outline], fill=255)
    pen.line([(x * _PX, y * _PX) for x, y in outline], fill=0)
    for line in creases:
        ends = [(x * _PX, y * _PX) for x, y in line]
        pen.line(ends, fill=0, width=2)
        for x, y in ends:
            pen.ellipse((x - 3, y - 3, x + 3, y + 3), fill=0)
    sides, labels = [], 0
    for start, end in creases:
        length, middle = math.dist(start, end), [(a + b) / 2 for a, b in zip(start, end, strict=True)]
        across = ((start[1] - end[1]) / length, (end[0] - start[0]) / length)
        spots = [
            tuple(round((m + way * a) * _PX) for m, a in zip(middle, across, strict=True))
            for way in (-1.5, 1.5)
        ]
        for spot in spots:
            if sheet.getpixel(spot) == 255:
                ImageDraw.floodfill(sheet, spot, labels := labels + 1)
        first, second = map(sheet.getpixel, spots)
        sides += [(first, second, start, across), (second, first, start, (-across[0], -across[1]))]
    panels = {label: Panel([]) for label in range(1, labels + 1)}
    for index, label in enumerate(sheet.tobytes()):
        if label in panels:
            panels[label].flat.append((index % sheet.width / _PX, index // sheet.width / _PX))
    _fold(panels, sides, degrees)
    return sorted(panels.values(), key=lambda panel: -panel.area)


def _fold(panels, sides, degrees):
    panels[1].steps, waiting = [], [1]
    for label in waiting:
        for here, there, start, across in sides:
            if here == label and panels[there].steps is None:
                panels[there].steps = [_hinge(start, across, degrees), *panels[label].steps]
                waiting.append(there)
