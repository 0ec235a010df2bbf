"""The stages in order: read, compose, impose, referee, write."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import partial
from importlib import import_module
from pathlib import Path
from typing import NamedTuple

from pnp.compose.edition import edition_of
from pnp.compose.extras.draft import marked
from pnp.compose.proof import Proof, compose
from pnp.diagnostics.codes import UNKNOWN_LANGUAGE, is_over_limit
from pnp.diagnostics.findings import Fault, Finding, Report, errors_in, has_errors, quoted
from pnp.impose.kits import impose
from pnp.impose.pages import Kit
from pnp.model.game import Game
from pnp.model.manifest import Manifest
from pnp.options import Printing
from pnp.parallel import ALONE, Workers
from pnp.read.rules import read_guide
from pnp.referee import (
    Legibility,
    Translation,
    UsedArt,
    accepting,
    blamed,
    judge,
    with_errors_elsewhere_as_warnings,
)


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
        return not has_errors(self.findings)


class Order(NamedTuple):
    """Which kits of a game are wanted. With no paper, its faces are drawn and judged but not imposed."""

    languages: Sequence[str]
    papers: Sequence[str] = ("a4",)
    printing: Printing = Printing()
    earlier: Sequence[Manifest] = ()  # of the kits that a reprint is for

    def before(self, language: str, paper: str) -> Manifest | None:
        """The most alike of those."""
        return max(self.earlier, key=lambda one: (one.language == language, one.paper == paper), default=None)


Writer = Callable[[Proof, Sequence[Kit], Workers], Iterable[Finding]]  # for each language that may be printed
Progress = Callable[[str], object]


class _Outcome(NamedTuple):
    findings: list[Finding]
    art: frozenset[str]
    printed: Mapping[str, int]


def silent(_step: str) -> None:
    pass


def run(
    game: Game,
    order: Order,
    write: Writer | None = None,
    workers: Workers = ALONE,
    progress: Progress = silent,
) -> Result:
    findings = [*game.findings, *judge(game), *_unknown_languages(game, order)]
    can_be_drawn = game.whole and not is_over_limit(findings)
    languages = [name for name in order.languages if game.is_in(name) and can_be_drawn]
    progress(f"drawing {', '.join(languages)}")
    each = (workers, progress) if len(languages) == 1 else (ALONE, silent)  # several share the workers
    outcomes = list(workers.map(partial(_one_language, game, order, findings, write, *each), languages))
    findings = [finding for outcome in outcomes for finding in outcome.findings] or findings
    if {*languages} == {*game.languages} and order.printing.ink != "low" and not has_errors(findings):
        findings += judge(UsedArt(game, frozenset[str]().union(*(outcome.art for outcome in outcomes))))
    return Result(game.id, tuple(accepting(findings, game.accepted)), outcomes[0].printed if outcomes else {})


def _one_language(
    game: Game,
    order: Order,
    known: Sequence[Finding],
    write: Writer | None,
    workers: Workers,
    progress: Progress,
    language: str,
) -> _Outcome:
    printing, written = order.printing, Report()
    edition = edition_of(game, language, low_ink=printing.ink == "low")
    proof = compose(edition, known, workers._replace(chores=partial(_load, game, order, bool(write))))

    def staged(kits: Sequence[Kit]) -> None:
        progress(f"writing {language}-{','.join(order.papers)}")
        with written.catching():
            written.extend(write(proof, kits, workers) if write else ())

    # Nothing staged appears after an error. So while another core judges the faces, this one may write.
    early = bool(write) and workers.most > 1 and not (printing.draft or printing.partial == "only")
    kits, findings = examine(proof, order, workers, staged if early else None)
    is_draft = printing.draft and has_errors(findings) and not is_over_limit(findings)
    if is_draft:
        proof = _draft(proof, findings, workers)
        kits = _imposed(proof, order)[0] if not is_over_limit(proof.findings) else []
    if write and not early and (kits if is_draft else not has_errors(findings)):
        staged(kits)
    findings += written if is_draft or not has_errors(findings) else ()
    return _Outcome(list(dict.fromkeys(findings)), proof.files, kits[0].printed if kits else {})


def _load(game: Game, order: Order, will_write: bool) -> None:
    """What the later stages are slow to load."""
    if order.papers:
        read_guide(game.theme)
    if will_write:
        import_module("pnp.write.pdf")


def examine(
    proof: Proof, order: Order, workers: Workers = ALONE, meanwhile: Callable[[list[Kit]], None] | None = None
) -> tuple[list[Kit], Report]:
    """One language's kits, and all that is found in them and in its proof."""
    if is_over_limit(findings := Report(proof.findings)):
        return [], findings
    with workers.aside(lambda: judge(proof) + judge(Legibility(proof))) as judged:
        kits, found = _imposed(proof, order)
        if meanwhile and not has_errors([*findings, *found]):
            meanwhile(kits)
        findings += found + judged()
    texts = [*proof.texts, *(text for kit in kits for text in kit.texts)]
    whole = bool(kits) and not (has_errors(findings) or proof.edition.low_ink or order.printing.suffix)
    findings += judge(Translation(proof.edition.translator, texts, whole))
    for language, some in proof.foreign.items():
        findings += judge(Translation(proof.edition.in_language(language).translator, some, False, False))
    if kits and order.printing.partial == "only":
        findings = Report(with_errors_elsewhere_as_warnings(findings, kits[0]))
    for kit in kits if not has_errors(findings) else ():  # after an error, sheets are bound to be short
        findings += judge(kit)
    return kits, findings


def _draft(proof: Proof, findings: Sequence[Finding], workers: Workers) -> Proof:
    """Drawn again, as well as it can be, with each spoilt face marked and the errors for its guide."""
    spoilt = {face for blame in blamed(proof, findings).values() for face in blame.pieces}
    draft = compose(proof.edition.as_draft(), (), workers)
    if is_over_limit(draft.findings):
        return draft
    return replace(marked(draft, spoilt), findings=errors_in(findings))


def _imposed(proof: Proof, order: Order) -> tuple[list[Kit], list[Finding]]:
    try:
        kits = [
            impose(proof, paper, order.printing, order.before(proof.edition.language, paper))
            for paper in order.papers
        ]
    except Fault as fault:
        return [], [fault.finding]
    return kits, [finding for kit in kits for finding in kit.findings]


def _unknown_languages(game: Game, order: Order) -> Iterator[Finding]:
    for language in (name for name in order.languages if game.whole and not game.is_in(name)):
        hint = f"choose from {', '.join(game.languages)}, or add or mend locales/{language}.po"
        yield UNKNOWN_LANGUAGE.at(game.title.place, f"{game.id} is not in {quoted(language)}", hint)
