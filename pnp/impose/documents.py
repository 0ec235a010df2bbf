"""Names the documents of one kit, and their pages."""

from collections.abc import Sequence

from pnp.compose.extras.marks import Footers, Registration
from pnp.compose.proof import Proof
from pnp.geometry import Box
from pnp.geometry.units import Size, paper_size
from pnp.impose.packing import Format, Setup
from pnp.impose.pages import Document, Page
from pnp.model.game import Backs, Component, Kind
from pnp.options import Printing
from pnp.scene import Mark, Scene, moved

TITLES = {
    "guide": "Print guide",
    "rules": "Rules",
    "booklet": "Rules as a booklet",
    "boards": "Boards",
    "board-full": "Boards at full size",
    "cards": "Cards",
    "tokens": "Tokens",
    "dice": "Dice",
    "sheets": "Sheets",
    "box": "Card boxes",
    "game-box": "Game box",
}
_CLEAR_OF_MARKS = 27
_LARGE_PAPER = 1.36  # as much as both A3 and Tabloid can enlarge a book's page


class Imposer:
    def __init__(self, proof: Proof, paper: str, printing: Printing) -> None:
        self.printing = printing
        self.proof = proof
        self.typesetter = proof.typesetter()
        self.findings = self.typesetter.drawing.findings
        self._footer = Footers(self.typesetter)
        self.paper = paper
        self.size = paper_size(paper)

    def _name(self, part: str) -> str:
        return f"{self.proof.game.id}-{part}-{self.proof.edition.language}-{self.paper}{self.printing.suffix}"

    def is_by_machine(self, component: Component) -> bool:
        """An aid may fill its page, and is only trimmed."""
        return bool(self.printing.cutter) and component.kind is not Kind.SHEET

    def backs_of(self, component: Component) -> Backs:
        """A standee is always folded. A piece that is too large to fold has its back printed apart.

        A machine cuts flat sheets, so for one, backs go on the other side and there is no second ply.
        """
        backs = self._asked_for(component)
        if self.is_by_machine(component) and backs is Backs.FOLD and component.kind is not Kind.STANDEES:
            return Backs.NONE if component.back is None else Backs.DUPLEX
        return backs

    def _asked_for(self, component: Component) -> Backs:
        if component.is_two_ply and self.printing.backs != Backs.NONE:
            return Backs.FOLD
        if component.back is None or component.kind is Kind.STANDEES or not self.printing.backs:
            return component.backs
        assert component.size
        if self.printing.backs == Backs.FOLD and not Format(component.size, folded=True).fits(self.size):
            return Backs.SEPARATE
        return Backs(self.printing.backs)

    def document(
        self, part: str, pages: Sequence[Page], backs: Backs = Backs.NONE, kind: str = "", title: str = ""
    ) -> Document:
        """`part` goes in the file's name. Its `kind` is one of the titles, and by default that part."""
        title = f"{self.proof.title} · {title or self.typesetter.say(TITLES[kind or part])}"
        return Document(self._name(part), kind or part, title, tuple(pages), backs)

    def footer(self, part: str, page: str, paper: Size, at_side: bool = False) -> Mark:
        """`page` says which page of the file this is."""
        text = f"{page} · {self.proof.heading} · {self._name(part)}.pdf"
        return self._footer(text, paper, at_side)

    def finished(self, page: Page, part: str, number: str, setup: Setup) -> Page:
        """With its footer, which keeps clear of a cutter's marks; and with those, if the machine cuts it."""
        (width, height), at_side, for_a_cutter = setup
        inset = _CLEAR_OF_MARKS if for_a_cutter else 0
        x, y = (0, inset) if at_side else (inset, 0)
        footer = moved([self.footer(part, number, Size(width - 2 * x, height - 2 * y), at_side)], x, y)
        found = Registration(setup.paper, *self.printing.cutter_marks) if for_a_cutter and page.cuts else None
        marks = [*page.scene.content.marks, footer, *(found.marks() if found else ())]
        return page._replace(scene=Scene.of(setup.paper, marks), registration=found)

    def book(self, role: str, scenes: Sequence[Scene]) -> Document:
        """Pages in reading order. They are not pieces, so on large paper they are enlarged."""
        scale, pages = _LARGE_PAPER if self.size.width >= 275 and self.size.height >= 400 else 1.0, []
        for number, scene in enumerate(scenes, 1):
            frame = Box.around(Box(0, 0, *self.size).centre, *(side * scale for side in scene.size))
            footer = [self.footer(role, f"{number}/{len(scenes)}", self.size)] if role == "guide" else []
            pages.append(Page(Scene.of(self.size, [scene.shown_in(frame), *footer])))
        return self.document(role, pages)
