"""`pnp check` and `pnp build`, which with `load` are also the Python API."""

import os
import posixpath
from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path

from pnp.commands.versions import keep, manifests_named, most_usual
from pnp.compose.proof import Proof
from pnp.diagnostics.codes import BAD_MANIFEST
from pnp.diagnostics.findings import Fault, Finding, Place, quoted
from pnp.impose.kits import manifest_for
from pnp.impose.pages import Kit
from pnp.model.game import Game
from pnp.model.manifest import Manifest
from pnp.options import FORMATS, INDEX, Corrections, Names, Printing, Request, chosen, listed, locate, papers
from pnp.parallel import ALONE, Workers
from pnp.pipeline import Order, Progress, Result, run, silent
from pnp.read.game.game_file import read_game
from pnp.write.html.index import index_bytes
from pnp.write.manifest import manifest_bytes
from pnp.write.output.folders import Delivery, deliver_file, delivering

Named = Game | str | os.PathLike[str]


def load(game: Named, *, sheet: Names = (), quantity: str | None = None, size: str | None = None) -> Game:
    """Read a game folder, a spreadsheet or a bundled game. Faults in its files come out in `check`."""
    corrections = Corrections((sheet,) if isinstance(sheet, str) else tuple(sheet), quantity, size)
    found = game if isinstance(game, Game) else locate(game)
    corrections.check_for(found)
    return found if isinstance(found, Game) else read_game(found, corrections)


def check(
    game: Named,
    *,
    lang: Names | None = None,
    paper: Names = "a4",
    sheet: Names = (),
    quantity: str | None = None,
    size: str | None = None,
) -> Result:
    """Do all that `build` does, by default in each of the game's languages, short of writing."""
    loaded = load(game, sheet=sheet, quantity=quantity, size=size)
    return run(loaded, Order(listed(lang or loaded.languages), papers(paper)))


def build(
    game: Named,
    output: str | os.PathLike[str] = "build",
    *,
    lang: Names | None = None,
    paper: Names | None = None,
    format: Names = "pdf,html",
    backs: str | None = None,
    ink: str | None = None,
    gutter: float = 0,
    only: str | Sequence[str] = (),
    changed_since: str | os.PathLike[str] | None = None,
    back_offset: tuple[float, float] | None = None,
    draft: bool = False,
    players: int | None = None,
    where: str | None = None,
    cutter: str | None = None,
    corners: float = 0,
    cutter_marks: tuple[float, float] | None = None,
    sheet: Names = (),
    quantity: str | None = None,
    size: str | None = None,
) -> Result:
    """Check a game, then write its kits. With an error among the findings, nothing but a draft is written."""
    names = (only,) if isinstance(only, str) else tuple(only)
    choices = (lang, paper, format, backs, ink, gutter, names, changed_since, back_offset, draft, players)
    request = Request(Path(output), *choices, where, cutter, corners, cutter_marks)
    loaded = load(game, sheet=sheet, quantity=quantity, size=size)
    return with_index([build_kits(request, loaded)], request)[0]


def build_kits(request: Request, game: Game, workers: Workers = ALONE, progress: Progress = silent) -> Result:
    formats = chosen(request.format, FORMATS)
    try:
        order = _order(request, game)
    except Fault as fault:
        return Result(game.id, (fault.finding,), {})
    known = (language for language in order.languages if game.is_in(language))
    folders = [_folder(game, language, paper, order) for language in known for paper in order.papers]
    with delivering(request.output, folders) as delivery:
        stage = partial(_stage, delivery, order, formats)
        result = delivered(run(game, order, stage, workers, progress), delivery, request.draft)
    try:
        return replace(result, files=(*result.files, *keep(game, result.files, order.printing)))
    except Fault as fault:
        return replace(result, findings=(*result.findings, fault.finding))


def delivered(result: Result, delivery: Delivery, draft: bool = False) -> Result:
    """What has been staged appears, unless there is an error. A draft need only be complete."""
    try:
        ready = result.ok or (draft and delivery.is_staged)
        return replace(result, files=tuple(delivery.commit())) if ready else result
    except Fault as fault:
        return replace(result, findings=(*result.findings, fault.finding))


def _folder(game: Game, language: str, paper: str, order: Order) -> str:
    return f"{game.id}/{language}-{paper}{order.printing.suffix}"


def _stage(
    delivery: Delivery, order: Order, formats: list[str], _: Proof, kits: Sequence[Kit], workers: Workers
) -> list[Finding]:
    for kit in kits:
        with workers.aside(
            partial(_manifest, kit, order.before(kit.language, kit.paper), "pdf" in formats)
        ) as manifest:
            from pnp.write.kit_files import kit_files  # `check` needs no writer, and they are slow to import

            folder = _folder(kit.game, kit.language, kit.paper, order)
            kits_by_language = {
                name: posixpath.basename(_folder(kit.game, name, kit.paper, order))
                for name in order.languages
            }
            delivery.stage(folder, kit_files(kit, manifest, formats, kits_by_language))
    return []


def _manifest(kit: Kit, earlier: Manifest | None, with_pdf: bool) -> bytes:
    return manifest_bytes(kit, manifest_for(kit, earlier), kit.documents if with_pdf else ())


def with_index(results: Sequence[Result], request: Request) -> list[Result]:
    """Writes the page that shows the kits, if any was written. It counts as the last game's work."""
    *others, last = results
    if "html" not in chosen(request.format, FORMATS) or not any(result.files for result in results):
        return [*results]
    try:
        deliver_file(request.output / INDEX, partial(index_bytes, request.output))
    except Fault as fault:
        return [*others, replace(last, findings=(*last.findings, fault.finding))]
    return [*others, replace(last, files=(*last.files, request.output / INDEX))]


def _order(request: Request, game: Game) -> Order:
    """A reprint's languages, papers, ink and backs are the earlier kits', unless others are given."""
    earlier = _earlier(request, game) if request.changed_since else []
    languages = [one.language for one in earlier] or game.languages
    usual = next(
        (Printing(one.backs, one.ink, back_offset=one.back_offset, players=one.players) for one in earlier),
        None,
    )
    sizes = papers(([one.paper for one in earlier] or "a4") if request.paper is None else request.paper)
    return Order(listed(request.lang or languages), sizes, request.printing(usual), earlier)


def _earlier(request: Request, game: Game) -> list[Manifest]:
    found = manifests_named(str(request.changed_since), [request.output / game.id])
    if (other := found[0].game) != game.id:
        message = f"this is a kit of {quoted(other)}, not of {quoted(game.id)}"
        hint = f"if the game was renamed, write id: {other} in its game.yaml"
        raise BAD_MANIFEST.fault(Place(found[0].file), message, hint)
    return most_usual(found, request.ink, request.players)
