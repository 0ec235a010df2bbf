"""A folder of finished cards' pictures, or a PDF with a card on each page, as a table of them."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from pathlib import PurePosixPath
from typing import NamedTuple

from pnp.diagnostics.codes import TABLE_DOUBT, TABLE_GUESS, TABLE_HEADER
from pnp.diagnostics.findings import Place, Report, quoted
from pnp.model.source import Source, slug
from pnp.options import PICTURES
from pnp.read.folder import Folder
from pnp.read.tables.headings import known_headings
from pnp.read.tables.worksheets import RawRow, Worksheet
from pnp.regexes import regex

_HEADER = ["id", "name", "qty", "image", "back"]
_COPIES = regex(r"([0-9]{1,9}) ?[x×][ _-]+(.+)|(.+?)[ _-]+[x×]([0-9]{1,9})", re.IGNORECASE | re.DOTALL)
_TAGS = regex(
    r"(.*?) ?\[((?:face|front|back|[0-9]{1,9})(?:, ?(?:face|front|back|[0-9]{1,9}))?)\]",
    re.IGNORECASE | re.DOTALL,
)
_FRONT = regex(r"[ _-](?:front|face|recto)$", re.IGNORECASE)
_NO_NAME = regex(r"[0-9]+|z+|cards?|deck|default|common")  # words that may stand beside "back"
_NOT_MEANT = (".txt", ".md", ".ini", ".db", ".url", "")


class _Face(NamedTuple):
    image: str
    name: str
    place: Place
    qty: str = "1"
    is_back: bool = False
    back: str = ""


def is_picture_list(folder: Folder, name: str) -> bool:
    try:
        return name.lower().endswith(".pdf") or folder.path(name).is_dir()
    except (OSError, ValueError, RuntimeError):
        return False


def read_picture_list(folder: Folder, file: Source, report: Report) -> Worksheet:
    """Its columns are id, name, qty, image and back. Each row's place is its picture's file."""
    path = PurePosixPath(file.text.replace("\\", "/"))
    is_pdf = path.suffix.lower() == ".pdf" and not folder.path(file.text).is_dir()
    within = path.parent if is_pdf else path
    listed = sorted(Folder(folder.inside(str(within), file.place)).files(), key=_in_order)
    faces = [_named(str(within / name)) for name in listed if "/" not in name and _is_a_face(name)]
    if is_pdf:
        faces = [
            _named(str(path))._replace(name="Page", is_back=False),
            *(one for one in faces if _is_for_all(one) and one.image != str(path)),
        ]
    else:
        _report_others(listed, within, report)
    faces = [page for face in faces for page in _pages(face, folder, file.place, report)]
    cards = list(_with_backs(faces, report))
    if not cards:
        hint = "name a folder that holds the cards' fronts, as PNG, JPEG, WebP, SVG or PDF"
        raise TABLE_HEADER.fault(file.place, f"there is no card in {quoted(file.text)}", hint)
    rows = [
        RawRow(card.place, [slug(card.name), card.name, card.qty, card.image, card.back]) for card in cards
    ]
    return Worksheet(file.place, [RawRow(file.place, _HEADER), *rows], has_keys=True)


def _is_a_face(name: str) -> bool:
    return name.lower().endswith((*PICTURES, ".pdf"))


def _in_order(name: str) -> list[str]:
    """So that 2 comes before 10, and a card keeps its place when its copies change."""
    return [part.zfill(12) for part in re.split("([0-9]+)", _named(name).name.casefold())] + [name]


def _report_others(listed: Sequence[str], within: PurePosixPath, report: Report) -> None:
    for name, count in Counter(
        name.split("/")[0] for name in listed if "/" in name and _is_a_face(name)
    ).items():
        message = f"this folder is left out, with its {count} picture{'s' * (count > 1)}"
        report.add(TABLE_DOUBT.at(Place(str(within / name)), message, "build it on its own, or move them up"))
    for name in (name for name in listed if "/" not in name and not _is_a_face(name)):
        code = TABLE_GUESS if PurePosixPath(name).suffix.lower() in _NOT_MEANT else TABLE_DOUBT
        hint = "if it is a card, export it as PNG, JPEG or PDF; if it is a table of cards, build that file"
        report.add(
            code.at(Place(str(within / name)), "this is no picture that pnp reads, and is left out", hint)
        )


def _named(image: str) -> _Face:
    """`3x Gull`, `Gull x3`, `Gull[face,3]` or `Gull[back]`."""
    name, qty, words = PurePosixPath(image).stem, "1", list[str]()
    if tagged := _TAGS.fullmatch(name):
        name, words = tagged[1], [word.strip() for word in tagged[2].lower().split(",")]
        qty = next(filter(str.isdigit, words), qty)
    if counted := _COPIES.fullmatch(name):
        name, qty = counted[2] or counted[3], counted[1] or counted[4]
    return _Face(image, _FRONT.sub("", name).strip(), Place(image), qty, "back" in words)


def _beside_back(face: _Face) -> list[str] | None:
    """The other words of its name, if that says that it may be a back."""
    words, headings = slug(face.name).split("_"), known_headings()
    if face.is_back:
        return words
    others = [word for word in words if not headings.means(word, "back")]
    return others if others != words else None


def _is_for_all(face: _Face) -> bool:
    words = _beside_back(face)
    return (
        words is not None
        and all(_NO_NAME.fullmatch(word) for word in filter(None, words))
        and not (face.is_back and face.name)
    )


def _pages(face: _Face, folder: Folder, named_at: Place, report: Report) -> Iterator[_Face]:
    """Pages that look the same are copies of one card."""
    if not face.image.lower().endswith(".pdf"):
        yield face
        return
    from pnp.read.images.pdfs import read_pages
    from pnp.read.images.rasters import bitmap_of

    first: dict[str, int] = {}
    pages = read_pages(folder.read_bytes(face.image, named_at), face.place)
    numbers = [first.setdefault(bitmap_of(page).digest, number) for number, page in enumerate(pages, 1)]
    fronts, backs = _sides(numbers)
    if backs:
        message = "every other page repeats, so those are taken for the cards' backs"
        report.add(TABLE_GUESS.at(face.place, message, "if they are cards, put them together in the file"))
    for (front, back), copies in Counter(zip(fronts, backs or [0] * len(fronts), strict=True)).items():
        yield face._replace(
            image=f"{face.image}#page={front}",
            name=face.name if len(first) == 1 else f"{face.name} {front}",
            place=face.place._replace(line=front),
            qty=str(copies * int(face.qty)),
            back=f"{face.image}#page={back}" if back else "",
        )


def _sides(pages: list[int]) -> tuple[list[int], list[int]]:
    """The fronts and the backs, if they alternate, as print shops ask."""
    for fronts, backs in (
        ((pages[::2], pages[1::2]), (pages[1::2], pages[::2])) if len(pages) % 2 == 0 else ()
    ):
        kinds, cards = len(set(backs)), len(set(fronts))
        if set(fronts).isdisjoint(backs) and (kinds == 1 < cards or 3 * kinds <= cards):
            return fronts, backs
    return pages, []


def _with_backs(faces: Sequence[_Face], report: Report) -> Iterator[_Face]:
    names = {slug(face.name) for face in faces if not face.is_back}
    own, shared, cards = dict[str, str](), "", []
    for face in faces:
        words = _beside_back(face)
        if words is not None and (name := "_".join(words)) and name in names and name not in own:
            own[name] = face.image
        elif _is_for_all(face) and not shared:
            shared = face.image
        else:
            cards.append(face)
            if words is not None:
                message = "this may be a back, but it has no card of its name, and is printed as a card"
                hint = "call it back for the whole deck, or as its front with [back] after the name"
                report.add(TABLE_DOUBT.at(face.place, message, hint))
    cards = [card._replace(back=card.back or own.get(slug(card.name), shared)) for card in cards]
    bare = [card for card in cards if not card.back]
    for card in bare if len(bare) < len(cards) else ():
        message = "this card has no back, unlike others, so it gets a plain one"
        report.add(TABLE_DOUBT.at(card.place, message, "add a picture called back, for all that have none"))
    yield from cards
