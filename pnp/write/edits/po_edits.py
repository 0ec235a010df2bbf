"""Sets one translation in a PO file, and leaves every other line as it is."""

import re

from pnp.diagnostics.findings import Place
from pnp.model.catalogue import Key
from pnp.model.po import FUZZY, PoEntry, Strings
from pnp.read.po import parse_po
from pnp.regexes import regex
from pnp.write.edits import Refusal
from pnp.write.edits.texts import LINE_END, SavedText
from pnp.write.po.syntax import entry_text

_TRANSLATION = regex(r"^msgstr\b", re.MULTILINE)


def with_translation(data: bytes, name: str, key: Key, translation: str) -> bytes:
    """The entry is then no longer fuzzy. A text that has none gets one at the end."""
    file = parse_po(data, Place(name))
    charset = re.search(r"charset=(?!CHARSET)([\w-]+)", file.fields.get("Content-Type", ""))
    saved = SavedText.of(data, charset[1] if charset else "utf-8")
    text, end = saved.text, file.line_end
    alike = (entry for entry in file.entries if entry.key == key)
    old = max(alike, key=lambda entry: (not entry.strings.is_obsolete, entry.started), default=None)
    new = PoEntry(Strings(key, (translation,)))
    if old is None:
        gap = "" if not text else end if text.endswith(end) else 2 * end
        return saved.encoded(text + gap + entry_text(new, file).replace("\n", end))
    flags = tuple(flag for flag in old.comments.flags if flag != FUZZY)
    new = new._replace(comments=old.comments._replace(flags=flags, previous=None))
    before, after = (entry_text(entry, file).removesuffix("\n") for entry in (old, new))
    if new.comments == old.comments and (kept := _TRANSLATION.search(before)):
        after = before[: kept.end()] + _TRANSLATION.split(after)[-1]
    start = [0, *(found.end() for found in LINE_END.finditer(text))][old.line - 1]
    pattern = r"\s+".join(map(re.escape, before.split()))
    if not (found := re.compile(pattern).search(text, start)):
        raise Refusal(f"pnp cannot find that entry's lines. Edit {name} under Files.")
    return saved.encoded(text[: found.start()] + after.replace("\n", end) + text[found.end() :])
