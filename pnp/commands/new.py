"""`pnp new`: a folder to edit, from the starter game, another game, or a spreadsheet."""

import json
import os
import re
from collections.abc import Mapping
from pathlib import Path, PurePosixPath
from tempfile import TemporaryDirectory

import yaml

from pnp import bundled
from pnp.commands.schema import schema
from pnp.compose.edition import edition_of
from pnp.compose.proof import compose
from pnp.diagnostics.findings import Finding, Place, Report, Severity, has_errors
from pnp.model.game import Game
from pnp.model.source import Source
from pnp.options import GAME_FILE, NO_CORRECTIONS, Corrections, is_bare, is_finished_deck, is_rulebook
from pnp.read.folder import Folder
from pnp.read.game.bare import described
from pnp.read.game.game_file import read_game
from pnp.read.game.lone_table import settled_game
from pnp.read.tables.google_sheets import download_address
from pnp.write.output.files import create_files, replace_file

_SCHEMA = "pnp.schema.json"
_MODELINE = f"# yaml-language-server: $schema={_SCHEMA}\n"
_NOT_CONTENT = ("build/", "export/", "__pycache__/")


def new_game(
    folder: Path, origin: Path | str | None, corrections: Corrections, in_spite_of_errors: bool = False
) -> tuple[list[Path], list[Finding]]:
    """The files written, and what was found in the spreadsheet. After an error, there are no files.

    A string is the address of a Google sheet. The workbench takes a table in spite of errors in its rows,
    since that is where they can be mended.
    """
    report, files = Report(), []
    with report.catching():
        if isinstance(origin, str):
            content = _from_address(origin, folder, corrections, report)
        elif origin and is_rulebook(origin):
            content = _from_rules(origin, report)
        elif origin and is_finished_deck(origin):
            content = _from_pictures(origin, corrections, report)
        elif origin and is_bare(origin):
            content = _from_table(origin, corrections, report)
        else:
            content = _copied(origin or bundled.TEMPLATES / "starter", folder)
        if content and (in_spite_of_errors or not has_errors(report)):
            described = content[GAME_FILE].startswith(_MODELINE.encode())
            editors = {_SCHEMA: json.dumps(schema(), indent=1).encode() + b"\n"} if described else {}
            files = create_files(folder, {**content, **editors})
    return files, list(dict.fromkeys(report))


def _copied(origin: Path, target: Path) -> dict[str, bytes]:
    source = Folder.of(origin)
    names = (name for name in source.files() if not name.startswith(_NOT_CONTENT))
    return {
        name: source.read_bytes(name, Place(name))
        for name in names
        if not source.path(name).is_relative_to(target.resolve()) or target.resolve() == source.root.resolve()
    }


def _from_address(address: str, target: Path, corrections: Corrections, report: Report) -> dict[str, bytes]:
    """The game takes the sheet's name, or else its folder's."""
    from pnp.commands.download import download

    place = Place("--from")
    content, name = download(download_address(Source(address, place), Source("cards.xlsx", place)), place)
    words = re.findall(r"[^\W_]+", name.removesuffix(".xlsx") or target.resolve().name)
    stem = " ".join(words)[:60].strip() or "cards"
    with TemporaryDirectory() as scratch:
        replace_file(table := Path(scratch, f"{stem}.xlsx"), content)
        return _from_table(table, corrections, report, address)


def _from_table(table: Path, corrections: Corrections, report: Report, address: str = "") -> dict[str, bytes]:
    """The table, the pictures that it names, and a game.yaml that settles how it is read."""
    game, source = read_game(table, corrections), Folder(table.parent)
    report.add(*game.findings)
    if not (game.whole and all(part.items for part in game.components)):
        return {}
    pictures = {name for language in game.languages for name in _pictures(game, language)}
    names = (table.name, *sorted(pictures - game.pasted.keys()))
    settled = settled_game(table, corrections, game)
    for component in settled["components"].values():
        component["items"] |= {"from": address} if address else {}
    warnings = [finding for finding in game.findings if finding.severity is Severity.WARNING]
    copies = {name: source.read_bytes(name, Place(name)) for name in names}
    return {GAME_FILE: _yaml(settled, warnings).encode(), **copies}


def _from_pictures(origin: Path, corrections: Corrections, report: Report) -> dict[str, bytes]:
    """They go in a folder of their own."""
    game, source = read_game(origin, corrections), Folder.of(origin)
    report.add(*game.findings)
    if has_errors(report):
        return {}
    settled, (deck,) = described(origin, corrections, Report()), game.components
    entry, (width, height) = settled["components"][deck.id], deck.size or (0, 0)
    entry["items"]["file"] = str(PurePosixPath("cards", entry["items"]["file"]))
    entry.setdefault("size", f"{width:g}x{height:g}mm")
    copies = {
        f"cards/{name}": source.read_bytes(name, Place(name)) for name in _pictures(game, game.language)
    }
    return {GAME_FILE: _yaml(settled, []).encode(), **copies}


def _from_rules(origin: Path, report: Report) -> dict[str, bytes]:
    """It keeps its place among its pictures, which may be above it."""
    game, source = read_game(origin), Folder.of(origin)
    report.add(*game.findings)
    if has_errors(report):
        return {}
    names = (origin.name, *sorted(_pictures(game, game.language)))
    paths = {name: Path(os.path.normpath(source.root.resolve() / name)) for name in names}
    top = os.path.commonpath([path.parent for path in paths.values()])
    settled = described(origin, NO_CORRECTIONS, Report())
    settled["rules"]["file"] = paths[origin.name].relative_to(top).as_posix()
    copies = {paths[name].relative_to(top).as_posix(): source.read_bytes(name, Place(name)) for name in names}
    return {GAME_FILE: _yaml(settled, []).encode(), **copies}


def _pictures(game: Game, language: str) -> set[str]:
    return set(compose(edition_of(game, language)).files)


def _yaml(game: Mapping[str, object], warnings: list[Finding]) -> str:
    comments = ["Under items: is how the table was read. Change whatever is wrong."] * ("components" in game)
    comments += [" ".join(f"Row {one.line}: {one.message}.".split()) for one in warnings[:20]]
    text = yaml.safe_dump(dict(game), sort_keys=False, allow_unicode=True, width=10_000)
    return _MODELINE + "".join(f"# {comment}\n" for comment in comments) + text
