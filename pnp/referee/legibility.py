"""Checks that text can be read once it is printed and cut out."""

from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from pnp import curves
from pnp.colours import Colour, contrast
from pnp.findings import Place, Severity, quoted
from pnp.model.game import Kind
from pnp.referee.coats import Layers, Written, ground_of
from pnp.referee.frame import Problem, check
from pnp.referee.proofs import Face, Proof
from pnp.units import PT

SAFE = {Kind.DECK: 3.0, Kind.SHEET: 3.0, Kind.TOKENS: 1.0, Kind.STANDEES: 1.0, Kind.DIE: 0.5}
_LARGE = 14 * PT - 1e-6
_CONTRAST = {False: 4.5, True: 3.0}  # WCAG's ratios, for small text and for large


class _Near(NamedTuple):
    clearance: float  # to the nearest cut; negative if it is past it
    text: str
    place: Place
    face: Face


class _Faint(NamedTuple):
    text: str
    ratio: float
    needed: float
    about: Place | None


class Legibility:
    """The text of a proof that is near an edge or faint, found in one pass over its faces and pages."""

    def __init__(self, proof: Proof) -> None:
        self.near: list[_Near] = []
        self.faint: dict[tuple[Place, Colour, Colour], _Faint] = {}
        layers, title = Layers(), proof.studio.game.title.place
        for scene, face in [
            *((face.scene, face) for face in proof.faces),
            *((page, None) for page in proof.rules),
        ]:
            coats, texts = layers.of(scene.content)
            for text in texts:
                if ground := ground_of(text, coats):
                    self._compare(text, ground, title, face and face.place)
            if face and texts:
                self.near += _too_near(texts, face, title)

    def _compare(self, text: Written, ground: Colour, title: Place, about: Place | None) -> None:
        glyphs = text.glyphs
        (ink, ratio), needed = _seen(glyphs.colour, text.opacity, ground), _CONTRAST[glyphs.size >= _LARGE]
        if ratio < needed - 0.005:
            self.faint.setdefault(
                (glyphs.place or title, ink, ground), _Faint(glyphs.text, ratio, needed, about)
            )


@lru_cache(maxsize=1024)
def _seen(colour: Colour, opacity: float, ground: Colour) -> tuple[Colour, float]:
    ink = colour.faded(opacity).over(ground)
    return ink, contrast(ink, ground)


def _too_near(texts: list[Written], face: Face, title: Place) -> Iterator[_Near]:
    (across, down), limit = face.scene.size, max(-0.01, SAFE.get(face.component.kind, 0) - 0.05)
    loops = curves.loops_of(face.component.outline(face.side)) if face.component.is_shaped else None
    for text in texts:
        x, y, width, height = text.box
        clearance = min(x, y, across - x - width, down - y - height)
        if loops:
            clearance = min(
                curves.distance_to(at, loops) * (1 if curves.encloses(loops, at) else -1)
                for at in text.corners
            )
        if clearance < (limit if face.component.kind in SAFE else -0.01):
            yield _Near(clearance, text.glyphs.text, text.glyphs.place or title, face)


@check("text-cut-off", Severity.ERROR)
def text_past_the_trim(legibility: Legibility) -> Iterator[Problem]:
    """Text that crosses the edge of its piece or board would be cut away."""
    for clearance, text, place, face in legibility.near:
        if clearance < -0.01:
            message = f"{quoted(text)} crosses the edge of {face.component.name.text}"
            yield Problem(place, message, "move its box inside the piece", face.place)


@check("near-the-edge", Severity.WARNING)
def text_near_the_trim(legibility: Legibility) -> Iterator[Problem]:
    """Scissors wander, so text stays 3 mm inside a card or a sheet, and 1 mm inside a token."""
    worst: dict[tuple[Place, str], _Near] = {}
    for near in (near for near in legibility.near if near.clearance >= -0.01):
        key = (near.place, near.face.component.id)
        worst[key] = min(worst.get(key, near), near, key=lambda one: one.clearance)
    for clearance, text, place, face in worst.values():
        owner = f"{face.component.name.text}, not {SAFE[face.component.kind]:g}"
        yield Problem(
            place,
            f"{quoted(text)} is {clearance:.1f} mm from the edge of {owner}",
            "move its box further in",
            face.place,
        )


@check("low-contrast", Severity.WARNING)
def faint_text(legibility: Legibility) -> Iterator[Problem]:
    """On a flat ground, text needs a contrast of 4.5 to 1, or 3 to 1 from 14 pt.

    Text over a picture is not judged.
    """
    for (place, ink, ground), (text, ratio, needed, about) in legibility.faint.items():
        message = f"{quoted(text)} is {ink.hex} on {ground.hex}: a contrast of {ratio:.2f}, under {needed:g}"
        yield Problem(place, message, "darken one colour or lighten the other, or add a halo", about)
