"""Says what a file is, when it was given as a table and is not one."""

import re

from pnp.diagnostics.codes import BAD_ENCODING, NOT_A_TABLE
from pnp.diagnostics.findings import Place

_SAVE = "save the table as CSV, XLSX or ODS"
_KINDS = {  # by how the file starts
    rb"version https://git-lfs": ("a Git LFS pointer, and not the file itself", "run git lfs pull"),
    rb"%PDF": ("a PDF", _SAVE),
    rb"\x89PNG|\xff\xd8\xff|GIF8": ("a picture", "name it in a table's image column"),
    rb"(?i)\s*(?:<!doctype html|<html)": ("a web page", "download the file itself, and not its page"),
    rb"\s*(?:<\?xml[^>]*>\s*)?<(?:map|tileset) ": ("a Tiled map or tile set", _SAVE),
    rb"\s*<\?xml": ("an XML file", _SAVE),
    rb"\{\\rtf": ("a word processor's file", _SAVE),
}


def refuse_other_files(data: bytes, start: Place) -> None:
    if re.search("[\udc80-\udcff]", start.file):
        raise BAD_ENCODING.fault(start, "this file's name is not UTF-8", "rename it")
    first = data[:4000].removeprefix(b"\xef\xbb\xbf")
    for pattern, (kind, hint) in _KINDS.items():
        if re.match(pattern, first):
            raise NOT_A_TABLE.fault(start, f"this is not a table, but {kind}", hint)
