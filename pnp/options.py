"""The values that `build` and `check` accept, from Python and from the command line alike."""

import os
import re
from collections.abc import Collection, Sequence
from dataclasses import dataclass
from pathlib import Path

from pnp import bundled
from pnp.diagnostics.findings import quoted, suggest
from pnp.geometry.units import PAPERS, Size, paper_size, parse_size
from pnp.regexes import regex

Names = str | Sequence[str]

GAME_FILE = "game.yaml"
LEDGER = ".pnp-files"  # in each folder of output
FORMAT = 1  # of a game
READING = 2  # the latest way of reading tables
MANIFEST, MANIFEST_FORMAT = "manifest.json", 1
VERSIONS = "versions"  # the folder of the manifests that are kept, among a game's kits
INDEX = "index.html"
BACKS = ("duplex", "fold", "separate", "none")
INKS = ("colour", "low")
TARGETS = ("png", "svg", "pdf", "pdfx", "drivethru", "gamecrafter", "mpc", "tts", "vtt")
ORDERS = ("front-back", "back-front", "fronts-first")
CUTTERS = ("silhouette",)
WIDEST_GUTTER, FURTHEST_OFFSET = 30, 10
MOST_PLAYERS = 999
FORMATS = ("pdf", "svg", "html", "zip")
SMALLEST_PAPER, _LONGEST_PAPER = Size(203, 277), 5000  # what holds a page of the guide; and of a PDF
LANGUAGE = regex(r"[a-z]{2,3}(?:[-_][A-Za-z0-9]{2,8})*(?:@[a-z]{2,16})?")
PSEUDO = "pseudo"  # any game has it: every text that can be translated, lengthened and accented
LISTS = (".json", ".yaml", ".yml")
PICTURES = (".svg", ".png", ".jpg", ".jpeg", ".webp", ".gif", ".tif", ".tiff", ".bmp", ".avif")
RULEBOOKS = (".md", ".markdown")
_TABLES = (".csv", ".tsv", ".txt", ".xlsx", ".xlsm", ".xls", ".ods", *LISTS)
_OTHER_FILES = {
    **dict.fromkeys((".tmx", ".tmj", ".tsx"), "a Tiled map or tile set"),
    **dict.fromkeys((".doc", ".docx", ".odt", ".rtf"), "a word processor's file"),
    **dict.fromkeys(PICTURES, "a picture: give its folder, to print the pictures there as cards"),
    ".numbers": "an Apple Numbers file, which Numbers can export",
    ".gsheet": "a link to a Google sheet, whose address pnp new --from takes",
}


@dataclass(frozen=True)
class Printing:
    """The choices of a build that change what its sheets hold."""

    backs: str | None = None
    ink: str = "colour"
    gutter: float = 0
    back_offset: tuple[float, float] = (0, 0)
    only: tuple[str, ...] = ()
    reprint: bool = False
    draft: bool = False
    players: int | None = None
    where: str | None = None
    cutter: str | None = None
    corners: float = 0  # their radius, in the cut files
    cutter_marks: tuple[float, float] = (20, 0.3)  # the length and the thickness of their arms

    def __post_init__(self) -> None:
        _known(self.cutter or CUTTERS[0], CUTTERS)
        length, thickness = self.cutter_marks
        if not (0 <= self.corners <= 20 and 5 <= length <= 20 and 0.2 <= thickness <= 2):
            raise ValueError(
                "corners are up to 20 mm; a cutter's marks are 5 to 20 mm long, and 0.2 to 2 thick"
            )
        _known(self.backs or BACKS[0], BACKS)
        _known(self.ink, INKS)
        if not 0 <= self.gutter <= WIDEST_GUTTER:
            raise ValueError(f"a gutter is from 0 to {WIDEST_GUTTER} mm")
        if len(self.back_offset) != 2 or not all(abs(part) <= FURTHEST_OFFSET for part in self.back_offset):
            raise ValueError(f"a back offset is X,Y in mm, each from -{FURTHEST_OFFSET} to {FURTHEST_OFFSET}")
        if self.players is not None and self.players not in range(1, MOST_PLAYERS + 1):
            raise ValueError(f"players is a whole number from 1 to {MOST_PLAYERS}")
        if self.reprint and (self.only or self.where is not None):
            raise ValueError("a kit holds either only some pieces, or those changed since another")

    @property
    def partial(self) -> str | None:
        return "reprint" if self.reprint else "only" if self.only or self.where is not None else None

    @property
    def suffix(self) -> str:
        """Of its folder's name, and its files'."""
        words = (
            self.players and f"for-{self.players}",
            self.ink == "low" and "low-ink",
            self.partial,
            self.draft and "draft",
        )
        return "".join(f"-{word}" for word in words if word)


