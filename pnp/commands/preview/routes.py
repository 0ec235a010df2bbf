"""What the workbench answers at each address. /state, /view and /pictures are promises to other programs."""

import json
import logging
import threading
from collections.abc import Callable
from functools import lru_cache
from html import escape
from typing import Any
from urllib.parse import unquote

from starlette.concurrency import run_in_threadpool
from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import FileResponse, HTMLResponse, JSONResponse, Response
from starlette.routing import Route

from pnp import bundled
from pnp.commands.preview.games import OpenGame
from pnp.commands.preview.jobs import sentences
from pnp.commands.preview.redrawing import InView
from pnp.commands.preview.start import Shelf, likeness, origins
from pnp.diagnostics.findings import Fault
from pnp.options import LANGUAGE
from pnp.write.edits import Refusal
from pnp.write.svg import svg_bytes

_PAGE = bundled.TEMPLATES / "preview"
_PATIENCE = 20.0  # seconds that a request waits for news
_KINDS = {".css": "text/css", ".js": "text/javascript"}
# What a game had a hand in runs no script, even if it is opened in a tab of its own.
_INERT = {"Content-Security-Policy": "sandbox; default-src 'none'; img-src data:; style-src 'unsafe-inline'"}
_LASTING = {"Cache-Control": "max-age=86400, immutable"}


class Routes:
    def __init__(self, shelf: Shelf, secret: str) -> None:
        self._shelf, self._secret = shelf, secret
        self._svg, self._likeness = lru_cache(maxsize=512)(self._drawn), lru_cache(maxsize=32)(likeness)
        self._one_at_a_time = threading.Lock()
        self._own = {
            file.relative_to(_PAGE).as_posix(): file for file in _PAGE.rglob("*") if file.suffix in _KINDS
        }

    def all(self) -> list[Route]:
        reads = {
            "/": self.page,
            "/state": self.state,
            "/news": self.news,
            "/view": self.view,
            "/pictures/{name}": self.picture,
            "/likeness": self.likeness,
            "/shelf": lambda _: JSONResponse(self._shelf.described()),
            "/ask/{question}": self.ask,
            "/jobs/{job}": self.job,
            "/changes": self.changes,
            "/kits/{path:path}": self.kit_file,
            "/{name:path}": self.own_file,
        }
        writes = {"/edit/{edit}": self.edit, "/jobs/{job}": self.start_job, "/create": self.create}
        return [
            *(Route(path, _answering(answer), methods=["POST"]) for path, answer in writes.items()),
            *(Route(path, _answering(answer)) for path, answer in reads.items()),
        ]

    def _game(self, request: Request) -> OpenGame:
        return {str(at): game for at, game in enumerate(self._shelf.games)}[
            request.query_params.get("game", "0")
        ]

    def page(self, _: Request) -> Response:
        values = {"secret": self._secret, "start": "yes" * self._shelf.has_start}
        page = (_PAGE / "index.html").read_text("utf-8")
        return HTMLResponse(page.format_map({key: escape(value) for key, value in values.items()}))

    def own_file(self, request: Request) -> Response:
        file = self._own[request.path_params["name"]]
        return Response(file.read_bytes(), media_type=_KINDS[file.suffix])

    def state(self, request: Request) -> Response:
        last, _ = self._game(request).live.later(_language(request), _after(request), _PATIENCE)
        return JSONResponse(last and last.whole() | {"games": self._shelf.names})

    def news(self, request: Request) -> Response:
        last, earlier = (game := self._game(request)).live.later(
            _language(request), _after(request), _PATIENCE
        )
        return JSONResponse(last and last.news(earlier) | game.standing | {"source": last.game.language})

    def view(self, request: Request) -> Response:
        query = request.query_params
        self._game(request).live.in_view = InView(query.get("section", ""), query.getlist("piece"))
        return Response(status_code=204)

    def picture(self, request: Request) -> Response:
        svg = self._svg(self._game(request), request.path_params["name"])
        return Response(svg, media_type="image/svg+xml; charset=utf-8", headers=_INERT | _LASTING)

    def _drawn(self, game: OpenGame, name: str) -> bytes:
        if (scene := game.live.picture(name)) is None:
            raise KeyError(name)
        try:
            with self._one_at_a_time:  # the first that was asked for is then the first to show
                return svg_bytes(scene, "", "und")
        except Fault:  # a picture has changed since, and the piece will soon have another name
            raise KeyError(name) from None

    def likeness(self, request: Request) -> Response:
        origin = request.query_params.get("origin")
        with self._one_at_a_time:
            svg = svg_bytes(
                self._likeness(origins()[origin] if origin else self._game(request).path), "", "und"
            )
        return Response(svg, media_type="image/svg+xml", headers=_INERT)

    def ask(self, request: Request) -> Response:
        arguments = json.loads(request.query_params.get("about", "{}"))
        return JSONResponse(
            self._game(request).answer(request.path_params["question"], _language(request), arguments)
        )

    def edit(self, request: Request) -> Response:
        name, body = request.path_params["edit"], request.state.body
        return JSONResponse(self._game(request).edit(name, _language(request), body.pop("stamps", {}), body))

    def create(self, request: Request) -> Response:
        return JSONResponse(self._shelf.create(**request.state.body))

    def start_job(self, request: Request) -> Response:
        self._game(request).start(request.path_params["job"], request.state.body)
        return self.job(request)

    def job(self, request: Request) -> Response:
        job = self._game(request).jobs[request.path_params["job"]]
        outcome = job.outcome and {key: value for key, value in job.outcome.items() if key != "page"}
        return JSONResponse({"steps": job.steps, "outcome": outcome})

    def changes(self, request: Request) -> Response:
        return HTMLResponse((self._game(request).jobs["compare"].outcome or {})["page"], headers=_INERT)

    def kit_file(self, request: Request) -> Response:
        """Only those of the last build."""
        game, path = self._game(request), request.path_params["path"]
        kits = (game.jobs["build"].outcome or {})["kits"]
        pairs = ((file["address"], file["thumbnail"]) for kit in kits for file in kit["files"])
        addresses = [*(address for pair in pairs for address in pair), *(kit["archive"] for kit in kits)]
        if path not in map(unquote, filter(None, addresses)) or not (file := game.output / path).is_file():
            raise KeyError(path)
        return FileResponse(file, filename=file.name, headers=_INERT)


def _answering(answer: Callable[[Request], Response]) -> Callable[[Request], Any]:
    """The one boundary for what may end any request."""

    async def answered(request: Request) -> Response:
        try:
            request.state.body = await request.json() if request.method == "POST" else None
            return await run_in_threadpool(answer, request)
        except (Refusal, Fault) as refusal:
            said = sentences(refusal) if isinstance(refusal, Fault) else str(refusal)
            return JSONResponse({"refusal": said}, 409)
        except (LookupError, ValueError, TypeError):
            logging.getLogger(__name__).debug("%s is not understood", request.url, exc_info=True)
            raise HTTPException(400 if request.method == "POST" else 404) from None

    return answered


def _language(request: Request) -> str:
    if (language := request.query_params.get("lang", "")) and not LANGUAGE.fullmatch(language):
        raise ValueError(language)
    return language


def _after(request: Request) -> int:
    return int(request.query_params.get("after", 0))
