"""Keeps one game drawn as its files change. What is on screen is drawn first, and the referee runs last."""

import threading
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from pnp.commands.preview.views import RULES, Section, Shown, component_section, described, rules_section
from pnp.compose.drawing import Face
from pnp.compose.edition import Edition, edition_of
from pnp.compose.proof import compose
from pnp.diagnostics.codes import is_over_limit
from pnp.diagnostics.findings import Finding, Report, Severity, has_errors
from pnp.model.game import Game
from pnp.options import NO_CORRECTIONS, PICTURES, Corrections, is_bare
from pnp.pipeline import Order, examine
from pnp.read.folder import Folder
from pnp.read.game.game_file import read_game
from pnp.referee import accepting, judge
from pnp.scene import Scene

_DRAWN_FROM = (*PICTURES, ".pdf")
_MOST_SAVES = 100  # then all is drawn afresh, so that what old saves left behind is freed
_POLL = 0.05  # seconds between looks at the files
_MOST_FINDINGS = 500


class _Overtaken(Exception):
    """A file has changed, or another language is wanted."""


@dataclass
class _Language:
    """The game in one language, as last drawn."""

    sections: dict[str, Section] = field(default_factory=dict)
    edition: Edition | None = None
    picture_stamps: object = None  # of the files that it was drawn from
    saves: int = 0
    state: dict[str, Any] = field(default_factory=dict)
    pictures: dict[str, tuple[Shown, int]] = field(default_factory=dict)
    current: bool = False


class LiveGame:
    def __init__(self, path: Path, corrections: Corrections = NO_CORRECTIONS) -> None:
        self._path = path
        self._corrections = corrections
        self._lone = is_bare(path)
        self._folder = Folder.of(path)
        # By language, or "" for the game's own. The one that was wanted latest is last.
        self._languages: dict[str, _Language] = {}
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
            shown = self._languages[language] = self._languages.pop(language, _Language())
            if not shown.state:
                self._overtaken.set()

            def ready() -> bool:
                return self._closed.is_set() or shown.state.get("version", after) != after

            return (shown.state or None) if self._published.wait_for(ready, patience) else None

    def picture(self, name: str) -> Scene | None:
        found = (shown.pictures.get(name) for shown in list(self._languages.values()))
        return next((piece.picture(side) for piece, side in filter(None, found)), None)

    def _stamped(self) -> dict[str, tuple[int, int]]:
        folder, stamps = self._folder, {}
        for name in folder.files():
            if not self._lone or name == self._path.name or name.lower().endswith(_DRAWN_FROM):
                with suppress(OSError):
                    status = (folder.root / name).stat()
                    stamps[name] = (status.st_mtime_ns, status.st_size)
        return stamps

    def _watch(self) -> None:
        while not self._closed.wait(_POLL):
            if (stamps := self._stamped()) != self._stamps:
                self._stamps = stamps
                with self._published:
                    for shown in self._languages.values():
                        shown.current = False
                    self._overtaken.set()

    def _work(self) -> None:
        while self._overtaken.wait() and not self._closed.is_set():
            with self._published:
                self._overtaken.clear()
                waiting = [entry for entry in reversed(self._languages.items()) if not entry[1].current]
            with suppress(_Overtaken):
                for language, shown in waiting:
                    game = read_game(self._path, self._corrections)
                    self._draw(game, language if language in game.languages else game.language, shown)

    def _draw(self, game: Game, language: str, shown: _Language) -> None:
        findings = Report(game.findings)
        if has_errors(findings) and shown.sections:  # with a row or a layout missing, any could be wrong
            shown.sections = {name: section.out_of_date() for name, section in shown.sections.items()}
        else:
            findings += judge(game)
            if game.whole and not is_over_limit(findings):
                findings = self._examined(self._edition(game, language, shown), shown, findings)
        self._publish(game, language, shown, findings, done=True)

    def _edition(self, game: Game, language: str, shown: _Language) -> Edition:
        """It keeps each face that the last save drew, and this one has not changed."""
        pictures = {name: stamp for name, stamp in self._stamps.items() if name.lower().endswith(_DRAWN_FROM)}
        shown.saves += 1
        earlier = shown.edition if pictures == shown.picture_stamps and shown.saves % _MOST_SAVES else None
        shown.edition, shown.picture_stamps = edition_of(game, language, earlier=earlier), pictures
        return shown.edition

    def _examined(self, edition: Edition, shown: _Language, known: Sequence[Finding]) -> Report:
        """Publishes each section that has changed as soon as it is drawn, and gives all the findings."""
        game, so_far = edition.game, Report(known)

        def note(face: Face) -> None:
            so_far.add(*face.findings)
            self._go_on()

        def show(section: Section) -> None:
            if section != shown.sections[section.id]:
                shown.sections[section.id] = section
                self._publish(game, edition.language, shown, so_far, done=False)
            self._go_on()

        parts = sorted(game.components, key=lambda part: bool(part.board))
        names = [*(part.id for part in parts), *([RULES] if game.rules else [])]
        shown.sections = {name: shown.sections.get(name) or Section(name, "", "") for name in names}
        for part in sorted(parts, key=lambda part: part.id != self.in_view):
            if not is_over_limit(so_far):
                show(component_section(part, edition, note).keeping(shown.sections[part.id]))
        proof = compose(edition, known)
        if game.rules:
            earlier = shown.sections[RULES]
            spoilt = has_errors(set(proof.findings).difference(so_far)) and earlier.pieces
            show(earlier.out_of_date() if spoilt else rules_section(proof))
        return examine(proof, Order([edition.language]))[1]

    def _go_on(self) -> None:
        if self._overtaken.is_set():
            raise _Overtaken

    def _publish(
        self, game: Game, language: str, shown: _Language, findings: Sequence[Finding], done: bool
    ) -> None:
        found = [one for one in accepting(findings, game.accepted) if done or one.code != "unused-acceptance"]
        found.sort(key=lambda finding: list(Severity).index(finding.severity))
        sections = list(shown.sections.values())
        state = described(game, sections, found[:_MOST_FINDINGS])
        pieces = (piece for section in sections for piece in section.pieces)
        shown.pictures = {one.name_of(side): (one, side) for one in pieces for side in range(len(one.sides))}
        with self._published:
            self._version += 1
            shown.current = done and not self._overtaken.is_set()
            shown.state = state | {
                "version": self._version,
                "title": game.title.text,
                "language": language,
                "languages": game.languages,
                "done": done,
            }
            self._published.notify_all()
