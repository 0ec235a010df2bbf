"""Gathers a game's Scenes into the documents of one kit."""

from collections.abc import Iterator, Sequence

from pnp import geometry
from pnp.compose.studio import Studio
from pnp.findings import TOO_LARGE, Fault
from pnp.geometry import Box
from pnp.impose import marks, tiles
from pnp.impose.cuts import Cut, cuts_of
from pnp.impose.packing import Format, pack, setups
from pnp.impose.pages import Document, Page
from pnp.impose.sheets import sides
from pnp.model.game import Backs, Component, Kind
from pnp.scene import Anchor, Group, Mark, Scene, Shape
from pnp.units import PAPERS, Size

ROLES = {Kind.DECK: "cards", Kind.TOKENS: "tokens", Kind.STANDEES: "tokens", Kind.SHEET: "sheets"}
TITLES = {
    "guide": "Print guide",
    "rules": "Rules",
    "boards": "Boards",
    "board-full": "Boards at full size",
    "cards": "Cards",
    "tokens": "Tokens",
    "sheets": "Sheets",
}
_FULL_MARGIN = 14.0
_NARROWEST_PAGE = 190.0  # room for the footer
_LONGEST_PAGE = 5080.0  # 200 inches, the most that PDF readers open


class Imposer:
    def __init__(self, studio: Studio, paper: str) -> None:
        self.studio = studio
        self.paper = paper
        self.size = PAPERS[paper]

    def _name(self, part: str) -> str:
        return f"{self.studio.game.id}-{part}-{self.studio.language}-{self.paper}"

    def _document(
        self, role: str, pages: Sequence[Page], part: str = "", backs: Backs = Backs.NONE
    ) -> Document:
        title = f"{self.studio.name_of(self.studio.game.title)} · {self.studio.lettering.say(TITLES[role])}"
        return Document(self._name(part or role), role, title, tuple(pages), backs)

    def _footer(self, part: str, number: int, count: int, note: str, paper: Size, at_side: bool) -> Mark:
        text = " · ".join(
            filter(None, (f"{number}/{count}", note, self.studio.heading, f"{self._name(part)}.pdf"))
        )
        return marks.footer(text, paper, at_side, self.studio.lettering)

    def book(self, role: str, scenes: Sequence[Scene]) -> Document:
        """Pages in reading order. They are not pieces, so on large paper they are enlarged."""
        scale = 1.0 if self.size.width < 250 else 1.36
        pages = []
        for number, scene in enumerate(scenes, 1):
            frame = Box.around(
                Box(0, 0, *self.size).centre, scene.size.width * scale, scene.size.height * scale
            )
            footer = (
                [self._footer(role, number, len(scenes), "", self.size, False)] if role == "guide" else []
            )
            pages.append(Page(Scene.of(self.size, [scene.shown_in(frame), *footer])))
        return self._document(role, pages)

    def pieces(self, wanted: Backs | None) -> Iterator[Document]:
        """A file for each role; or, if its components' backs differ in mode, one for each mode."""
        for role in dict.fromkeys(ROLES.values()):
            modes = [
                (part, backs_of(part, wanted))
                for part in self.studio.game.components
                if ROLES.get(part.kind) == role
            ]
            two_sided: list[Backs] = list(
                dict.fromkeys(mode for _, mode in modes if mode is not Backs.NONE)
            ) or [Backs.NONE]
            for index, backs in enumerate(two_sided):
                members = [
                    (part, mode)
                    for part, mode in modes
                    if mode is backs or (mode is Backs.NONE and index == 0)
                ]
                if document := self._sheets(role, f"{role}-{backs}" if index else role, members, backs):
                    yield document

    def _sheets(
        self, role: str, part: str, members: Sequence[tuple[Component, Backs]], backs: Backs
    ) -> Document | None:
        groups: dict[Format, list[Cut]] = {}
        for component, mode in members:
            with self.studio.report.catching():
                for cut in cuts_of(component, mode, self.studio):
                    form = Format(cut.front.size, backs is Backs.FOLD and cut.back is not None)
                    if form not in groups and not _fits(form, self.size):
                        raise self._too_large(component, form)
                    groups.setdefault(form, []).append(cut)
        drawn, pages = sides(pack(groups, self.size), backs), []
        names = {component.id: self.studio.name_of(component.name) for component, _ in members}
        for number, side in enumerate(drawn, 1):
            note = self.studio.lettering.say("backs") if side.is_back else ""
            page = side.page(self._footer(part, number, len(drawn), note, *side.setup))
            starting = [names.pop(piece.component) for piece in page.pieces if piece.component in names]
            pages.append(
                Page(Scene.of(page.scene.size, [*map(Anchor, starting), page.scene.content]), page.pieces)
            )
        return self._document(role, pages, part, backs) if pages else None

    def _too_large(self, component: Component, form: Format) -> Fault:
        larger = [name for name, size in PAPERS.items() if _fits(form, size)]
        needs = Size(form.size.width, form.height(1))
        hint = (
            f"build it with --paper {larger[0]}, or make it smaller"
            if larger
            else "make it smaller, or a board, which is tiled"
        )
        return TOO_LARGE.fault(
            component.place, f"{component.name.text} needs {needs}, more than {self.paper} holds", hint
        )

    def boards(self) -> Iterator[Document]:
        """The boards tiled, then whole."""
        boards = [(self.studio.name_of(part.name), self.studio.board(part)) for part in self.tileable()]
        if not boards:
            return
        plans = [(name, scene, tiles.tiling(scene.size, self.size)) for name, scene in boards]
        every = [(name, scene, plan, tile) for name, scene, plan in plans for tile in plan.tiles]
        pages = []
        for number, (name, scene, plan, tile) in enumerate(every, 1):
            note = f"{name} {tiles.tile_name(*tile)}"
            footer = self._footer("boards", number, len(every), note, plan.paper, plan.footer_at_side)
            content = tiles.tile_marks(scene, plan, *tile, self.studio.lettering)
            pages.append(Page(Scene.of(plan.paper, [Anchor(note), content, footer])))
        yield self._document("boards", pages)
        yield self._document(
            "board-full", [self._whole(*board, number, len(boards)) for number, board in enumerate(boards, 1)]
        )

    def tileable(self) -> Iterator[Component]:
        for component in self.studio.game.components:
            if component.board and component.size and max(component.size) + 2 * _FULL_MARGIN <= _LONGEST_PAGE:
                yield component
            elif component.board:
                message = f"{component.name.text} is {component.size}, and a PDF page is at most 5 m long"
                self.studio.report.add(
                    TOO_LARGE.at(component.place, message, "use smaller cells, or several boards")
                )

    def _whole(self, name: str, board: Scene, number: int, count: int) -> Page:
        size = Size(
            max(_NARROWEST_PAGE, board.size.width + 2 * _FULL_MARGIN), board.size.height + 2 * _FULL_MARGIN
        )
        frame = Box.around(Box(0, 0, *size).centre, *board.size)
        edge = Shape(geometry.rectangle(frame.padded(0.08)), None, marks.HAIRLINE)
        footer = self._footer("board-full", number, count, name, size, False)
        return Page(Scene.of(size, [Anchor(name), Group((board.shown_in(frame), edge)), footer]))


def backs_of(component: Component, wanted: Backs | None) -> Backs:
    """How a component's backs are printed. A standee is always folded."""
    if component.back is None or component.kind is Kind.STANDEES:
        return component.backs
    return wanted or component.backs


def _fits(form: Format, paper: Size) -> bool:
    return any(setup.holds(form) for setup in setups(paper))
