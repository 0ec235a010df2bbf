"""Checks on what is about to be printed."""

from collections import Counter
from collections.abc import Iterator
from itertools import groupby

from pnp.compose.proof import Proof
from pnp.diagnostics.findings import Severity, quoted
from pnp.impose.pages import Kit, PlannedBoard
from pnp.impose.pieces import PARTS
from pnp.model.game import Backs, Kind
from pnp.referee.registry import Problem, check


@check("print-mismatch", Severity.ERROR)
def print_mismatches(kit: Kit) -> Iterator[Problem]:
    """The sheets are counted afresh: they must hold each declared piece, front and back, and no other."""
    pages = (page for document in kit.documents for page in document.pages)
    printed = Counter(piece[:3] for page in pages for piece in page.pieces)
    hint = "this is a fault in pnp; please report it, with the game"
    for component in (part for part in kit.game.components if part.kind in PARTS):
        asked = kit.printing.backs if component.kind is not Kind.STANDEES else None
        has_backs = component.back is not None and (asked or component.backs) != Backs.NONE
        chosen = kit.selection.copies.get(component.id, {})
        for item in component.items:
            qty = chosen.get(item.id, 0) if kit.printing.partial or kit.printing.players else item.qty
            for side, wanted in (("front", qty), ("back", qty * has_backs)):
                if (count := printed.pop((component.id, item.id, side), 0)) != wanted:
                    held = f"{count} {side}s of {quoted(item.id)}"
                    yield Problem(item.place, f"the {kit.paper} sheets hold {held}, not {wanted}", hint)
    for owner, name, side in printed:
        message = f"the sheets hold a {side} of {owner}:{name}, which is not declared"
        yield Problem(kit.game.title.place, message, hint)


@check("back-in-margin", Severity.WARNING)
def backs_in_margins(kit: Kit) -> Iterator[Problem]:
    """Few printers reach within 5 mm of the paper's edge, and `--back-offset` may move a back there."""
    x, y = kit.printing.back_offset
    pages = (page for file in kit.documents if file.backs is Backs.DUPLEX and (x or y) for page in file.pages)
    clipped = {
        component
        for page in pages
        for component, _, side, box in page.pieces
        if side == "back" and not page.scene.box.padded(-4.99).holds(box._replace(x=box.x + x, y=box.y + y))
    }
    for part in (part for part in kit.game.components if part.id in clipped):
        name = part.name.text
        message = f"on {kit.paper}, the offset takes backs of {name} within 5 mm of the paper's edge"
        hint = "try one sheet; if its backs are clipped, use --backs fold or separate"
        yield Problem(part.place, message, hint)


@check("blank-piece", Severity.WARNING)
def blank_pieces(proof: Proof) -> Iterator[Problem]:
    """A front with nothing on it usually means an empty layout, or an `if` that never holds."""
    for component in (part for part in proof.sound_components if part.kind in PARTS):
        for (item, *_), (front, *_) in proof.faces(component):
            if not front.content.marks:
                yield Problem(item.place, f"nothing is drawn on {quoted(item.id)}", hint="check its layout")


@check("cut-by-seam", Severity.WARNING)
def cut_by_seams(kit: Kit) -> Iterator[Problem]:
    """A slip of 1 mm in gluing shows most in a word, or in art that is marked `whole`."""
    for board in (board for board in kit.boards.values() if board.id in kit.selection.tiles):
        part = next(part for part in kit.game.components if part.id == board.id)
        for place, cut in groupby(board.cut, lambda one: one.element):
            words = list(dict.fromkeys(one.text for one in cut))
            what = ", ".join(map(quoted, words[:4])) + ", …" * (len(words) > 4) if words[0] else "this"
            message = f"on {kit.paper}, a seam of {part.name.text} crosses {what} in {kit.language}"
            hint = f"move it off the seams, which are at {_seams(board)}; or give the board spare_sheets"
            yield Problem(place or part.place, message, hint)


def _seams(board: PlannedBoard) -> str:
    axes = zip("xy", board.plan.seams, strict=True)
    return " and ".join(f"{axis} = {', '.join(f'{at:.1f}' for at in seams)}" for axis, seams in axes if seams)
