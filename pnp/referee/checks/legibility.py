"""Checks that text can be read once it is printed and cut out."""

from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple
from weakref import WeakKeyDictionary

from pnp.compose.proof import FaceName, Proof
from pnp.diagnostics.findings import Place, Severity, quoted
from pnp.geometry import Outline, curves
from pnp.geometry.units import PT
from pnp.model.game import Component, Kind
from pnp.referee.grounds import TextBlock, ground_of, taken_apart
from pnp.referee.overlaps import Hidden, hidden_text
from pnp.referee.registry import Problem, check
from pnp.scene import Group, Scene
from pnp.scene.colours import Colour, contrast

SAFE = {Kind.DECK: 3.0, Kind.SHEET: 3.0, Kind.TOKENS: 1.0, Kind.STANDEES: 1.0, Kind.DIE: 0.5}
_LARGE = 14 * PT - 1e-6
_CONTRAST = {False: 4.5, True: 3.0}  # WCAG's ratios, for small text and for large


class _Near(NamedTuple):
    clearance: float  # to the nearest cut; negative if it is past it
    text: str
    element: Place | None

    @property
    def is_cut_off(self) -> bool:
        return self.clearance < -0.01


class _Faint(NamedTuple):
    element: Place | None
    ink: Colour
    ground: Colour
    text: str
    needed: float


class _Faults(NamedTuple):
    near: list[_Near]
    faint: list[_Faint]
    hidden: list[Hidden]


_Found = tuple[_Near, Component, Place, FaceName]  # with the place of its item
_Trim = tuple[Outline | None, float]  # the cut, if it is not the face's own box; and how near is too near
# Kept for as long as a face is, so the preview judges only those that are new.
_JUDGED: WeakKeyDictionary[Group, tuple[object, _Faults]] = WeakKeyDictionary()


class Legibility:
    """The text of a proof that is near an edge, faint or hidden, found in one pass over its faces and pages.

    Each comes with the place of the first item that has it.
    """

    def __init__(self, proof: Proof) -> None:
        self.title, self.low_ink = proof.game.title.place, proof.edition.low_ink
        self.near: list[_Found] = []
        self.faint: dict[tuple[Place | None, Colour, Colour], tuple[_Faint, Place | None]] = {}
        self.hidden: dict[tuple[Place | None, Place | None], tuple[Hidden, Place | None]] = {}
        for part in proof.game.components:
            for scene, trim, place, face in _faces(proof, part):
                faults = _judged(scene, trim)
                self.near += [(one, part, place, face) for one in faults.near]
                self._note(faults, place)
        for page in proof.rules:
            self._note(_judged(page, None), None)

    def _note(self, faults: _Faults, about: Place | None) -> None:
        for faint in faults.faint:
            self.faint.setdefault(faint[:3], (faint, about))
        for hidden in faults.hidden:
            self.hidden.setdefault((hidden.element, hidden.by), (hidden, about))


def _faces(proof: Proof, part: Component) -> Iterator[tuple[Scene, _Trim, Place, FaceName]]:
    """A board, or each side of each piece."""
    if part.board:
        yield proof.boards[part.id], (None, -0.01), part.place, (part.id, "", "")
    for side in part.printed_sides if part.kind in SAFE else ():
        trim = (part.outline(side) if part.is_shaped else None, SAFE[part.kind] - 0.05)
        for (item, *_), scene in zip(proof.copies[part.id], proof.scenes(part, side), strict=True):
            yield scene, trim, item.place, (part.id, item.id, side)


def _judged(scene: Scene, trim: _Trim | None) -> _Faults:
    """An element's text is judged as one block. Only a block that may be at fault is gone through by runs."""
    if (known := _JUDGED.get(scene.content)) and known[0] == (scene.size, trim):
        return known[1]
    near: list[_Near] = []
    faint: list[_Faint] = []
    layers, blocks = taken_apart(scene.content)
    for block in blocks:
        if trim and (trim[0] or _clearance(block, scene, None) < trim[1]):
            clearances = ((_clearance(run, scene, trim[0]), run) for run in block.each_run())
            near += [_Near(gap, run.text, run.runs[0].element) for gap, run in clearances if gap < trim[1]]
        if (ground := ground_of(block, layers)) is None or _faint(block, ground):
            grounds = ((run, ground_of(run, layers)) for run in block.each_run())
            faint += [one for run, ground in grounds if ground and (one := _faint(run, ground))]
    faults = _Faults(near, faint, list(hidden_text(layers, blocks)))
    _JUDGED[scene.content] = ((scene.size, trim), faults)
    return faults


