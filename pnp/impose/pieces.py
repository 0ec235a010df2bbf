"""The documents of cards, tokens and sheets."""

from collections.abc import Iterator, Sequence

from pnp.findings import TOO_LARGE, Fault
from pnp.impose.cuts import Cut, cuts_of
from pnp.impose.documents import Imposer
from pnp.impose.packing import Format, pack, setups
from pnp.impose.pages import Document, Page
from pnp.impose.sheets import sides
from pnp.model.game import Backs, Component, Kind
from pnp.scene import Anchor, Scene
from pnp.units import PAPERS, Size

ROLES = {Kind.DECK: "cards", Kind.TOKENS: "tokens", Kind.STANDEES: "tokens", Kind.SHEET: "sheets"}


def piece_documents(imposer: Imposer, wanted: Backs | None) -> Iterator[Document]:
    """A file for each role and each mode of back."""
    for role in dict.fromkeys(ROLES.values()):
        parts = [part for part in imposer.studio.game.components if ROLES.get(part.kind) == role]
        files: dict[Backs, list[Component]] = {}
        for part in parts:
            files.setdefault(_file_of(part, parts, wanted), []).append(part)
        first = next((backs for backs in files if backs is not Backs.NONE), Backs.NONE)
        for backs, members in files.items():
            name = role if backs is first else f"{role}-{'one-sided' if backs is Backs.NONE else backs}"
            if pages := _pages(imposer, name, members, wanted, backs):
                yield imposer.document(role, pages, name, backs)


def _file_of(component: Component, others: Sequence[Component], wanted: Backs | None) -> Backs:
    """A one-sided piece joins others where it can share their sheets: folded ones, or those of its size."""
    modes = (
        backs_of(other, wanted) for other in (component, *others) if _can_share(component, other, wanted)
    )
    return next((mode for mode in modes if mode is not Backs.NONE), Backs.NONE)


def _can_share(component: Component, other: Component, wanted: Backs | None) -> bool:
    return other.size == component.size or backs_of(other, wanted) is Backs.FOLD


def _pages(
    imposer: Imposer, name: str, members: Sequence[Component], wanted: Backs | None, backs: Backs
) -> list[Page]:
    studio = imposer.studio
    drawn = sides(pack(_by_format(imposer, members, wanted), imposer.size), backs)
    bookmarks, pages = {part.id: studio.name_of(part.name) for part in members}, []
    for number, side in enumerate(drawn, 1):
        note = f" · {studio.lettering.say('backs')}" if side.is_back else ""
        page = side.page(imposer.footer(name, f"{number}/{len(drawn)}{note}", *side.setup))
        starting = [Anchor(bookmarks.pop(owner)) for owner, *_ in page.pieces if owner in bookmarks]
        pages.append(Page(Scene.of(page.scene.size, [*starting, page.scene.content]), page.pieces))
    return pages


def _by_format(
    imposer: Imposer, members: Sequence[Component], wanted: Backs | None
) -> dict[Format, list[Cut]]:
    groups: dict[Format, list[Cut]] = {}
    for component in members:
        mode = backs_of(component, wanted)
        with imposer.studio.report.catching():
            for cut in cuts_of(component, mode, imposer.studio):
                form = Format(cut.front.size, mode is Backs.FOLD and cut.back is not None)
                if form not in groups and not _fits(form, imposer.size):
                    raise _too_large(component, form, imposer.paper)
                groups.setdefault(form, []).append(cut)
    return groups


def _too_large(component: Component, form: Format, paper: str) -> Fault:
    larger = next((name for name, size in PAPERS.items() if _fits(form, size)), None)
    other = f"build it with --paper {larger}" if larger else "make it a board, which is tiled"
    message = f"{component.name.text} needs {Size(form.size.width, form.height(1))}, more than {paper} holds"
    return TOO_LARGE.fault(component.place, message, f"make it smaller, or {other}")


def backs_of(component: Component, wanted: Backs | None) -> Backs:
    """How a component's backs are printed. A standee is always folded."""
    if component.back is None or component.kind is Kind.STANDEES:
        return component.backs
    return wanted or component.backs


def _fits(form: Format, paper: Size) -> bool:
    return any(setup.holds(form) for setup in setups(paper))
