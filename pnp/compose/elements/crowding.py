"""A second try at a stack in which a text has overflowed. Each text first gets the least that it needs."""

from collections.abc import Sequence
from functools import partial
from typing import TYPE_CHECKING, NamedTuple

from pnp.compose.drawing import Drawing
from pnp.compose.elements.pictures import named_file
from pnp.compose.elements.placing import in_own_language, placed
from pnp.compose.elements.texts import at_full_size, at_least_size
from pnp.compose.typesetter import Typesetter
from pnp.diagnostics.codes import CROWDED_OUT
from pnp.diagnostics.findings import Fault, Place, quoted
from pnp.geometry import Box
from pnp.model.layout import Art, Scope, Text
from pnp.scene import Mark
from pnp.text.lines import ALIGNMENT

if TYPE_CHECKING:
    from pnp.compose.compiler import Step
    from pnp.compose.elements.rows import Wish

_LEAST_SHARE = 0.15  # of the stack, for a picture that has no height of its own


class _Claim(NamedTuple):
    step: "Step"
    scope: Scope
    least: float
    most: float
    stretches: bool
    is_optional: bool
    content: tuple[str, Place] | None  # none, for an ornament or a missing picture


def crowded_stack(
    children: Sequence[tuple["Step", Scope]],
    wishes: Sequence["Wish"],
    box: Box,
    gap: float,
    alignment: str,
    drawing: Drawing,
) -> list[Mark]:
    """Optional children are left out: at once if they show nothing of the game's, and else from the last."""
    claims = [
        in_own_language(step.placement, partial(_claim, step, wish))(box, scope, drawing)
        for (step, scope), wish in zip(children, wishes, strict=True)
    ]
    claims = [claim for claim in claims if claim.content or not claim.is_optional]
    spare = box.height + gap - sum(claim.least + gap for claim in claims)
    for index, claim in reversed(list(enumerate(claims))):
        if spare < 0 and claim.is_optional and claim.content:
            text, place = claim.content
            message = f"{place.column or 'this'} {quoted(text)} is left off, to make room for the rest"
            drawing.findings.add(CROWDED_OUT.at(place, message, "shorten the texts, or choose a larger size"))
            spare += claims.pop(index).least + gap
    heights = _heights(claims, spare)
    top = box.y + (box.height + gap - sum(heights) - gap * len(claims)) * ALIGNMENT[alignment]
    marks: list[Mark] = []
    for claim, height in zip(claims, heights, strict=True):
        marks += claim.step.settled["height"](
            Box(box.x, top, box.width, height), {**claim.scope, "lang": drawing.edition.language}, drawing
        )
        top += height + gap
    return marks


def _heights(claims: Sequence[_Claim], spare: float) -> list[float]:
    """What is spare goes to the texts from the first, and what is short is taken from them from the last."""
    heights = [claim.least for claim in claims]
    texts = [at for at, claim in enumerate(claims) if isinstance(claim.step.element, Text)]
    texts.sort(key=lambda at: claims[at].is_optional)
    for at in texts if spare > 0 else reversed(texts):
        change = max(-heights[at], min(spare, claims[at].most - heights[at]))
        heights[at], spare = heights[at] + change, spare - change
    share = max(0, spare) / max(1, sum(claim.stretches for claim in claims))
    return [height + share * claim.stretches for claim, height in zip(claims, heights, strict=True)]


def _claim(step: "Step", wish: "Wish", box: Box, scope: Scope, drawing: Drawing) -> _Claim:
    element, typesetter = step.element, Typesetter(drawing)
    is_optional = bool(step.placement.optional and step.placement.optional(scope))
    least = most = box.height * _LEAST_SHARE if wish.length is None else wish.length
    content = None
    try:
        if isinstance(element, Text):
            printed = typesetter.printed(element.text, scope)
            content = (printed.text, printed.bulk)
            if wish.length is None or wish.elastic:
                inner = placed(step.placement, box, scope)
                sizes = (
                    size(element, inner.width, scope, typesetter) for size in (at_least_size, at_full_size)
                )
                least, most = (paragraph.height + box.height - inner.height for paragraph in sizes)
        elif isinstance(element, Art):
            name, place, _ = named_file(element.file, scope, drawing)
            content = (name, place) if name and drawing.find_art(name, place) else None
    except Fault:  # it was reported at the first try
        pass
    return _Claim(step, scope, least, max(least, most), wish.length is None, is_optional, content)
