"""Keeps one game drawn as its files change.

One thread watches the files. A second draws the pieces, starting with those in view. The referee has a
third, so that a new edit never waits for it.
"""

import gc
import math
import threading
import time
from collections import deque
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace
from pathlib import Path

from pnp.commands.preview.pieces import RULES, Shown, rules_section
from pnp.commands.preview.redrawing import InView, Redrawing
from pnp.commands.preview.snapshots import Owned, Snapshot, owned, so_far
from pnp.compose.edition import Edition, edition_of
from pnp.compose.proof import compose
from pnp.diagnostics.codes import is_over_limit
from pnp.diagnostics.findings import errors_in
from pnp.model.game import Game
from pnp.options import NO_CORRECTIONS, PICTURES, Corrections, is_bare
from pnp.pipeline import Order, examine
from pnp.read.folder import Folder
from pnp.read.game.game_file import read_game
from pnp.referee import judge
from pnp.scene import Scene

_DRAWN_FROM = (*PICTURES, ".pdf")
_MOST_SAVES = 100  # then all is drawn afresh, so that what old saves left behind is freed
_POLL, _BETWEEN_NEWS, _PAUSE = 0.05, 0.3, 20  # seconds
_BREATH = 0.1  # seconds for the page to fetch the pictures in view, before a large deck's others are drawn
_MANY = 100  # pieces


@dataclass
class _Language:
    """The game in one language."""

    snapshots: deque[Snapshot] = field(default_factory=lambda: deque(maxlen=8))
    drawn: int = 0  # the revision whose pieces are all drawn
    judged: int = 0
    carried: Sequence[Owned] = ()  # what the referee last found, beyond what reading and drawing find
    picture_stamps: object = None  # of the files that it was drawn from
    pictures: dict[str, tuple[Shown, int]] = field(default_factory=dict)

    def remember(self, pieces: Sequence[Shown]) -> None:
        self.pictures |= {
            name: (one, side) for one in pieces for side, name in enumerate(one.data["pictures"])
        }


