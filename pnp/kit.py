"""The pipeline: read, compose, impose, referee, write."""

import os
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

from pnp.compose.books import rulebook
from pnp.compose.studio import Studio
from pnp.findings import UNKNOWN_LANGUAGE, Finding, Report, Severity, quoted
from pnp.impose.kits import impose
from pnp.impose.pages import Kit
from pnp.model.game import Backs, Game
from pnp.options import FORMATS, Names, Printing, chosen, listed, locate
from pnp.read.game import read_game
from pnp.referee import Proof, Proofs, Translation, accepting, judge
from pnp.scene import Scene
from pnp.units import PAPERS
from pnp.write.delivery import delivering
from pnp.write.files import kit_files, kit_folder
from pnp.write.index import INDEX, index_bytes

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


def load(game: Named) -> Game:
    """Read a game folder, a spreadsheet or a bundled game. Faults in its files come out in `check`."""
    return game if isinstance(game, Game) else read_game(locate(game))


def check(game: Named, *, paper: Names = "a4") -> Result:
    """Do all that `build` does, in each of the game's languages, short of writing."""
    loaded = load(game)
    kits, report = _kits(loaded, loaded.languages, chosen(paper, PAPERS), None, lambda _: None)
    return Result(loaded.id, tuple(report), kits[0].printed if kits else {})


def build(
    game: Named,
    output: str | os.PathLike[str] = "build",
    *,
    lang: Names | None = None,
    paper: Names = "a4",
    format: Names = "pdf,html",
    backs: str | None = None,
    progress: Progress = lambda _: None,
) -> Result:
    """Check a game, then write its kits. With an error among the findings, nothing is written."""
    papers, formats, mode = chosen(paper, PAPERS), chosen(format, FORMATS), Backs(backs) if backs else None
    loaded = load(game)
    kits, report = _kits(loaded, listed(lang) if lang else loaded.languages, papers, mode, progress)
    files: list[Path] = []
    if not report.errors:
        with report.catching():
            files += _write(kits, Path(output), formats, progress)
            files += _write_index(Path(output)) if "html" in formats else []
    return Result(loaded.id, tuple(report), kits[0].printed if kits else {}, tuple(files))


def _kits(
    game: Game, languages: Sequence[str], papers: Sequence[str], backs: Backs | None, progress: Progress
) -> tuple[list[Kit], Report]:
    report, proofs, kits = Report(game.findings), [], []
    judge(game, report)
    for language in _known(game, languages, report) if game.whole and not report.over_limit else ():
        with report.catching():
            progress(f"drawing {language}")
            studio = Studio(game, language, report)
            proofs.append(Proof(studio, rulebook(studio)))
            kits += examine(studio, proofs[-1].rules, papers, Printing(backs))
    if len(proofs) == len(game.languages):
        judge(Proofs(game, proofs), report)
    return kits, Report(accepting(report, game.accepted))


def examine(studio: Studio, rules: Sequence[Scene], papers: Sequence[str], printing: Printing) -> list[Kit]:
    """One language's kits, once the referee has seen them."""
    report = studio.report
    kits = [
        impose(studio, rules, paper, Backs(printing.backs) if printing.backs else None) for paper in papers
    ]
    judge(Proof(studio, rules), report)
    judge(Translation(studio.lettering.translate, whole=not report.errors), report)
    for kit in kits if not report.errors else ():  # after an error, sheets are bound to be short
        judge(kit, report)
    return kits


def _write(kits: Sequence[Kit], output: Path, formats: Sequence[str], progress: Progress) -> list[Path]:
    files = []
    with delivering(output) as delivery:
        for kit in kits:
            progress(f"writing {kit.language}-{kit.paper}")
            files += delivery.add(kit_folder(kit), kit_files(kit, formats))
    return files


def _write_index(output: Path) -> list[Path]:
    with delivering(output) as delivery:
        return delivery.add("", [(INDEX, index_bytes(output))])


def _known(game: Game, languages: Sequence[str], report: Report) -> Iterator[str]:
    for language in languages:
        if language in game.languages:
            yield language
        else:
            hint = f"choose from {', '.join(game.languages)}, or add or mend locales/{language}.po"
            report.add(UNKNOWN_LANGUAGE.at(game.title.place, f"{game.id} is not in {quoted(language)}", hint))
