"""Serves the workbench to this computer alone, and takes writes from its own page alone."""

import asyncio
import secrets
import socket
import sys
from collections.abc import Sequence
from pathlib import Path

import uvicorn
from starlette.applications import Starlette
from starlette.datastructures import Headers, MutableHeaders
from starlette.responses import Response
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from pnp.commands.preview.routes import Routes
from pnp.commands.preview.start import Shelf
from pnp.options import NO_CORRECTIONS, Corrections

_LOOPBACK = "127.0.0.1"
_LARGEST_REQUEST = 280_000_000  # 200 MB of files, in Base64
_SWITCH = 0.0005  # seconds. At Python's usual 5 ms, an answer would wait a dozen times for the drawing thread
_HEADERS = {
    "Cache-Control": "no-store",
    "Content-Security-Policy": "default-src 'self'; img-src 'self' data:; object-src 'none'; "
    "frame-ancestors 'none'; base-uri 'none'; form-action 'none'",
    "Cross-Origin-Resource-Policy": "same-origin",
    "Referrer-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
}


class _Guard:
    def __init__(self, app: ASGIApp, port: int, secret: str) -> None:
        self._app, self._secret = app, secret
        self._hosts = [[f"{name}:{port}"] for name in (_LOOPBACK, "localhost")]

    def _objection(self, method: str, headers: Headers) -> int | None:
        # A web page can point its own name at this address, and would then be let read the game.
        if (hosts := [host.lower() for host in headers.getlist("host")]) not in self._hosts:
            return 403
        if method in ("GET", "HEAD"):
            return None
        knows_it = secrets.compare_digest(headers.get("x-pnp-secret", "").encode(), self._secret.encode())
        if not knows_it or headers.getlist("origin") != [f"http://{hosts[0]}"]:
            return 403
        if "transfer-encoding" in headers:
            return 411
        return 413 if int(headers.get("content-length", 0)) > _LARGEST_REQUEST else None

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        async def guarded(message: Message) -> None:
            if message["type"] == "http.response.start":
                for name, value in _HEADERS.items():
                    MutableHeaders(scope=message).setdefault(name, value)
            await send(message)

        status = self._objection(scope["method"], Headers(scope=scope))
        await (Response(status_code=status) if status else self._app)(scope, receive, guarded)


class Workbench(uvicorn.Server):
    def __init__(self, games: Sequence[Path], port: int, corrections: Corrections = NO_CORRECTIONS) -> None:
        self.listener = socket.create_server((_LOOPBACK, port))
        self.listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        self.port: int = self.listener.getsockname()[1]
        self.address = f"http://{_LOOPBACK}:{self.port}/"
        self._shelf, secret = Shelf(games, corrections, Path.cwd()), secrets.token_urlsafe(32)
        app = _Guard(Starlette(routes=Routes(self._shelf, secret).all()), self.port, secret)
        quiet = {
            "log_level": "error",
            "access_log": False,
            "lifespan": "off",
            "ws": "none",
            "proxy_headers": False,
        }
        super().__init__(uvicorn.Config(app, timeout_graceful_shutdown=2, **quiet))  # type: ignore[arg-type]

    def run(self, sockets: list[socket.socket] | None = None) -> None:
        """Until it is interrupted, or `should_exit` is set."""
        usual = sys.getswitchinterval()
        sys.setswitchinterval(_SWITCH)
        try:
            super().run([self.listener])
        finally:
            sys.setswitchinterval(usual)

    async def shutdown(self, sockets: list[socket.socket] | None = None) -> None:
        """A request that waits for news is answered first."""
        for game in self._shelf.games:
            await asyncio.to_thread(game.close)
        await super().shutdown(sockets)
