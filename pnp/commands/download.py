"""Fetches a table from Google Sheets. This is all that pnp ever does on the network."""

import time
from http.client import HTTPException, HTTPResponse
from typing import Any, NamedTuple
from urllib.error import HTTPError, URLError
from urllib.request import HTTPRedirectHandler, Request, build_opener

from pnp.diagnostics.codes import CANNOT_DOWNLOAD, OVER_LIMIT
from pnp.diagnostics.findings import Fault, Place, quoted
from pnp.read.folder import LARGEST_FILE
from pnp.regexes import regex

_GOOGLE = regex(r"https://(?:docs\.google\.com|(?:[a-z0-9-]+\.)+googleusercontent\.com)/")
_SIGN_IN = "https://accounts.google.com/"
_SILENCE, _LONGEST = 30, 120  # seconds: with no answer, and in all
_SHARE = 'in Google Sheets, choose Share, and set General access to "Anyone with the link", as a viewer'


class Download(NamedTuple):
    content: bytes
    name: str  # that Google gives the file; or nothing


class _OnlyToGoogle(HTTPRedirectHandler):
    def redirect_request(self, *arguments: Any) -> Request | None:
        """With None, the redirect is raised as an HTTPError."""
        return super().redirect_request(*arguments) if _GOOGLE.match(arguments[-1]) else None


def download(address: str, written_at: Place) -> Download:
    try:
        with build_opener(_OnlyToGoogle).open(address, timeout=_SILENCE) as answer:
            content, headers = _content(answer, written_at), answer.headers
    except HTTPError as error:
        with error:
            raise _refusal(error, written_at) from None
    except (OSError, HTTPException, ValueError) as error:
        reason = error.reason if isinstance(error, URLError) else error
        message = f"the sheet could not be downloaded: {getattr(reason, 'strerror', None) or reason}"
        raise CANNOT_DOWNLOAD.fault(written_at, message, "check the connection, and try again") from None
    # A private sheet may answer with a page to sign in on, and no error.
    if headers.get_content_type() == "text/html" or (address.endswith("xlsx") and content[:2] != b"PK"):
        raise CANNOT_DOWNLOAD.fault(written_at, "Google sent no table, so the sheet may be private", _SHARE)
    if not content.strip():
        raise CANNOT_DOWNLOAD.fault(
            written_at, "that tab is empty", "copy the address with the right tab open"
        )
    return Download(content, headers.get_filename(""))


def _content(answer: HTTPResponse, written_at: Place) -> bytes:
    content, deadline = bytearray(), time.monotonic() + _LONGEST
    while piece := answer.read1(1 << 16):
        content += piece
        if len(content) > LARGEST_FILE:
            hint = "remove its pictures or spare tabs, or keep one tab as a .csv file"
            raise OVER_LIMIT.fault(written_at, "this sheet is past the limit of 50 MB", hint)
        if time.monotonic() > deadline:
            raise TimeoutError(f"it took over {_LONGEST} seconds")
    if answer.length:
        raise ConnectionError("it stopped part of the way")
    return bytes(content)


def _refusal(error: HTTPError, written_at: Place) -> Fault:
    onward = error.headers.get("Location", "")
    if error.code in (401, 403) or onward.startswith(_SIGN_IN):
        return CANNOT_DOWNLOAD.fault(written_at, "this sheet is private", _SHARE)
    if error.code in (400, 404, 410):
        hint = f"copy its address again; and {_SHARE}"
        return CANNOT_DOWNLOAD.fault(written_at, "Google has no such sheet or tab, or it is private", hint)
    message = f"Google answered with error {error.code}"
    if onward:
        message = f"the answer leads to {quoted(onward)}, which pnp does not follow"
    return CANNOT_DOWNLOAD.fault(written_at, message, "try again later, or download the sheet yourself")
