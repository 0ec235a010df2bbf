"""Draws packed sheets, with each back where its mode needs it."""

import math
from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import cached_property, lru_cache
from itertools import groupby

from pnp.compose.extras.marks import cut_marks, dashed, hexagon_lines, laid, printable, solid, strip_marks
from pnp.geometry import IDENTITY, Box, Matrix, Point, Toolpaths, lines_outline, shift, transformed
from pnp.geometry.cuts import merged
from pnp.geometry.units import BLEED, Size
from pnp.impose.cutouts import Cutout
from pnp.impose.packing import FOLD_GUTTER, Block, Format, Setup, Sheet
from pnp.impose.pages import Page, Placed
from pnp.model.game import Backs
from pnp.scene import Group, Mark, Scene, moved

_BARE = 0.6  # left white on each side of a fold, so that its dashes show


@dataclass
class Side:
    """One side of a sheet, as it is drawn."""

    setup: Setup
    is_back: bool = False
    marks: list[Mark] = field(default_factory=list)
    pieces: list[Placed] = field(default_factory=list)
    cuts: list[tuple[Toolpaths, Matrix]] = field(default_factory=list)
    straight_cuts: int = 0
    folded_blocks: int = 0

    @cached_property
    def content(self) -> Group:
        return Group(tuple(self.marks), clip=printable(*self.setup[:2]))

    def page(self, margins: Sequence[Mark], offset: Point) -> Page:
        content = moved([self.content], *offset) if any(offset) else self.content
        return Page(
            Scene.of(self.setup.paper, [content, *margins]),
            pieces=self.pieces,
            cuts=self.cuts,
            straight_cuts=self.straight_cuts,
            folded_blocks=self.folded_blocks,
        )

    def add_cut_marks(self, block: Block[Cutout], boxes: Sequence[Box], **options: float) -> None:
        if self.setup.for_a_cutter:
            return
        if block.form.shape == "hex":
            lines = hexagon_lines(
                [
                    transformed(cut.toolpaths.cuts[0], shift(*box[:2]))
                    for cut, box in zip(block.pieces, boxes, strict=True)
                ]
            )
            marks, cuts = solid(lines), len(merged(lines, math.inf))
        elif block.form.shape == "circle":
            marks, cuts = strip_marks(boxes, block.form.gutter)
        else:
            marks, cuts = cut_marks(tuple(boxes), **options), _lines_through(tuple(boxes))
        self.marks += marks
        self.straight_cuts += cuts

    def add_fronts(self, block: Block[Cutout], boxes: Sequence[Box], fold: float | None = None) -> None:
        reaches = _reaches(tuple(boxes), block.form, fold)
        for cut, box, reach in zip(block.pieces, boxes, reaches, strict=True):
            self.cuts.append((cut.toolpaths, shift(box.x, box.y)))
            self.marks.append(laid(cut.front, box, reach))
            for side, face in cut.faces:
                trim = Box(box.x + face.x, box.y + face.y, face.width, face.height)
                self.pieces.append(Placed(cut.component, cut.item, side, trim))

    def add_backs(
        self, block: Block[Cutout], boxes: Sequence[Box], upside_down: bool, fold: float | None = None
    ) -> None:
        backed = [(cut, cut.back, box) for cut, box in zip(block.pieces, boxes, strict=True) if cut.back]
        reaches = _reaches(tuple(box for *_, box in backed), block.form, fold)
        for (cut, back, box), reach in zip(backed, reaches, strict=True):
            self.marks.append(laid(back, box, reach, upside_down))
            self.pieces.append(Placed(cut.component, cut.item, "back", box))


