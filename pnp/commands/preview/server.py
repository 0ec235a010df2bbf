"""Serves the preview's page, state and pictures to this computer alone, and no file of a game's."""

import json
import sys
import threading
from collections.abc import Sequence
from contextlib import suppress
from functools import lru_cache
from http import HTTPStatus
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from socketserver import TCPServer
from typing import Any
from urllib.parse import parse_qsl, urlsplit

from pnp import bundled
from pnp.commands.preview.live import LiveGame
from pnp.diagnostics.findings import Fault
from pnp.options import LANGUAGE, NO_CORRECTIONS, Corrections
from pnp.write.svg import svg_bytes

_LOOPBACK = "127.0.0.1"
_PATIENCE = 20.0  # seconds that a request waits for news
_FILES = {
    "/": ("index.html", "text/html"),
    "/preview.css": ("preview.css", "text/css"),
    "/preview.js": ("preview.js", "text/javascript"),
}
_POLICY = "default-src 'self'; img-src 'self' data:; frame-ancestors 'none'; base-uri 'none'"


class PreviewServer(ThreadingHTTPServer):
    allow_reuse_address = sys.platform != "win32"  # there, it would let two programs share a port

    def __init__(self, games: Sequence[Path], port: int, corrections: Corrections = NO_CORRECTIONS) -> None:
        self._corrections = corrections
        self.names = [path.resolve().name for path in games]
        self._paths = games
        self._games: dict[int, LiveGame] = {}
        self._lock = threading.Lock()
        self.svg = lru_cache(maxsize=512)(self._svg)
        super().__init__((_LOOPBACK, port), _Handler)

    def server_bind(self) -> None:
        TCPServer.server_bind(self)  # HTTPServer's would look the computer's name up, which can take seconds
        self.server_port = self.server_address[1]

    @property
    def address(self) -> str:
        return f"http://{_LOOPBACK}:{self.server_port}/"

    def game(self, number: str) -> LiveGame:
        index = {str(index): index for index in range(len(self._paths))}[number]
        with self._lock:
            if index not in self._games:
                self._games[index] = LiveGame(self._paths[index], self._corrections)
            return self._games[index]

    def _svg(self, number: str, name: str) -> bytes:
        if (scene := self.game(number).picture(name)) is None:
            raise KeyError(name)
        try:
            return svg_bytes(scene, "", "und")
        except Fault:  # a picture has changed since, and the piece will soon have another name
            raise KeyError(name) from None

    def server_close(self) -> None:
        for game in self._games.values():
            game.close()
        super().server_close()


class _Handler(BaseHTTPRequestHandler):
    server: PreviewServer

    def do_GET(self) -> None:
        # A web page can point its own name at this address, and would then be let read the game.
        hosts = [f"{name}:{self.server.server_port}" for name in (_LOOPBACK, "localhost")]
        if [host.lower() for host in self.headers.get_all("Host", [])] not in ([host] for host in hosts):
            return self._send(HTTPStatus.FORBIDDEN)
        try:
            address = urlsplit(self.path)
            self._answer(address.path, dict(parse_qsl(address.query)))
        except (KeyError, ValueError):
            self._send(HTTPStatus.NOT_FOUND)

    def _answer(self, path: str, query: dict[str, str]) -> None:
        number = query.get("game", "0")
        if path == "/state":
            if (language := query.get("lang", "")) and not LANGUAGE.fullmatch(language):
                raise ValueError(language)
            state = self.server.game(number).state(language, int(query.get("after", 0)), _PATIENCE)
            body = json.dumps(state and state | {"games": self.server.names}).encode()
            self._send(HTTPStatus.OK, body, "application/json")
        elif path == "/view":
            self.server.game(number).in_view = query.get("section", "")
            self._send(HTTPStatus.NO_CONTENT)
        elif path.startswith("/pictures/"):
            body = self.server.svg(number, path.removeprefix("/pictures/"))
            self._send(HTTPStatus.OK, body, "image/svg+xml")
        else:
            name, kind = _FILES[path]
            self._send(HTTPStatus.OK, (bundled.TEMPLATES / "preview" / name).read_bytes(), kind)

    def _send(self, status: HTTPStatus, body: bytes = b"", kind: str = "text/plain") -> None:
        headers = {
            "Content-Type": f"{kind}; charset=utf-8",
            "Content-Length": str(len(body)),
            "Cache-Control": "max-age=86400, immutable" if kind == "image/svg+xml" else "no-store",
            "Content-Security-Policy": _POLICY,
            "Cross-Origin-Resource-Policy": "same-origin",
            "X-Content-Type-Options": "nosniff",
        }
        with suppress(ConnectionError):  # the page was closed while it waited
            self.send_response(status)
            for name, value in headers.items():
                self.send_header(name, value)
            self.end_headers()
            self.wfile.write(body)

    def log_message(self, format: str, *args: Any) -> None:
        """The terminal stays quiet."""
