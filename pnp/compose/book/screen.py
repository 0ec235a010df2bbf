"""A rulebook for a screen: its passages as text that can flow, with its icons and figures as scenes."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from pnp.compose.book.inventory import Exhibits
from pnp.compose.book.pages import cover_of
from pnp.compose.book.passages import Passage, passages
from pnp.compose.book.pictures import caption_of, described, figure_scene, illustrated, lone_picture, sized
from pnp.compose.book.references import References, title_of
from pnp.compose.book.structure import Path, paths
from pnp.compose.styles import resolved
from pnp.compose.typesetter import Printed, Typesetter
from pnp.geometry import Box
from pnp.geometry.units import PT, Size
from pnp.model.book import Block, Code, Figure, Inventory
from pnp.regexes import regex
from pnp.scene import Scene
from pnp.text import markup
from pnp.text.markup import Picture, Span
from pnp.text.typography import polished, reads_right_to_left
from pnp.text.words import ICON_HEIGHT, Style, colour_of

EM = 11 * PT  # a picture is as large beside the text as it is on paper
_ROOM = Size(180, 130)
_OWN_SIGN = regex("[\ue000-\uf8ff\U000f0000-\U0010ffff]")


class Inset(NamedTuple):
    """A picture in a line."""

    scene: Scene
    height: float  # ems
    description: str
    link: str | None = None


Words = tuple[Span | Inset, ...]


class Illustration(NamedTuple):
    scene: Scene
    description: str
    caption: Words


class Part(NamedTuple):
    path: Path
    block: Block
    words: Words = ()
    illustrations: tuple[Illustration, ...] = ()
    name: str = ""  # that links lead to


class ScreenBook(NamedTuple):
    parts: list[Part]
    contents: list[tuple[str, int, Words]]  # each heading's name, level and title
    cover: Scene | None
    is_rtl: bool


def screen_book(typesetter: Typesetter) -> ScreenBook:
    """Its faults were found when its pages were set. A part that has one is left blank."""
    edition, found, parts = typesetter.edition, list[Passage](), list[Part]()
    assert edition.game.rules
    with typesetter.drawing.findings.catching():
        found = passages(edition.game.rules, typesetter, edition.scope)
    references = References(found, typesetter, edition.game.rules.is_plain, has_pages=False)
    maker = _Parts(typesetter, references)
    for passage, path in zip(found, paths(found), strict=True):
        parts.append(Part(path, passage.block))
        with typesetter.drawing.findings.catching():
            parts[-1] = maker.part(passage, path)
    contents = []
    for target in references.targets.values():
        with typesetter.drawing.findings.catching():
            contents.append((target.name, target.level, maker.words(title_of(target))))
    is_rtl = reads_right_to_left("".join(markup.plain(passage.printed.spans) for passage in found))
    return ScreenBook(parts, contents, cover_of(typesetter.drawing), is_rtl)


class _Parts:
    def __init__(self, typesetter: Typesetter, references: References) -> None:
        self._typesetter, self._drawing, self._references = typesetter, typesetter.drawing, references
        theme = typesetter.edition.game.theme
        self._style = Style(theme.fonts["body"], EM, theme.palette["ink"])

    def part(self, passage: Passage, path: Path) -> Part:
        block, target = passage.block, self._references.targets.get(id(passage))
        part = Part(
            path, block, name=target.name if target else self._references.anchors.get(id(passage), "")
        )
        if isinstance(block, Code):
            return part._replace(words=(Span(passage.printed.text),))
        if isinstance(block, Inventory):
            exhibits = Exhibits(block, self._typesetter, self._style)
            shown = tuple(self._illustration(one.picture, one.words) for one in exhibits.all())
            return part._replace(
                words=self.words(need) if (need := exhibits.supplies()) else (), illustrations=shown
            )
        alone = lone_picture(passage.printed.spans) if path and path[-1].role == "Div" else None
        if (
            alone
            and not isinstance(block, Figure)
            and (found := sized(alone, passage, _ROOM, None, self._drawing))
        ):
            scene = Scene(found[1], found[0].shown_in(Box(0, 0, *found[1])))
            caption = passage.printed._replace(spans=(Span(caption_of(alone)),))
            return part._replace(illustrations=(self._illustration(scene, caption, alone.description),))
        linked = passage._replace(printed=self._references.linked(passage))
        printed = illustrated(linked, _ROOM, 1.2 * EM, self._drawing).printed
        if isinstance(block, Figure):
            return part._replace(
                illustrations=(self._illustration(figure_scene(block, self._drawing), printed),)
            )
        return part._replace(words=self.words(printed))

    def _illustration(self, scene: Scene, caption: Printed, description: str = "") -> Illustration:
        words = described(scene.content, description or markup.plain(caption.spans), self._typesetter)
        return Illustration(scene, words, self.words(caption))

    def words(self, printed: Printed) -> Words:
        spans = (span for span in printed.spans if not markup.is_address(span))
        done = polished(list(spans), self._typesetter.edition.language)
        return tuple(one for span in done for one in self._shown(span, printed))

    def _shown(self, span: Span, printed: Printed) -> Iterator[Span | Inset]:
        own = resolved(span, self._style, printed.place, self._drawing)
        if span.picture:
            scene = self._typesetter.pictured(span.picture, printed.place)
            yield Inset(scene, span.picture.height / EM, self._name(span.picture, printed), span.link)
        elif span.icon:
            scene = self._drawing.icon(span.text, colour_of(own.look, self._style), printed.place)
            yield Inset(scene, ICON_HEIGHT * own.look.scale, re.sub("[-_]", " ", span.text), span.link)
        elif span.look.badge or own.look.font or _OWN_SIGN.search(span.text):  # a browser lacks these
            for word in re.split("( +)", span.text) if not span.look.badge else [span.text]:
                yield (
                    self._drawn(span._replace(text=word), printed)
                    if word.strip()
                    else own._replace(text=word)
                )
        elif span.text:
            yield own

    def _drawn(self, span: Span, printed: Printed) -> Inset:
        paragraph = self._typesetter.measured(
            printed._replace(spans=(span._replace(link=None),)), self._style, 1e6
        )
        box = Box(0, 0, paragraph.width, paragraph.height + 0.3 * EM)
        return Inset(
            Scene.of(Size(*box[2:]), paragraph.marks(box, "middle")), box.height / EM, span.text, span.link
        )

    def _name(self, picture: Picture, printed: Printed) -> str:
        if isinstance(picture.subject, Scene):
            return described(picture.subject.content, "", self._typesetter)
        view = self._drawing.piece(picture.subject, picture.side, printed.place).component
        translator = self._typesetter.edition.translator
        at = view.positions.get(picture.subject.partition(":")[2])
        name = "" if at is None else translator.name_of(view.component.items[at])
        return markup.plain(markup.parse(name or translator(view.component.name).text))
