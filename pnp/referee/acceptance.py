"""Applies a game's `accept` list to its findings."""

from collections.abc import Iterable, Iterator
from dataclasses import replace

from pnp.diagnostics.codes import BAD_VALUE, CODES, declare
from pnp.diagnostics.findings import Finding, Severity, quoted, suggest
from pnp.model.expectations import Acceptance

_UNUSED = declare(
    "unused-acceptance",
    "An entry of `accept` that matches nothing would hide the next such warning unseen.",
    Severity.NOTE,
)


def accepting(findings: Iterable[Finding], acceptances: Iterable[Acceptance]) -> Iterator[Finding]:
    """Each finding once. Each acceptance turns one warning, the first that it matches, into a note."""
    waiting = list(acceptances)
    for finding in dict.fromkeys(findings):
        if match := next((entry for entry in waiting if _matches(entry, finding)), None):
            waiting.remove(match)
            finding = replace(finding, severity=Severity.NOTE, hint=f"accepted at {match.place}: {match.why}")
        yield finding
    warnings = [name for name, code in sorted(CODES.items()) if code.severity is Severity.WARNING]
    for entry in waiting:
        if entry.code in warnings:
            message = f"this accepts no {entry.code} warning of this run"
            yield _UNUSED.at(entry.place, message, "remove it, or correct its about")
        else:
            message = f"{quoted(entry.code)} is not a warning, so it cannot be accepted"
            yield BAD_VALUE.at(entry.place, message, suggest(entry.code, warnings))


def _matches(entry: Acceptance, finding: Finding) -> bool:
    about = entry.about in f"{finding.file}:{finding.line}: {finding.message}"
    return about and finding.code == entry.code and finding.severity is Severity.WARNING