@dataclass(frozen=True)
class Corrections:
    """To how a table or finished cards with no game.yaml are read."""

    sheets: tuple[str, ...] = ()
    quantity: str | None = None
    size: str | None = None

    def __post_init__(self) -> None:
        try:
            parse_size("poker" if self.size is None else self.size)
        except ValueError as error:
            raise ValueError(f"{quoted(self.size)} is not {error}") from None

    def check_for(self, game: object) -> None:
        if self != NO_CORRECTIONS and not (
            isinstance(game, Path) and is_bare(game) and not is_rulebook(game)
        ):
            raise ValueError(
                "sheet, quantity and size are for a table or pictures; a game sets them in its game.yaml"
            )


NO_CORRECTIONS = Corrections()


@dataclass(frozen=True)
class Request:
    """The options of `build`, as they were given."""

    output: Path
    lang: Names | None = None
    paper: Names | None = None
    format: Names = "pdf,html"
    backs: str | None = None
    ink: str | None = None
    gutter: float = 0
    only: tuple[str, ...] = ()
    changed_since: str | os.PathLike[str] | None = None
    back_offset: tuple[float, float] | None = None
    draft: bool = False
    players: int | None = None
    where: str | None = None
    cutter: str | None = None
    corners: float = 0
    cutter_marks: tuple[float, float] | None = None

    def printing(self, usual: Printing | None = None) -> Printing:
        usual = usual or Printing()
        offset = usual.back_offset if self.back_offset is None else self.back_offset
        backs, ink = self.backs or usual.backs, self.ink or usual.ink
        players = usual.players if self.players is None else self.players
        if not self.cutter and (self.corners or self.cutter_marks):
            raise ValueError("corners and cutter marks are for a cutter, so choose one")
        more = (self.where, self.cutter, self.corners, self.cutter_marks or usual.cutter_marks)
        return Printing(
            backs, ink, self.gutter, offset, self.only, bool(self.changed_since), self.draft, players, *more
        )


def listed(names: Names) -> list[str]:
    """`"a,b"` or `["a", "b"]`, with each name once."""
    parts = names.split(",") if isinstance(names, str) else names
    return list(dict.fromkeys(name.strip() for name in parts))


def chosen(names: Names, known: Collection[str]) -> list[str]:
    return [_known(name, known) for name in listed([name.lower() for name in listed(names)]) or [""]]


def papers(names: Names) -> list[str]:
    """Each by its name, or as `220x300mm`."""
    return list(dict.fromkeys(_paper(name.lower()) for name in listed(names) or [""]))


def _paper(name: str) -> str:
    if not re.match(r"[0-9.]+\D*[x×]", name):
        return _known(name, PAPERS)
    size = Size(*(round(side, 1) for side in paper_size(name)))
    if size.width < SMALLEST_PAPER.width or not SMALLEST_PAPER.height <= size.height <= _LONGEST_PAPER:
        raise ValueError(f"a paper is from {SMALLEST_PAPER} to 5 m long, since no page is scaled to fit")
    return f"{size.width:g}x{size.height:g}mm"


def _known(name: str, known: Collection[str]) -> str:
    if name not in known:
        raise ValueError(f"{quoted(name)} is not known; {suggest(name, known)}")
    return name


def is_bare(game: Path) -> bool:
    """Whether a located game has no game.yaml."""
    return game.name != GAME_FILE and not os.path.isfile(game / GAME_FILE)  # noqa: PTH113


def is_finished_deck(game: Path) -> bool:
    return is_bare(game) and (game.is_dir() or game.suffix.lower() == ".pdf")


def is_rulebook(game: Path) -> bool:
    return game.is_file() and game.suffix.lower() in RULEBOOKS


def locate(game: str | os.PathLike[str]) -> Path:
    """A game's folder or file. One on disk comes before a bundled game of its name, and pictures after it."""
    path, games = Path(game), bundled.games()
    is_file = os.path.isfile  # unlike Path's, it never raises
    readable = path.suffix.lower() in (*_TABLES, *RULEBOOKS, ".pdf") or path.name == GAME_FILE
    if is_file(path / GAME_FILE) or (readable and is_file(path)):
        return path
    if isinstance(game, str) and game in games:
        return games[game]
    if is_file(path):
        kind = _OTHER_FILES.get(path.suffix.lower(), "a kind of file that pnp does not read")
        raise FileNotFoundError(f"{quoted(game)} is {kind}; give a table as CSV, XLSX, ODS, JSON or YAML")
    if game and _has_pictures(path):
        return path
    kinds = f"a folder with a {GAME_FILE} or with cards' pictures, a spreadsheet, a PDF, a Markdown file"
    hint = suggest(str(game), games, f"give {kinds}, or one of: {', '.join(games)}")
    raise FileNotFoundError(f"{quoted(game)} is not a game; {hint}")


def _has_pictures(folder: Path) -> bool:
    try:
        return any(
            file.name[0] != "." and file.suffix.lower() in (*PICTURES, ".pdf") for file in folder.iterdir()
        )
    except (OSError, ValueError):
        return False