@lru_cache(maxsize=16)
def _reaches(boxes: tuple[Box, ...], form: Format, fold: float | None) -> list[Box]:
    """Each box with its bleed, which towards a neighbour stops halfway across the gutter."""
    (across, down), shared = form.pitch, min(BLEED, form.gutter / 2)
    taken = {(round(box.x, 3), round(box.y, 3)) for box in boxes}
    steps = ((-across, 0), (0, -down), (across, 0), (0, down))
    reaches = []
    for box in boxes:
        bleeds = [shared if (round(box.x + x, 3), round(box.y + y, 3)) in taken else BLEED for x, y in steps]
        if form.shape == "hex":  # its rows are staggered, and further apart than its gutter
            gaps = ((across - box.width) / 2, (down - box.height) / 2) * 2
            beside = (box._replace(x=box.x + x, y=box.y + y).padded(-0.01) for x, y in steps)
            bleeds = [
                min(BLEED, gap) if any(map(one.meets, boxes)) else BLEED
                for gap, one in zip(gaps, beside, strict=True)
            ]
        if fold is not None:
            bleeds[1] = min(bleeds[1], abs(box.y - fold) - _BARE)
            bleeds[3] = min(bleeds[3], abs(box.bottom - fold) - _BARE)
        reaches.append(box.grown(*bleeds))
    return reaches


@lru_cache(maxsize=16)
def _lines_through(boxes: tuple[Box, ...]) -> int:
    xs = {round(x, 3) for box in boxes for x in (box.x, box.right)}
    return len(xs) + len({round(y, 3) for box in boxes for y in (box.y, box.bottom)})


def _behind(box: Box, paper: Size) -> Box:
    """Where a box is on the other side of the paper, turned over its long edge."""
    if paper.width < paper.height:
        return box._replace(x=paper.width - box.right)
    return box._replace(y=paper.height - box.bottom)


def _add_folded(side: Side, block: Block[Cutout], frame: Box) -> None:
    fold, boxes = frame.centre[1], block.boxes(frame)
    side.add_fronts(block, boxes, fold)
    side.add_backs(block, [box._replace(y=2 * fold - box.bottom) for box in boxes], True, fold)
    side.add_cut_marks(block, boxes, stop_below=FOLD_GUTTER / 4)
    side.folded_blocks += 1
    side.marks += dashed(crease := [((0, fold), (side.setup.paper.width, fold))])
    side.cuts.append((Toolpaths((), (lines_outline(crease),)), IDENTITY))


def _draw(sheet: Sheet[Cutout], tallest: float, backs: Backs) -> tuple[Side, Side]:
    paper = sheet.setup.paper
    front, back = Side(sheet.setup), Side(sheet.setup, is_back=True)
    for block, frame in sheet.frames(tallest):
        if block.form.folded:
            _add_folded(front, block, frame)
            continue
        boxes = block.boxes(frame)
        front.add_fronts(block, boxes)
        front.add_cut_marks(block, boxes)
        if backs is Backs.DUPLEX:  # no marks: the cut follows the front, and drift would leave them showing
            back.add_backs(block, [_behind(box, paper) for box in boxes], paper.width > paper.height)
        elif any(cut.back for cut in block.pieces):
            back.add_backs(block, boxes, False)
            back.add_cut_marks(block, boxes)
            for cut, box in zip(block.pieces, boxes, strict=True):
                if cut.back:
                    back.cuts.append((cut.toolpaths, Matrix(-1, 0, 0, 1, box.right, box.y)))  # mirrored
    return front, back


def sides(sheets: Sequence[Sheet[Cutout]], backs: Backs) -> list[Side]:
    """The pages of a file, in order."""
    tallest: dict[Setup, float] = {}
    for sheet in sheets:
        tallest[sheet.setup] = max(sheet.height, tallest.get(sheet.setup, 0))
    pairs: list[tuple[Side, Side]] = []
    for alike, copies in groupby(sheets):  # copies of one item may fill thousands, which share their marks
        pairs += [_draw(alike, tallest[alike.setup], backs)] * len(list(copies))
    if backs is Backs.DUPLEX:
        return [side for pair in pairs for side in pair]
    return [front for front, _ in pairs] + [back for _, back in pairs if back.pieces]
