"""Keeps one game drawn as its files change. What is on screen is drawn first, and the referee runs last."""

import threading
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from pnp import kit
from pnp.compose.books import rulebook
from pnp.compose.studio import Studio
from pnp.findings import Finding, Report, Severity
from pnp.model.game import Game
from pnp.options import is_table
from pnp.preview.views import RULES, Piece, Section, component_section, described, rules_section
from pnp.read.folder import Folder
from pnp.read.game import read_game
from pnp.read.picture_names import PICTURES
from pnp.referee import Proof, accepting, judge
from pnp.scene import Scene

_POLL = 0.15  # seconds between looks at the files
_MOST_FINDINGS = 500


class _Overtaken(Exception):
    """A file has changed, or another language is wanted."""


class _Interruptible(Report):
    """Every stage catches its faults in small steps, so each step can be the last."""

    def __init__(self, findings: Sequence[Finding], overtaken: threading.Event) -> None:
        super().__init__(findings)
        self._overtaken = overtaken

    def catching(self) -> Report:
        if self._overtaken.is_set():
            raise _Overtaken
        return self


@dataclass
class _Edition:
    """The game in one language, as last drawn."""

    sections: dict[str, Section] = field(default_factory=dict)
    findings: Sequence[Finding] = ()
    state: dict[str, Any] = field(default_factory=dict)
    pictures: dict[str, tuple[Piece, int]] = field(default_factory=dict)
    current: bool = False


class LiveGame:
    def __init__(self, path: Path) -> None:
        self._path = path
        self._lone = is_table(path)
        self._folder = Folder.of(path)
        self._editions: dict[
            str, _Edition
        ] = {}  # by language, or "" for the game's own; the latest wanted last
        self.in_view = ""  # a section's id
        self._version = 0
        self._published = threading.Condition()
        self._overtaken = threading.Event()
        self._closed = threading.Event()
        self._threads = [threading.Thread(target=job, daemon=True) for job in (self._watch, self._work)]
        self._stamps = self._stamped()
        for thread in self._threads:
            thread.start()

    def close(self) -> None:
        self._closed.set()
        self._overtaken.set()
        with self._published:
            self._published.notify_all()
        for thread in self._threads:
            thread.join()

    def state(self, language: str, after: int, patience: float) -> dict[str, Any] | None:
        """Waits for a state later than `after`."""
        with self._published:
            edition = self._editions[language] = self._editions.pop(language, _Edition())
            if not edition.state:
                self._overtaken.set()

            def ready() -> bool:
                return self._closed.is_set() or edition.state.get("version", after) != after

            return (edition.state or None) if self._published.wait_for(ready, patience) else None

    def picture(self, name: str) -> Scene | None:
        found = (edition.pictures.get(name) for edition in list(self._editions.values()))
        return next((piece.picture(side) for piece, side in filter(None, found)), None)

    def _stamped(self) -> dict[str, tuple[int, int]]:
        folder, stamps = self._folder, {}
        for name in folder.files():
            if not self._lone or name == self._path.name or name.lower().endswith(PICTURES):
                with suppress(OSError):
                    status = (folder.root / name).stat()
                    stamps[name] = (status.st_mtime_ns, status.st_size)
        return stamps

    def _watch(self) -> None:
        while not self._closed.wait(_POLL):
            if (stamps := self._stamped()) != self._stamps:
                self._stamps = stamps
                with self._published:
                    for edition in self._editions.values():
                        edition.current = False
                    self._overtaken.set()

    def _work(self) -> None:
        while self._overtaken.wait() and not self._closed.is_set():
            with self._published:
                self._overtaken.clear()
                waiting = [entry for entry in reversed(self._editions.items()) if not entry[1].current]
            with suppress(_Overtaken):
                for language, edition in waiting:
                    game = read_game(self._path)
                    self._draw(game, language if language in game.languages else game.language, edition)

    def _draw(self, game: Game, language: str, edition: _Edition) -> None:
        report = _Interruptible(game.findings, self._overtaken)
        if report.errors and edition.sections:  # a row or a layout is missing, so any picture could be wrong
            edition.sections = {name: section.out_of_date() for name, section in edition.sections.items()}
            self._publish(game, language, edition, report, done=True)
            return
        judge(game, report)
        with report.catching():
            if game.whole and not report.over_limit:
                studio = Studio(game, language, report)
                kit.examine(Proof(studio, self._sections(studio, edition)), kit.Order([language]))
        self._publish(game, language, edition, report, done=True)

    def _sections(self, studio: Studio, edition: _Edition) -> list[Scene]:
        """Publishes each as it is drawn, and gives the rulebook's pages."""
        game, pages = studio.game, list[Scene]()
        parts = {part.id: part for part in sorted(game.components, key=lambda part: bool(part.board))}
        names = [*parts, *([RULES] if game.rules else [])]
        edition.sections = {name: edition.sections.get(name) or Section(name, "", "") for name in names}
        for name in sorted(names, key=lambda name: name != self.in_view):
            earlier, before = edition.sections[name], studio.report.errors
            if name != RULES:
                edition.sections[name] = component_section(parts[name], studio).keeping(earlier)
            else:
                pages = rulebook(studio)
                spoilt = studio.report.errors > before and earlier.pieces
                edition.sections[name] = (
                    earlier.out_of_date() if spoilt else rules_section(pages, studio.lettering.say("Rules"))
                )
            self._publish(game, studio.language, edition, studio.report, done=False)
        return pages

    def _publish(self, game: Game, language: str, edition: _Edition, report: Report, done: bool) -> None:
        found = list(accepting(report, game.accepted))
        found = [finding for finding in found if done or finding.code != "unused-acceptance"]
        edition.findings = sorted(found, key=lambda finding: list(Severity).index(finding.severity))
        sections = list(edition.sections.values())
        state = described(game, sections, edition.findings[:_MOST_FINDINGS])
        pieces = (piece for section in sections for piece in section.pieces)
        edition.pictures = {
            piece.name_of(side): (piece, side) for piece in pieces for side in range(len(piece.sides))
        }
        with self._published:
            self._version += 1
            edition.current = done and not self._overtaken.is_set()
            edition.state = state | {
                "version": self._version,
                "title": game.title.text,
                "language": language,
                "languages": game.languages,
                "done": done,
            }
            self._published.notify_all()
