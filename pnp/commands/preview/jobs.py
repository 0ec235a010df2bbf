"""Work that takes seconds, such as a build. Each job has a process of its own, so that editing goes on."""

import multiprocessing
import signal
import threading
from collections.abc import Callable, Iterator, Mapping
from contextlib import suppress
from multiprocessing.connection import Connection
from pathlib import Path
from typing import Any

from pnp.commands import kits
from pnp.commands.diff import changes, versions
from pnp.commands.diff.page import page_of
from pnp.diagnostics.findings import Fault
from pnp.options import MANIFEST, VERSIONS, Corrections, Request
from pnp.pipeline import Progress
from pnp.read.game.game_file import read_game
from pnp.write.html.index import described_kit

Outcome = dict[str, Any]


class Job:
    def __init__(self, work: Callable[[Progress], Outcome]) -> None:
        self.steps: list[str] = []
        self.outcome: Outcome | None = None
        context = multiprocessing.get_context("spawn")  # a fork would copy the locks that other threads hold
        receiver, sender = context.Pipe(duplex=False)
        self._process = context.Process(target=_run, args=(work, sender), daemon=True)
        self._process.start()
        sender.close()
        threading.Thread(target=self._listen, args=(receiver,), daemon=True).start()

    def _listen(self, receiver: Connection) -> None:
        outcome: Outcome = {"refusal": "The work stopped before its end. The terminal may say why."}
        with receiver, suppress(EOFError, OSError):
            while isinstance(message := receiver.recv(), str):
                self.steps.append(message)
            outcome = message
        self.outcome = outcome
        self._process.join()

    def stop(self) -> None:
        self._process.terminate()


def _run(work: Callable[[Progress], Outcome], sender: Connection) -> None:
    """Being told to stop is taken like Ctrl+C, so that what was half written is cleared away."""
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    with suppress(KeyboardInterrupt):
        try:
            sender.send(work(sender.send))
        except Fault as fault:
            sender.send({"refusal": sentences(fault)})


def sentences(fault: Fault) -> str:
    finding = fault.finding
    return f"{finding.file}:{finding.line}: {finding.message}. {finding.hint[:1].upper()}{finding.hint[1:]}."


def request_for(output: Path, choices: Mapping[str, Any]) -> Request:
    given: dict[str, Any] = {
        key: choices.get(key) or None for key in ("lang", "paper", "backs", "ink", "players", "changed_since")
    }
    request = Request(
        output,
        format="pdf,html,zip" if choices.get("zip") else "pdf,html",
        only=tuple(choices.get("only", ())),
        draft=bool(choices.get("draft")),
        **given,
    )
    request.printing()
    return request


def build(path: Path, corrections: Corrections, request: Request, progress: Progress) -> Outcome:
    progress("reading")
    (result,) = kits.with_index(
        [kits.build_kits(request, read_game(path, corrections), progress=progress)], request
    )
    return {
        "findings": [finding.as_data() for finding in result.findings if finding.severity != "note"][:50],
        "kits": [described_kit(file, request.output) for file in result.files if file.name == MANIFEST],
        "folder": str(request.output),
    }


def compare(path: Path, corrections: Corrections, manifest: Path, progress: Progress) -> Outcome:
    progress("comparing")
    both = versions(str(manifest), read_game(path, corrections))
    return {"page": page_of(both, list(changes.changes(both.old, both.new))).decode()}


def printed_kits(outputs: list[Path], game: str) -> Iterator[tuple[str, Path]]:
    """The manifests of the kept versions and of the whole kits, the latest first, each with a name."""
    patterns = (f"*/{MANIFEST}", f"{VERSIONS}/*.json", f"{VERSIONS}/*/*.json")
    found = {
        file.resolve() for output in outputs for pattern in patterns for file in (output / game).glob(pattern)
    }
    for file in sorted(found, key=lambda file: file.stat().st_mtime, reverse=True):
        if file.name != MANIFEST:
            yield f"Version {file.stem}", file
        elif not file.parent.name.endswith(("-only", "-draft")):
            yield f"The last build of {file.parent.name}", file
