"""A game as PDFs for a print shop: one face a page, with bleed."""

import csv
import io
from collections.abc import Iterator, Sequence
from functools import cache, partial
from pathlib import Path
from typing import NamedTuple

from pnp import bundled
from pnp.commands.export.pictures import as_text
from pnp.compose.extras.bleed import bled
from pnp.compose.extras.game_boxes import wraps
from pnp.compose.proof import Proof
from pnp.diagnostics.codes import BAD_VALUE, NO_SUCH_PRODUCT, OUT_OF_GAMUT
from pnp.diagnostics.findings import Place, Report
from pnp.geometry import Outline, lines_outline, shift, transformed
from pnp.geometry.units import BLEED, Size
from pnp.impose.cutouts import turned
from pnp.impose.punchboards import Token, punchboards
from pnp.model.game import Component, Kind
from pnp.scene import Glyphs, Gradient, Group, Scene, Shape, Stroke
from pnp.scene.colours import BLACK, Colour
from pnp.scene.digest import digest
from pnp.write.pdf.cmyk import Cmyk
from pnp.write.pdf.press import shop_pdf

Files = Iterator[tuple[str, bytes | Iterator[bytes]]]

_OUR_PROFILE, _OUR_CONDITION = "colour/swop.icc", "CGATS TR 003"
_MOST_INK, _NO_LIMIT = 240, 400  # per cent
_EIGHTH_INCH = 3.175
_SMALLEST_TOKEN = 8
_MOST_NOTED = 12
_CUT, _CREASE = Stroke(BLACK, 0.18), Stroke(BLACK, 0.18, (2, 1.5))
_PUNCHED = (Kind.TOKENS, Kind.STANDEES)


class _Face(NamedTuple):
    item: str
    side: str
    scene: Scene


def files(
    proof: Proof, target: str, bleed: float | None, order: str | None, profile: Path | None, report: Report
) -> Files:
    game, is_drivethru = proof.game, target == "drivethru"
    press = None if target == "pdf" else _press(profile, is_drivethru)
    shop = _Shop(proof, press, _EIGHTH_INCH if is_drivethru else BLEED if bleed is None else bleed)
    parts = [part for part in game.components if part.size and (part.kind is Kind.DECK or not is_drivethru)]
    if is_drivethru and not parts:
        message = "only decks go to DriveThruCards, and this game has none"
        report.add(NO_SUCH_PRODUCT.at(game.title.place, message, "export it --to pdfx"))
    punched = [part for part in parts if press and part.kind in _PUNCHED]
    for part in (part for part in parts if part not in punched):
        if is_drivethru and part.back is None:
            report.add(
                NO_SUCH_PRODUCT.at(
                    part.place, f"{part.name.text} has no back, so its backs are blank", "give it one"
                )
            )
        faces = _faces(part, proof, order or ("back-front" if is_drivethru else "front-back"), is_drivethru)
        yield from shop.pieces(part, faces)
    yield from shop.punchboards(punched, report) if punched else ()
    if not is_drivethru:
        yield from shop.rules()
        yield from shop.box(report)
    yield "pages.csv", shop.listing.getvalue().encode()
    if press:
        _note_colours([scene.content for scene in shop.drawn], press, game.title.place, report)


def _press(profile: Path | None, is_limited: bool) -> Cmyk:
    """A shop's own profile has its own limit of ink."""
    if profile is None:
        return Cmyk((bundled.TEMPLATES / _OUR_PROFILE).read_bytes(), _OUR_CONDITION, _MOST_INK)
    try:
        return Cmyk(profile.read_bytes(), None, _MOST_INK if is_limited else _NO_LIMIT)
    except ValueError as error:
        hint = "ask the shop for its .icc file, or leave out --profile"
        raise BAD_VALUE.fault(Place(str(profile)), f"this is {error}", hint) from None


def _faces(part: Component, proof: Proof, order: str, is_upright: bool) -> list[_Face]:
    """Of every copy. With the fronts first, a back that they all share comes once."""
    if part.board:
        return [_Face(part.id, "front", proof.boards[part.id])]
    copies: list[list[_Face]] = []
    for (item, *_, qty), scenes in proof.faces(part):
        faces = [_Face(item.id, *pair) for pair in zip(part.printed_sides, scenes, strict=True)]
        if is_upright:
            faces += [_Face(item.id, "back", Scene.of(scenes[0].size, ()))] * (part.back is None)
            is_wide = scenes[0].size.width > scenes[0].size.height
            faces = [
                one._replace(scene=turned(one.scene, one.side == "back")) if is_wide else one for one in faces
            ]
        copies += [faces] * qty
    if part.sides or order != "fronts-first":
        return [
            face
            for faces in copies
            for face in (faces[::-1] if order == "back-front" and not part.sides else faces)
        ]
    backs = [face for faces in copies for face in faces[1:]]
    is_shared = len({digest(scene) for scene in {face.scene for face in backs}}) == 1
    return [*(faces[0] for faces in copies), *([backs[0]._replace(item="")] if is_shared else backs)]


