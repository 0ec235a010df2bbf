"""Checks that text can be read once it is printed and cut out."""

from collections.abc import Iterator, Sequence

from pnp import curves
from pnp.colours import WHITE, Colour, contrast
from pnp.findings import Place, Severity, quoted
from pnp.geometry import Box
from pnp.model.game import Kind
from pnp.referee.frame import Problem, check
from pnp.referee.proofs import Coat, Face, Proof, coats
from pnp.scene import Glyphs, Shape
from pnp.text.outlines import corners_of
from pnp.units import PT

SAFE = {Kind.DECK: 3.0, Kind.SHEET: 3.0, Kind.TOKENS: 1.0, Kind.STANDEES: 1.0, Kind.DIE: 0.5}
_LARGE = 14 * PT
_CONTRAST = {False: 4.5, True: 3.0}  # WCAG's ratios, for small text and for large


def _place(glyphs: Glyphs, proof: Proof) -> Place:
    return glyphs.place or proof.studio.game.title.place


def _clearance(coat: Coat, glyphs: Glyphs, face: Face) -> float:
    """From the text to the nearest cut; negative if it is past it."""
    if face.component.is_shaped:
        loops = curves.loops_of(face.component.outline(face.side))
        corners = corners_of(glyphs, coat.matrix)
        return min(
            curves.distance_to(at, loops) * (1 if curves.encloses(loops, at) else -1) for at in corners
        )
    box, (width, height) = coat.box, face.scene.size
    return min(box.x, box.y, width - box.right, height - box.bottom)


def _texts(proof: Proof) -> Iterator[tuple[Glyphs, Face, float]]:
    for face in proof.faces:
        for coat in coats(face.scene.content):
            if isinstance(coat.mark, Glyphs):
                yield coat.mark, face, _clearance(coat, coat.mark, face)


@check("text-cut-off", Severity.ERROR)
def text_past_the_trim(proof: Proof) -> Iterator[Problem]:
    """Text that crosses the edge of its piece or board would be cut away."""
    for glyphs, face, clearance in _texts(proof):
        if clearance < -0.01:
            message = f"{quoted(glyphs.text)} crosses the edge of {face.component.name.text}"
            yield Problem(_place(glyphs, proof), message, "move its box inside the piece", face.place)


@check("near-the-edge", Severity.WARNING)
def text_near_the_trim(proof: Proof) -> Iterator[Problem]:
    """Scissors wander, so text stays 3 mm inside a card or a sheet, and 1 mm inside a token."""
    worst: dict[tuple[Place, str], tuple[float, str, Place]] = {}
    for glyphs, face, clearance in _texts(proof):
        safe = SAFE.get(face.component.kind, 0)
        if -0.01 <= clearance < safe - 0.05:
            key = (_place(glyphs, proof), f"of {face.component.name.text}, not {safe:g}")
            worst[key] = min(
                worst.get(key, (safe, "", face.place)),
                (clearance, glyphs.text, face.place),
                key=lambda case: case[0],
            )
    for (place, owner), (clearance, text, about) in worst.items():
        yield Problem(
            place,
            f"{quoted(text)} is {clearance:.1f} mm from the edge {owner}",
            "move its box further in",
            about,
        )


@check("low-contrast", Severity.WARNING)
def faint_text(proof: Proof) -> Iterator[Problem]:
    """On a flat ground, text needs a contrast of 4.5 to 1, or 3 to 1 from 14 pt.

    Text over a picture is not judged.
    """
    seen = set()
    for scene, about in [
        *((face.scene, face.place) for face in proof.faces),
        *((page, None) for page in proof.rules),
    ]:
        painted = list(coats(scene.content))
        for index, coat in enumerate(painted):
            if not isinstance(glyphs := coat.mark, Glyphs) or not (
                ground := _ground(coat, glyphs, painted[:index])
            ):
                continue
            ink, needed = (
                glyphs.colour.faded(coat.opacity).over(ground),
                _CONTRAST[glyphs.size >= _LARGE - 1e-6],
            )
            if (ratio := contrast(ink, ground)) < needed - 0.005 and (
                key := (glyphs.place, ink, ground)
            ) not in seen:
                seen.add(key)
                message = f"{quoted(glyphs.text)} is {ink.hex} on {ground.hex}"
                message += f": a contrast of {ratio:.2f}, under {needed:g}"
                yield Problem(
                    _place(glyphs, proof),
                    message,
                    "darken one colour or lighten the other, or add a halo",
                    about,
                )


def _ground(text: Coat, glyphs: Glyphs, beneath: Sequence[Coat]) -> Colour | None:
    """The one colour under all of the text, if there is one."""
    samples, washes = [*corners_of(glyphs, text.matrix), text.box.centre], []
    for coat in reversed(beneath):
        if isinstance(coat.mark, Glyphs) or not coat.box.meets(text.box):
            continue
        if coat.mark is None or _stroked(coat, coat.mark, text.box):
            return None
        covered = (
            [curves.encloses(coat.loops, at) and coat.shows_at(at) for at in samples]
            if coat.mark.fill
            else []
        )
        if not any(covered):
            continue
        if not all(covered) or coat.mark.even_odd or not isinstance(coat.mark.fill, Colour):
            return None
        washes.append(coat.mark.fill.faded(coat.opacity))
        if washes[-1].alpha == 1:
            break
    ground = WHITE
    for wash in reversed(washes):
        ground = wash.over(ground)
    return ground


def _stroked(coat: Coat, shape: Shape, box: Box) -> bool:
    """Whether its line, such as a halo or a road, passes under the middle of the box."""
    if shape.stroke is None:
        return False
    if (
        shape.fill is None
        and coat.box.width <= box.width + box.height * 2
        and coat.box.height <= box.height * 3
    ):
        return True  # a halo, which hugs the text; measuring its letters would be slow
    return (
        curves.distance_to(box.centre, coat.loops)
        < (shape.stroke.width * coat.matrix.scale + min(box[2:])) / 2
    )