class LiveGame:
    def __init__(self, path: Path, corrections: Corrections = NO_CORRECTIONS) -> None:
        self.path, self.corrections, self.folder = path, corrections, Folder.of(path)
        self.is_bare = is_bare(path)
        self.in_view = InView()
        # By language, or "" for the game's own. The one that was wanted latest is last.
        self._languages: dict[str, _Language] = {}
        self._revision, self._version, self._is_closed = 1, 0, False
        self._stamps, self._news = self._stamped(), threading.Condition()
        jobs = (self._watch, self._keep_drawing, self._keep_judging)
        self._threads = [threading.Thread(target=job, daemon=True) for job in jobs]
        for thread in self._threads:
            thread.start()

    def close(self) -> None:
        with self._news:
            self._is_closed = True
            self._news.notify_all()

    def later(self, language: str, version: int, patience: float) -> tuple[Snapshot | None, Snapshot | None]:
        """Waits for another snapshot than that version, which it also gives if it is recent."""
        shown = self._wait(language, lambda last: last.version != version, patience)
        with self._news:
            last = shown.snapshots[-1] if shown.snapshots and shown.snapshots[-1].version != version else None
            return last, next((one for one in shown.snapshots if one.version == version), None)

    def current(self, language: str = "") -> Snapshot:
        """Of the files as they are now."""
        revision = self.look()
        return self._wait(language, lambda last: last.revision >= revision, None).snapshots[-1]

    def _wait(
        self, language: str, is_wanted: Callable[[Snapshot], bool], patience: float | None
    ) -> _Language:
        with self._news:
            shown = self._languages[language] = self._languages.pop(language, _Language())
            self._news.notify_all()
            self._news.wait_for(
                lambda: self._is_closed or (shown.snapshots and is_wanted(shown.snapshots[-1])), patience
            )
            return shown

    def picture(self, name: str) -> Scene | None:
        found = (shown.pictures.get(name) for shown in list(self._languages.values()))
        return next((piece.picture(side) for piece, side in filter(None, found)), None)

    def look(self, is_news: bool = True) -> int:
        """The files' revision. If they have changed, and that is news, the page is told at once."""
        with self._news:
            if (stamps := self._stamped()) != self._stamps:
                self._stamps, self._revision = stamps, self._revision + 1
                for shown in (one for one in self._languages.values() if one.snapshots and is_news):
                    self._add(shown, replace(shown.snapshots[-1], done=False))
                self._news.notify_all()
            return self._revision

    def _stamped(self) -> dict[str, tuple[int, ...]]:
        stamps = dict[str, tuple[int, ...]]()
        for name in self.folder.files():
            if not self.is_bare or name == self.path.name or name.lower().endswith(_DRAWN_FROM):
                with suppress(OSError):
                    status = (self.folder.root / name).stat()
                    stamps[name] = (status.st_mtime_ns, status.st_size, status.st_ino)
        return stamps

    def _watch(self) -> None:
        """Freeing what old saves left behind stops every thread, so it waits for a pause in the work."""
        seen, since = 0, math.inf
        while not self._is_closed:
            time.sleep(_POLL)
            if self._stamped() != self._stamps:
                self.look()
            if seen != self._revision:
                seen, since = self._revision, time.monotonic()
            elif time.monotonic() > since + _PAUSE:
                since = math.inf
                gc.collect()

    def _waiting(self, is_due: Callable[[_Language], bool]) -> Iterator[tuple[str, _Language, int]]:
        def due() -> list[tuple[str, _Language]]:
            return [entry for entry in self._languages.items() if is_due(entry[1])]

        while True:
            with self._news:
                self._news.wait_for(lambda: self._is_closed or due())
                if self._is_closed:
                    return
                job = (*due()[-1], self._revision)
            yield job

    def _add(self, shown: _Language, snapshot: Snapshot) -> None:
        self._version += 1
        shown.snapshots.append(replace(snapshot, version=self._version))
        self._news.notify_all()

    def _publish(self, shown: _Language, snapshot: Snapshot) -> None:
        """Unless the files have changed again."""
        with self._news:
            if snapshot.revision == self._revision:
                self._add(shown, snapshot)

    def _keep_drawing(self) -> None:
        for wanted, shown, revision in self._waiting(lambda one: one.drawn != self._revision):
            game, last = (
                read_game(self.path, self.corrections),
                shown.snapshots[-1] if shown.snapshots else None,
            )
            language = wanted if wanted in game.languages else game.language
            if (
                game.whole
                and not is_over_limit(game.findings)
                and not (last and last.sections and _spoils_any(game))
            ):
                self._draw(shown, Snapshot(revision, game, language, self._edition(game, language, shown)))
            else:
                kept = last or Snapshot(revision, game, language)
                sections = [replace(section, is_stale=True) for section in kept.sections]
                findings = so_far(owned(game.findings, game, ()))
                self._publish(
                    shown, replace(kept, revision=revision, sections=sections, findings=findings, done=True)
                )
                shown.judged = revision
            with self._news:
                shown.drawn = revision
                self._news.notify_all()

    def _edition(self, game: Game, language: str, shown: _Language) -> Edition:
        """It keeps each face that the last save drew, and this one has not changed."""
        pictures = {name: stamp for name, stamp in self._stamps.items() if name.lower().endswith(_DRAWN_FROM)}
        is_alike = shown.snapshots and pictures == shown.picture_stamps and self._revision % _MOST_SAVES
        shown.picture_stamps = pictures
        return edition_of(game, language, earlier=shown.snapshots[-1].edition if is_alike else None)

    def _draw(self, shown: _Language, start: Snapshot) -> None:
        assert start.edition
        work = Redrawing(start.edition, shown.snapshots[-1].sections if shown.snapshots else ())

        def publish() -> float:
            findings = so_far(
                owned(start.game.findings, start.game, sections := work.sections, shown.carried)
            )
            self._publish(shown, replace(start, sections=sections, findings=findings))
            return time.monotonic() + _BETWEEN_NEWS

        due, rounds = time.monotonic() + _BETWEEN_NEWS, work.rounds(self.in_view)
        for turns in filter(None, rounds):
            for turn in turns:
                if start.revision != self._revision:
                    return
                shown.remember([piece := work.draw(*turn)])
                if is_over_limit(piece.findings):
                    publish()
                    return
                due = publish() if time.monotonic() > due else due
            if turns is not rounds[-1] and len(rounds[-1]) > _MANY:
                due = publish() + _BREATH
                with self._news:
                    self._news.wait_for(lambda: start.revision != self._revision, _BREATH)
        publish()

    def _keep_judging(self) -> None:
        for _, shown, revision in self._waiting(lambda one: one.judged != one.drawn == self._revision):
            snapshot, shown.judged = shown.snapshots[-1], revision
            assert snapshot.edition
            game, sections = snapshot.game, [one for one in snapshot.sections if one.id != RULES]
            proof = compose(snapshot.edition, [*game.findings, *judge(game)])
            if revision != self._revision:
                continue
            if game.rules:
                last_good = [
                    one for one in snapshot.sections if one.id == RULES and ("", "", "") in proof.spoilt
                ]
                sections += [replace(one, is_stale=True) for one in last_good] or [rules_section(proof)]
            findings = owned(examine(proof, Order([snapshot.language]))[1], game, sections)
            if revision == self._revision:
                pieces = [piece for section in sections for piece in section.pieces]
                known = {*game.findings, *(finding for piece in pieces for finding in piece.findings)}
                shown.carried = [
                    one for one in findings if one.finding not in known and one.finding.severity != "note"
                ]
                shown.remember(pieces)
                self._publish(shown, replace(snapshot, sections=sections, findings=findings, done=True))
                self._forget(shown)

    def _forget(self, shown: _Language) -> None:
        """The pictures that no recent snapshot has."""
        with self._news:
            if shown.drawn == self._revision:
                pieces = (
                    piece for one in shown.snapshots for section in one.sections for piece in section.pieces
                )
                names = {name for piece in pieces for name in piece.data["pictures"]}
                shown.pictures = {name: one for name, one in shown.pictures.items() if name in names}


def _spoils_any(game: Game) -> bool:
    """An error in a table costs only its row. After one in a layout or the theme, any piece may be wrong."""
    tables = {
        part.reading.place.file for part in game.components if part.reading and not part.reading.has_keys
    }
    return any(error.file not in tables or error.file.endswith(".yaml") for error in errors_in(game.findings))