def _faint(text: TextBlock, ground: Colour) -> _Faint | None:
    glyphs = text.runs[0]
    ink, ratio = _seen(glyphs.colour, text.setting.opacity, ground)
    needed = _CONTRAST[glyphs.size >= _LARGE]
    return _Faint(glyphs.element, ink, ground, text.text, needed) if ratio < needed - 0.005 else None


@lru_cache(maxsize=1024)
def _seen(colour: Colour, opacity: float, ground: Colour) -> tuple[Colour, float]:
    ink = colour.faded(opacity).over(ground)
    return ink, contrast(ink, ground)


def _clearance(text: TextBlock, scene: Scene, cut: Outline | None) -> float:
    if cut:
        sides = curves.stretches(cut, True)
        signs = ((at, 1 if curves.winds_round(sides, at) else -1) for at in text.corners)
        return min(sign * curves.distance_to(at, sides) for at, sign in signs)
    (x, y, width, height), (across, down) = text.box, scene.size
    return min(x, y, across - x - width, down - y - height)


@check("text-cut-off", Severity.ERROR)
def text_past_the_trim(legibility: Legibility) -> Iterator[Problem]:
    """Text that crosses the edge of its piece or board would be cut away."""
    for near, part, item, _ in legibility.near:
        if near.is_cut_off:
            hint = "move its box inside the piece"
            yield Problem(near.element or legibility.title, cut_off(near, part), hint, item)


def cut_off(near: _Near, part: Component) -> str:
    return f"{quoted(near.text)} crosses the edge of {part.name.text}"


@check("near-the-edge", Severity.WARNING)
def text_near_the_trim(legibility: Legibility) -> Iterator[Problem]:
    """Scissors wander, so text stays 3 mm inside a card or a sheet, and 1 mm inside a token or a standee."""
    worst: dict[tuple[Place | None, str], _Found] = {}
    for found in (found for found in legibility.near if not found[0].is_cut_off):
        key = (found[0].element, found[1].id)
        worst[key] = min(worst.get(key, found), found, key=lambda one: one[0].clearance)
    for (clearance, text, element), part, item, _ in worst.values():
        safe = SAFE[part.kind]
        message = f"{quoted(text)} is {clearance:.1f} mm from the edge of {part.name.text}, not {safe:g}"
        yield Problem(element or legibility.title, message, "move its box further in", item)


@check("low-contrast", Severity.WARNING)
def faint_text(legibility: Legibility) -> Iterator[Problem]:
    """On a flat ground, text needs a contrast of 4.5 to 1, or 3 to 1 from 14 pt.

    That ground may be a part of vector art. Text over pixels or a gradient is not judged.
    """
    for (element, ink, ground, text, needed), about in legibility.faint.values():
        place, ratio = element or legibility.title, contrast(ink, ground)
        message = f"{quoted(text)} is {ink.hex} on {ground.hex}: a contrast of {ratio:.2f}, under {needed:g}"
        hint = "darken one colour or lighten the other, or add a halo"
        if legibility.low_ink:
            message = f"in low ink, {message}"
            hint = "add a halo, or leave what is under it out with if: not low_ink"
        yield Problem(place, message, hint, about)


@check("hidden-text", Severity.WARNING)
def text_that_cannot_be_seen(legibility: Legibility) -> Iterator[Problem]:
    """Text under a later shape or picture, or printed over other text, cannot be read."""
    for (text, element, by, other), about in legibility.hidden.values():
        where = f" at {by}" if by else " later"
        if other:
            message = f"{quoted(text)} is printed over {quoted(other)}, which is drawn{where}"
            hint = "move one of them, or put both in a row or a stack"
        else:
            message = f"{quoted(text)} is covered, in whole or in part, by what is drawn{where}"
            hint = "move one of them, or list the text after what covers it"
        yield Problem(element or legibility.title, message, hint, about)