class _Shop:
    def __init__(self, proof: Proof, press: Cmyk | None, bleed: float) -> None:
        self._proof, self._press, self._bleed = proof, press, bleed
        self._bled = cache(partial(bled, bleed=bleed))
        self.drawn: dict[Scene, None] = {}
        self.listing = io.StringIO()
        self._rows = csv.writer(self.listing, lineterminator="\n")
        self._rows.writerow(("file", "page", "component", "item", "side"))

    def _name(self, part: str) -> str:
        return f"{self._proof.game.id}-{part}-{self._proof.edition.language}.pdf"

    def _file(
        self, part: str, scenes: Sequence[Scene], is_a_die: bool = False
    ) -> tuple[str, Iterator[bytes]]:
        """The scenes have their bleed."""
        self.drawn |= {} if is_a_die else dict.fromkeys(scenes)
        pages = [(scene, scene.box.padded(-self._bleed)) for scene in scenes]
        title, language = (
            f"{self._proof.title} · {self._proof.names.get(part, part)}",
            self._proof.edition.language,
        )
        return self._name(part), shop_pdf(pages, title, language, self._press, is_a_die)

    def _die(self, part: str, pages: Sequence[tuple[Size, Outline, Outline]]) -> tuple[str, Iterator[bytes]]:
        """Each page's size, its cuts and its creases."""
        scenes = [
            Scene.of(size, [Shape(cuts, None, _CUT), Shape(creases, None, _CREASE)])
            for size, cuts, creases in pages
        ]
        return self._file(f"{part}-die-lines", scenes, True)

    def pieces(self, part: Component, faces: Sequence[_Face]) -> Files:
        name = part.id + "_" * (part.id in ("rules", "punchboards"))
        self._rows.writerows(
            (self._name(name), at, part.id, as_text(one.item), one.side) for at, one in enumerate(faces, 1)
        )
        yield self._file(name, scenes := [self._bled(face.scene) for face in faces])
        if part.is_shaped and not part.sides:
            yield self._die(
                name, [(scenes[0].size, transformed(part.outline(), shift(self._bleed, self._bleed)), ())]
            )

    def punchboards(self, parts: Sequence[Component], report: Report) -> Files:
        tokens: list[Token] = []
        for part in parts:
            assert part.size
            if min(part.size) < _SMALLEST_TOKEN:
                message = (
                    f"{part.name.text} is {part.size}, and a die may not punch under {_SMALLEST_TOKEN} mm"
                )
                report.add(NO_SUCH_PRODUCT.at(part.place, message, "make it larger, or ask the shop"))
            for (item, *_, qty), (front, *back) in self._proof.faces(part):
                sides = self._bled(front), self._bled(back[0]) if back else None
                tokens += [Token(part.id, item.id, part.size, *sides, part.outline())] * qty
        boards, name = list(punchboards(tokens, self._bleed)), self._name("punchboards")
        for number, board in enumerate(boards):
            self._rows.writerows(
                (name, 2 * number + 1, one.component, as_text(one.item), "front") for one, _ in board.tokens
            )
        scenes = [board.side(is_back, self._bleed) for board in boards for is_back in (False, True)]
        yield self._file("punchboards", scenes)
        yield self._die(
            "punchboards", [(scenes[0].size, board.die_lines(self._bleed), ()) for board in boards]
        )

    def rules(self) -> Files:
        if self._proof.rules:
            yield self._file("rules", list(map(self._bled, self._proof.rules)))

    def box(self, report: Report) -> Files:
        if self._proof.game.box:
            found, onto = (
                wraps(self._proof, typesetter := self._proof.typesetter()),
                shift(self._bleed, self._bleed),
            )
            report.add(*typesetter.drawing.findings)
            scenes = [self._bled(scene) for scene, _ in found]
            yield self._file("box-wrap", scenes)
            dies = [
                (scene.size, transformed(net.outline, onto), transformed(lines_outline(net.folds), onto))
                for scene, (_, net) in zip(scenes, found, strict=True)
            ]
            yield self._die("box-wrap", dies)


def _note_colours(groups: list[Group], press: Cmyk, somewhere: Place, report: Report) -> None:
    """Those of shapes and text. A picture's are not examined."""
    seen, colours = set(groups), dict[Colour, Place]()
    waiting: list[tuple[Group, Place | None]] = [(group, None) for group in groups]
    for group, outer in waiting:
        for mark in group.marks:
            place = mark.element or outer
            if isinstance(mark, Group) and mark not in seen:
                seen.add(mark)
                waiting.append((mark, place))
            for colour in (colour for colour in _colours(mark) if colour.alpha == 1):
                colours.setdefault(colour, place or somewhere)
    changed = [
        (colour, printed, place) for colour, place in colours.items() if (printed := press.changed(colour))
    ]
    for colour, printed, place in changed[:_MOST_NOTED]:
        message = f"a press cannot print {colour.hex}, which will come out near {printed.hex}"
        report.add(
            OUT_OF_GAMUT.at(place, message, "use that duller colour, to see on screen what you will get")
        )


def _colours(mark: object) -> list[Colour]:
    if isinstance(mark, Shape):
        fills = [colour for _, colour in mark.fill.stops] if isinstance(mark.fill, Gradient) else [mark.fill]
        return [colour for colour in (*fills, mark.stroke.colour if mark.stroke else None) if colour]
    return [mark.colour] if isinstance(mark, Glyphs) else []
