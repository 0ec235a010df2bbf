"""Repeating marks: a terrain's pattern, and a banknote's engraved rosette."""

import math
from collections.abc import Iterator

from pnp import geometry
from pnp.compose.drawing import Drawing
from pnp.compose.elements.shapes import clip_of
from pnp.diagnostics.codes import OVER_LIMIT
from pnp.expressions.limits import MOST_REPEATS
from pnp.geometry import Box, Outline, Segment
from pnp.model.layout import Pattern, Rosette, Scope
from pnp.scene import Group, Mark, Shape, Stroke

# Each motif is drawn round the origin, in units of the spacing.
_MOTIFS: dict[str, Outline] = {
    "dots": geometry.polyline([(0, 0), (0.001, 0)]),
    "dashes": geometry.polyline([(-0.25, 0), (0.25, 0)]),
    "peaks": geometry.polyline([(-0.28, 0.16), (0, -0.2), (0.28, 0.16)]),
    "waves": geometry.curve([(-0.34, 0.03), (-0.17, -0.07), (0, 0), (0.17, 0.07), (0.34, -0.03)]),
    "tufts": geometry.lines_outline([[(-0.2, -0.1), (0, 0.15), (0.2, -0.1)], [(0, 0.15), (0, -0.2)]]),
}
_HATCHINGS = {  # each one's kind, angle, spacing and weight
    "hatch": ("hatch", -45, 2.2, 0.18),
    "dots": ("dots", 0, 2.6, 0.65),
    "stripes": ("hatch", 0, 2.2, 0.18),
    "crosshatch": ("crosshatch", 45, 3.4, 0.15),
    "bars": ("hatch", 90, 2.2, 0.18),
    "waves": ("waves", 0, 4.2, 0.22),
    "peaks": ("peaks", 0, 4.2, 0.22),
    "grid": ("crosshatch", 0, 3.4, 0.15),
    "dashes": ("dashes", 0, 3.2, 0.25),
    "tufts": ("tufts", 0, 4.6, 0.2),
}


def pattern(element: Pattern, box: Box, scope: Scope, _: Drawing) -> list[Mark]:
    kind, spacing, clip = element.kind(scope), element.spacing(scope), clip_of(element.clip, box, scope)
    if (math.hypot(box.width, box.height) / spacing + 3) ** (2 if kind in _MOTIFS else 1) > MOST_REPEATS:
        message = f"this pattern goes past the limit of {MOST_REPEATS:,} repeats"
        raise OVER_LIMIT.fault(element.placement.place, message, "give it a wider spacing")
    stroke = Stroke(element.colour(scope), element.stroke_width(scope), (), "round", "round")
    return [_patterned(kind, box, clip, stroke, spacing, element.angle(scope))]


def hatched(name: str, box: Box, clip: Outline, line: Stroke, scale: float) -> Group:
    """One of the low-ink patterns, as it should print in a picture that is enlarged by `scale`."""
    kind, angle, spacing, weight = _HATCHINGS[name]
    closer = min(1.0, max(0.6, min(box.width, box.height) * scale / 16))  # on a small piece
    spacing = max(spacing * closer / scale, math.hypot(box.width, box.height) / 300)
    return _patterned(kind, box, clip, line._replace(width=weight / scale), spacing, angle)


def _patterned(kind: str, box: Box, clip: Outline, stroke: Stroke, spacing: float, angle: float) -> Group:
    reach = math.hypot(box.width, box.height) / 2
    steps = range(-math.ceil(reach / spacing), math.ceil(reach / spacing) + 1)
    into_place = geometry.turn(angle).then(geometry.shift(*box.centre))
    if kind in _MOTIFS:
        outline = tuple(_scattered(_MOTIFS[kind], steps, spacing, into_place, box.padded(spacing / 2)))
    else:
        rules = [[(-reach, step * spacing), (reach, step * spacing)] for step in steps]
        rules += [[point[::-1] for point in rule] for rule in rules] if kind == "crosshatch" else []
        outline = geometry.transformed(geometry.lines_outline(rules), into_place)
    return Group((Shape(outline, None, stroke),), clip=clip)


def rosette(element: Rosette, box: Box, scope: Scope, _: Drawing) -> list[Mark]:
    """Wavy rings that weave through each other, filling the box's ellipse."""
    lobes, strands, inner = element.points(scope), element.strands(scope), element.inner(scope)
    steps, outline = 6 * lobes, list[Segment]()
    for strand in range(strands):
        points = []
        for step in range(-1, steps + 2):  # one more at each end, so that the ring closes smoothly
            angle = math.tau * step / steps
            radius = inner + (1 - inner) * (1 + math.cos(lobes * angle + math.tau * strand / strands)) / 2
            across, up = radius * math.sin(angle) * box.width / 2, radius * math.cos(angle) * box.height / 2
            points.append((box.centre[0] + across, box.centre[1] - up))
        outline += [("M", points[1]), *geometry.curve(points)[2:-1], ("Z", ())]
    stroke = Stroke(element.colour(scope), element.stroke_width(scope), join="round")
    return [Shape(tuple(outline), None, stroke)]


def _scattered(
    motif: Outline, steps: range, spacing: float, into_place: geometry.Matrix, within: Box
) -> Iterator[Segment]:
    """In staggered rows."""
    for row in steps:
        for column in steps:
            x, y = (column + row % 2 / 2) * spacing, row * spacing
            matrix = geometry.Matrix(spacing, 0, 0, spacing, x, y).then(into_place)
            if within.x <= matrix.e <= within.right and within.y <= matrix.f <= within.bottom:
                yield from geometry.transformed(motif, matrix)
