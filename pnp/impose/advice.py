"""How each file of a kit is to be printed, and on what. The guide and the index both say it."""

from collections.abc import Sequence

from pnp.compose.typesetter import escaped
from pnp.impose.documents import Imposer
from pnp.impose.pages import Advice, Document, PlannedBoard
from pnp.model.game import Backs, Component

_MOST_NAMED = 12
_PAPER = 0.15  # mm: a thinner stock is paper, not card


def components_in(document: Document, imposer: Imposer, boards: Sequence[PlannedBoard]) -> list[Component]:
    held = {piece.component for page in document.pages for piece in page.pieces}
    held |= {board.id for board in boards if document.part == "boards"}
    return [part for part in imposer.proof.game.components if part.id in held]


def listed(parts: Sequence[Component], imposer: Imposer) -> str:
    names = (imposer.proof.names[part.id] for part in parts[:_MOST_NAMED])
    return escaped(", ".join(names)) + ", …" * (len(parts) > _MOST_NAMED)


def advised(document: Document, imposer: Imposer, boards: Sequence[PlannedBoard]) -> Document:
    say, parts = imposer.typesetter.say, components_in(document, imposer, boards)
    match document.part:
        case "guide" | "rules":
            advice = Advice(say("On one side or both"), say("Plain paper"))
        case "booklet":
            how = say("Instead: on **both sides**, flipped on the **short edge**. Fold the pile in two")
            advice = Advice(how, say("Plain paper"))
        case "board-full":
            advice = Advice(say("Optional: at a print shop, in one piece"), say("Poster paper"))
        case "dice" | "box" | "game-box":
            advice = Advice(say("Optional: on one side"), say("Card, 160 to 200 g"))
        case _:
            advice = _for_pieces(document.backs, parts, imposer)
    return document._replace(advice=advice)


def _for_pieces(backs: Backs, parts: Sequence[Component], imposer: Imposer) -> Advice:
    say = imposer.typesetter.say
    if backs is not Backs.FOLD:
        is_duplex, is_thin = backs is Backs.DUPLEX, parts and all(0 < part.stock <= _PAPER for part in parts)
        how = say("On **both sides**, flipped on the **long edge**") if is_duplex else say("On one side")
        return Advice(how, say("Plain paper") if is_thin else say("Card, 200 to 300 g"), not is_thin)
    if flat := [part for part in parts if imposer.backs_of(part) is not Backs.FOLD]:
        file = {"flat": listed(flat, imposer)}
        how = say("On one side. These are only cut, and the rest are folded: {{ file.flat }}", file=file)
        return Advice(how, say("Card, 200 g"), True)
    return Advice(say("On one side, to be folded"), say("Card, 160 to 200 g"), True)
