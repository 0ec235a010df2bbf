"""One game that is open in the workbench: what can be asked of it, and what can be done to it."""

import threading
from collections.abc import Callable, Mapping
from functools import cached_property, partial
from pathlib import Path
from typing import Any

from pnp import bundled
from pnp.commands.preview import balance, jobs, layouts, outlines, readings, sources, tables, translations
from pnp.commands.preview.editing import Done, Files
from pnp.commands.preview.live import LiveGame
from pnp.expressions.players import player_counts
from pnp.geometry.units import PAPERS
from pnp.options import Corrections, is_bare
from pnp.read.folder import Folder
from pnp.write.edits import Refusal
from pnp.write.edits.history import History, stamp_of

_EDITS: dict[str, Callable[..., Done]] = {
    edit.__name__: edit
    for edit in (
        *(
            tables.set_cells,
            tables.add_row,
            tables.copy_row,
            tables.delete_row,
            tables.add_column,
            tables.drop_picture,
        ),
        *(translations.translate_cells, translations.add_language, sources.save_source),
        *(readings.set_size, readings.set_header, readings.set_role, readings.add_sheet),
        *(
            layouts.set_option,
            layouts.drag,
            layouts.add_element,
            layouts.delete_element,
            layouts.reorder_element,
        ),
    )
}
_OURS = "This game comes with pnp, so it is shown but not written. Make a copy to edit it."


class OpenGame:
    def __init__(self, path: Path, corrections: Corrections, home: Path) -> None:
        """`home` is the folder that the workbench was started in."""
        self.path, self.corrections, self.is_bare = path, corrections, is_bare(path)
        self.history, ours = (
            History(Folder(Folder.of(path).root)),
            (*bundled.games().values(), *bundled.examples().values()),
        )
        self.is_ours = self.history.folder.root.resolve() in ours or bundled.is_installed(path)
        self._outputs = [
            *([] if self.is_ours else [self.history.folder.root.resolve() / "build"]),
            home / "build",
        ]
        self.jobs: dict[str, jobs.Job] = {}
        self._lock = threading.RLock()

    @property
    def output(self) -> Path:
        return self._outputs[0]

    @property
    def live(self) -> LiveGame:
        with self._lock:
            return self._live

    @cached_property
    def _live(self) -> LiveGame:
        return LiveGame(self.path, self.corrections)

    def close(self) -> None:
        if "_live" in vars(self):
            self._live.close()
        for job in self.jobs.values():
            job.stop()

    @property
    def standing(self) -> dict[str, Any]:
        return {"isOurs": self.is_ours, "isBare": self.is_bare, **self.history.labels}

    def _files(self, language: str, stamps: Mapping[str, str]) -> Files:
        return Files(self.live.current(language), self.history, stamps, self.is_bare)

    def answer(self, question: str, language: str, arguments: Mapping[str, Any]) -> dict[str, Any]:
        """With the stamp of each file that it comes from, which an edit must bring back."""
        questions: dict[str, Callable[..., dict[str, Any]]] = {
            "table": self._table,
            "outline": outlines.outline_view,
            "sources": lambda files: {"names": sources.source_names(files)},
            "source": sources.source_view,
            "balance": balance.balance_view,
            "printing": self._printing,
        }
        return questions[question](files := self._files(language, {}), **arguments) | {"stamps": files.stamps}

    def _table(self, files: Files, component: str) -> dict[str, Any]:
        table = tables.table_view(files, component) | {"reading": readings.reading_view(files, component)}
        return table | ({"locked": _OURS} if self.is_ours else {})

    def _printing(self, files: Files) -> dict[str, Any]:
        earlier = [name for name, _ in jobs.printed_kits(self._outputs, files.game.id)]
        return {"papers": list(PAPERS), "players": list(player_counts(files.game))[:20], "earlier": earlier}

    def edit(
        self, name: str, language: str, stamps: Mapping[str, str], arguments: Mapping[str, Any]
    ) -> dict[str, Any]:
        if self.is_ours:
            raise Refusal(_OURS)
        with self._lock:
            answer: Mapping[str, Any] = {}
            if name in ("undo", "redo"):
                getattr(self.history, name)()
            else:
                label, answer = _EDITS[name](files := self._files(language, stamps), **arguments)
                self.history.save(label, files.changes)
                answer = {
                    **answer,
                    "stamps": {name: stamp_of(one.after) for name, one in files.changes.items()},
                }
            return {**answer, **self.standing, "revision": self.live.look(is_news=False)}

    def start(self, job: str, choices: Mapping[str, Any]) -> None:
        """Any earlier job of its kind is stopped."""
        earlier = dict(jobs.printed_kits(self._outputs, self.live.current().game.id))
        manifest = earlier[choices["since"]] if choices.get("since") else None
        if job == "build":
            try:
                request = jobs.request_for(self.output, {**choices, "changed_since": manifest})
            except ValueError as error:
                raise Refusal(f"That cannot be built: {error}.") from None
            work = partial(jobs.build, self.path, self.corrections, request)
        else:
            work = partial(jobs.compare, self.path, self.corrections, earlier[choices["since"]])
        if job in self.jobs:
            self.jobs[job].stop()
        self.jobs[job] = jobs.Job(work)
