"""The changes as a page of before and after pictures, for playtesters."""

import re
from collections.abc import Iterator, Sequence
from difflib import SequenceMatcher
from pathlib import Path

from pnp.commands.diff import Versions
from pnp.commands.diff.changes import Change, remarks, rule_changes
from pnp.commands.diff.pictures import Printed, drawn, redrawn
from pnp.diagnostics.codes import CANNOT_WRITE
from pnp.diagnostics.findings import Place
from pnp.model.game import Kind
from pnp.text.typography import language_tag
from pnp.write.html import page_bytes
from pnp.write.output.files import replace_file

_OURS = b'<meta name="generator" content="pnp diff">'
_MOST_PICTURED = 300


def write_page(path: Path, versions: Versions, found: Sequence[Change]) -> None:
    if path.is_file() and _OURS not in path.read_bytes():
        hint = "move it away, or give another name"
        raise CANNOT_WRITE.fault(
            Place(str(path)), "pnp diff did not write this file, so it is not replaced", hint
        )
    replace_file(path, page_of(versions, found))


def page_of(versions: Versions, found: Sequence[Change]) -> bytes:
    old, new, proof = versions
    before, after, rows = Printed(old), Printed(new), []
    for at, change in enumerate(found):
        part = new.components.get(change.component) or old.components[change.component]
        is_pictured = at < _MOST_PICTURED and not (part.kind == Kind.BOARD and change.item.id)
        first, second, is_redrawn = dict[str, str](), dict[str, str](), False
        if change.old and is_pictured:
            first = before.sides(change.component, change.old)
            if is_redrawn := bool(not first and proof and change.fields):
                first = dict(redrawn(proof, change.component, change.old)) if proof else {}
        if change.new and is_pictured:
            second = (
                drawn(proof, change.component, change.new)
                if proof
                else after.sides(change.component, change.new)
            )
        sides = (
            ("front", "back")
            if change.kind == "changed" and not change.fields and change.qty[0] == change.qty[1]
            else ("front",)
        )
        rows.append(
            {
                "section": part.name,
                "change": change,
                "pictures": [[own[side] for side in sides if side in own] for own in (first, second)],
                "is_redrawn": is_redrawn and bool(first),
                "fields": {name: list(_edits(*pair)) for name, pair in change.fields.items()},
            }
        )
    return page_bytes(
        "web/changes.html",
        title=proof.title if proof else new.game,
        language=language_tag(new.language),
        versions=(old.version, new.version),
        rows=rows,
        rules=[(one.under, list(_edits(one.before, one.after))) for one in rule_changes(old, new)],
        remarks=list(remarks(old, new)),
    )


def _edits(before: str, after: str) -> Iterator[tuple[str, str]]:
    """Stretches of words, each with the element that shows it: del, ins or span."""
    old, new = (re.findall(r"\w+|\W", text) for text in (before, after))
    for kind, start, end, first, last in SequenceMatcher(None, old, new, False).get_opcodes():
        parts = (
            [("span", old[start:end])]
            if kind == "equal"
            else [("del", old[start:end]), ("ins", new[first:last])]
        )
        yield from ((element, "".join(words)) for element, words in parts if words)
