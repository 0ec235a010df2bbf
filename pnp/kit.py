"""The pipeline: read, compose, impose, referee, write."""

import os
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path

from pnp.compose.books import rulebook
from pnp.compose.studio import Studio
from pnp.findings import BAD_MANIFEST, UNKNOWN_LANGUAGE, Fault, Finding, Place, Report, Severity, quoted
from pnp.impose.kits import impose
from pnp.impose.pages import Kit
from pnp.model.game import Game
from pnp.model.records import Record
from pnp.options import FORMATS, INDEX, Names, Printing, Request, chosen, listed, locate
from pnp.read.game import read_game
from pnp.read.manifests import read_record
from pnp.referee import Legibility, Proof, Proofs, Translation, accepting, judge
from pnp.units import PAPERS
from pnp.write.delivery import deliver_file, delivering, stage
from pnp.write.files import kit_files, kit_folder
from pnp.write.index import index_bytes

Named = Game | str | os.PathLike[str]
Progress = Callable[[str], object]


@dataclass(frozen=True)
class Result:
    """What `check` or `build` found, and the files that `build` wrote."""

    game: str
    findings: tuple[Finding, ...]
    printed: Mapping[str, int]  # how many of each component the sheets hold
    files: tuple[Path, ...] = ()

    @property
    def ok(self) -> bool:
        """Whether no finding is an error."""
        return all(finding.severity is not Severity.ERROR for finding in self.findings)


@dataclass(frozen=True)
class Order:
    """Which kits of a game are wanted."""

    languages: Sequence[str]
    papers: Sequence[str] = ("a4",)
    printing: Printing = field(default_factory=Printing)
    earlier: Record | None = None


def load(game: Named) -> Game:
    """Read a game folder, a spreadsheet or a bundled game. Faults in its files come out in `check`."""
    return game if isinstance(game, Game) else read_game(locate(game))


def check(game: Named, *, paper: Names = "a4") -> Result:
    """Do all that `build` does, in each of the game's languages, short of writing."""
    loaded = load(game)
    _, kits, report = prepare(loaded, Order(loaded.languages, chosen(paper, PAPERS)))
    return Result(loaded.id, tuple(report), kits[0].printed if kits else {})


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
) -> Result:
    """Check a game, then write its kits. With an error among the findings, nothing is written."""
    names = (only,) if isinstance(only, str) else tuple(only)
    request = Request(
        Path(output), lang, paper, format, backs, ink, gutter, names, changed_since, back_offset
    )
    return with_index([build_kits(request, game)], request)[0]


def build_kits(request: Request, game: Named, progress: Progress = lambda _: None) -> Result:
    formats, loaded, report = chosen(request.format, FORMATS), load(game), Report()
    printed: Mapping[str, int] = {}
    with report.catching():
        _, kits, found = prepare(loaded, _order(request, loaded), progress)
        report.add(*found)
        printed = kits[0].printed if kits else {}
        with delivering(request.output) as batch:
            for kit in kits if not report.errors else ():
                progress(f"writing {kit.language}-{kit.paper}")
                batch.append(stage(request.output / kit_folder(kit), kit_files(kit, formats)))
        return Result(
            loaded.id, tuple(report), printed, tuple(path for staged in batch for path in staged.files)
        )
    return Result(loaded.id, tuple(report), printed)


def with_index(results: Sequence[Result], request: Request) -> list[Result]:
    """Writes the page that shows the kits, if any was written. It counts as the last game's work."""
    *others, last = results
    if "html" not in chosen(request.format, FORMATS) or not any(result.files for result in results):
        return [*results]
    try:
        deliver_file(request.output / INDEX, index_bytes(request.output))
    except Fault as fault:
        return [*others, replace(last, findings=(*last.findings, fault.finding))]
    return [*others, replace(last, files=(*last.files, request.output / INDEX))]


def _order(request: Request, game: Game) -> Order:
    """A reprint's language, paper, ink and backs are the earlier kit's, unless others are given."""
    earlier = _earlier(Path(request.changed_since), game) if request.changed_since else None
    languages, paper = ([earlier.language], earlier.paper) if earlier else (game.languages, "a4")
    usual = Printing(earlier.backs, earlier.ink, back_offset=earlier.back_offset) if earlier else None
    return Order(
        listed(request.lang or languages),
        chosen(paper if request.paper is None else request.paper, PAPERS),
        request.printing(usual),
        earlier,
    )


def prepare(
    game: Game, order: Order, progress: Progress = lambda _: None
) -> tuple[list[Proof], list[Kit], Report]:
    report, proofs, kits = Report(game.findings), [], []
    judge(game, report)
    for language in _known(game, order.languages, report) if game.whole and not report.over_limit else ():
        with report.catching():
            progress(f"drawing {language}")
            studio = Studio(game, language, report, low_ink=order.printing.ink == "low")
            proofs.append(Proof(studio, rulebook(studio)))
            kits += examine(proofs[-1], order)
    if len(proofs) == len(game.languages):
        judge(Proofs(game, proofs), report)
    return proofs, kits, Report(accepting(report, game.accepted))


def examine(proof: Proof, order: Order) -> list[Kit]:
    """One language's kits, once the referee has seen them."""
    studio, report = proof.studio, proof.studio.report
    kits = [impose(studio, proof.rules, paper, order.printing, order.earlier) for paper in order.papers]
    judge(proof, report)
    judge(Legibility(proof), report)
    judge(Translation(studio.lettering.translate, whole=not (report.errors or studio.low_ink)), report)
    for kit in kits if not report.errors else ():  # after an error, sheets are bound to be short
        judge(kit, report)
    return kits


def _earlier(manifest: Path, game: Game) -> Record:
    if (record := read_record(manifest)).game != game.id:
        message = f"this is a kit of {quoted(record.game)}, not of {quoted(game.id)}"
        hint = f"if the game was renamed, write id: {record.game} in its game.yaml"
        raise BAD_MANIFEST.fault(Place(str(manifest)), message, hint)
    return record


def _known(game: Game, languages: Sequence[str], report: Report) -> Iterator[str]:
    for language in languages:
        if language in game.languages:
            yield language
        else:
            hint = f"choose from {', '.join(game.languages)}, or add or mend locales/{language}.po"
            report.add(UNKNOWN_LANGUAGE.at(game.title.place, f"{game.id} is not in {quoted(language)}", hint))
