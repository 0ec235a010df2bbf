"""The documents of cards, tokens, dice and sheets."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import groupby

from pnp.diagnostics.codes import TOO_LARGE
from pnp.diagnostics.findings import Fault
from pnp.geometry.units import PAPERS, Size
from pnp.impose.cutouts import Cutout, cutouts_of
from pnp.impose.documents import Imposer
from pnp.impose.packing import Format, Groups, Setup, pack, setups
from pnp.impose.pages import Document, Page, Selection
from pnp.impose.sheets import sides
from pnp.model.game import Backs, Component, Kind
from pnp.scene import Anchor

_BETWEEN_DISCS = 4.0  # for their bleed, and for a punch to grip
# The part of a file's name, by the kind of piece that it holds.
PARTS = {
    Kind.DECK: "cards",
    Kind.TOKENS: "tokens",
    Kind.STANDEES: "tokens",
    Kind.DIE: "dice",
    Kind.SHEET: "sheets",
}


def piece_documents(imposer: Imposer, selection: Selection) -> Iterator[Document]:
    """A file for each part and each mode of back."""
    held = [component for component in imposer.proof.game.components if component.id in selection.copies]
    parts = dict.fromkeys((PARTS[one.kind], one.file) for one in held if one.kind in PARTS)
    for kind, own in sorted(parts, key=lambda part: [*PARTS.values()].index(part[0])):
        components = [one for one in held if (PARTS.get(one.kind), one.file) == (kind, own)]
        part = f"{own}-{kind}" if own and [name for _, name in parts].count(own) > 1 else own or kind
        files: dict[Backs, list[Component]] = {}
        for component in components:
            files.setdefault(_file_of(component, components, imposer), []).append(component)
        first = next((backs for backs in files if backs is not Backs.NONE), Backs.NONE)
        for backs, members in files.items():
            name = part if backs is first else f"{part}-{'one-sided' if backs is Backs.NONE else backs}"
            if pages := _pages(imposer, name, members, selection, backs):
                title = ", ".join(imposer.proof.names[member.id] for member in members) if own else ""
                yield imposer.document(name, pages, backs, kind, title)


def _file_of(component: Component, others: Sequence[Component], imposer: Imposer) -> Backs:
    """A one-sided piece joins others where it can share their sheets: folded ones, or those of its size."""
    modes = (
        mode
        for other in (component, *others)
        if (mode := imposer.backs_of(other)) is Backs.FOLD or other.size == component.size
    )
    return next((mode for mode in modes if mode is not Backs.NONE), Backs.NONE)


def _pages(
    imposer: Imposer, name: str, members: Sequence[Component], selection: Selection, backs: Backs
) -> list[Page]:
    proof, offset = imposer.proof, imposer.printing.back_offset
    ways = setups(imposer.size, imposer.is_by_machine(members[0]))
    if backs is Backs.DUPLEX and any(offset):
        # The offset is measured on an upright sheet, and drivers differ in which way they turn a wide one.
        ways = ways[:2]
    drawn = sides(pack(_by_format(imposer, members, selection, ways), ways), backs)
    bookmarks, pages = {part.id: proof.names[part.id] for part in members}, []
    word = imposer.typesetter.say("backs") if any(side.is_back for side in drawn) else ""
    for number, side in enumerate(drawn, 1):
        note = f" · {word}" if side.is_back else ""
        starting = [Anchor(bookmarks.pop(one.component)) for one in side.pieces if one.component in bookmarks]
        moves = side.is_back and backs is Backs.DUPLEX
        page = side.page(starting, offset if moves else (0, 0))
        pages.append(imposer.finished(page, name, f"{number}/{len(drawn)}{note}", side.setup))
    return pages


def _by_format(
    imposer: Imposer, members: Sequence[Component], selection: Selection, ways: Sequence[Setup]
) -> Groups[Cutout]:
    """A player's tokens are a run. Cards stay in their order."""
    groups: dict[Format, dict[str, list[Cutout]]] = {}
    for component in members:
        mode = imposer.backs_of(component)
        with imposer.findings.catching():
            copies = selection.copies[component.id]
            if not (cuts := cutouts_of(component, copies, mode, imposer.proof, imposer.printing)):
                continue
            folded = mode is Backs.FOLD and (cuts[0].back is not None or component.is_two_ply)
            shape = "rectangle" if ways[0].for_a_cutter else component.cut_as
            gutter = max(imposer.printing.gutter, _BETWEEN_DISCS * (component.cut_as == "circle"))
            form = Format(cuts[0].front.size, folded, gutter, shape)
            form = form if any(way.holds(form) for way in ways) else form._replace(shape="rectangle")
            if not any(way.holds(form) for way in ways):
                if not any(way.holds(form.turned()) for way in ways):
                    raise _too_large(component, form, imposer.paper, ways[0].for_a_cutter)
                turned = {id(cut): cut.on_its_side() for cut in cuts}
                form, cuts = form.turned(), [turned[id(cut)] for cut in cuts]
            for owner, run in _by_owner(cuts, component):
                groups.setdefault(form, {}).setdefault(owner, []).extend(run)
    return {form: [*runs.values()] for form, runs in groups.items()}


def _by_owner(cuts: Sequence[Cutout], component: Component) -> Iterable[tuple[str, Iterable[Cutout]]]:
    if PARTS[component.kind] != "tokens":
        return [("", cuts)]
    owners = {item.id: item.owner for item in component.items}
    return groupby(cuts, lambda cut: owners[cut.item])


def _too_large(component: Component, form: Format, paper: str, for_a_cutter: bool) -> Fault:
    larger = next((name for name, size in PAPERS.items() if form.fits(size, for_a_cutter)), None)
    other = f"build it with --paper {larger}" if larger else "make it a board, which is tiled"
    message = f"{component.name.text} needs {Size(form.size.width, form.height(1))}, more than {paper} holds"
    message += " between a cutter's marks" * for_a_cutter
    return TOO_LARGE.fault(component.place, message, f"make it smaller, or {other}")
