"""A kit of only some pieces is stopped only by errors in those. An error that may be in one counts."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from pnp.diagnostics.findings import Finding, Place, Severity
from pnp.impose.pages import Kit
from pnp.model.game import Component
from pnp.options import GAME_FILE

_OF_A_WHOLE = ("count-mismatch", "short-deal")  # these say nothing of any one item
_OF_THE_GAME = "check-failed"


def with_errors_elsewhere_as_warnings(findings: Sequence[Finding], kit: Kit) -> Iterator[Finding]:
    errors = [finding for finding in findings if finding.severity is Severity.ERROR]
    elsewhere = set(errors).difference(_held(errors, kit))
    for finding in findings:
        hint = f"{finding.hint}. It is not in what --only prints, but it will stop a whole kit"
        yield replace(finding, severity=Severity.WARNING, hint=hint) if finding in elsewhere else finding


def _held(errors: Sequence[Finding], kit: Kit) -> Iterator[Finding]:
    """Those of the faces that the kit prints, and any other that is not surely about something else."""
    game, copies, drawn = kit.game, kit.selection.copies, set[Finding]()
    for (name, item, _), found in kit.proof.spoilt.items():
        drawn.update(found)
        yield from found if item in copies.get(name, ()) or name in kit.selection.tiles else ()
    items = [(part, item) for part in game.components for item in part.items]
    rows = {item.place.row for _, item in items}
    printed = {item.place.row for part, item in items if item.id in copies.get(part.id, ())}
    for error in errors:
        if (
            error in drawn
            or error.code == _OF_THE_GAME
            or (game.rules and error.file == game.rules.place.file)
        ):
            continue
        owners = [part for part in game.components if _has(part, error.row)]
        held = [part for part in owners if part.id in copies]
        if not owners or error.row in printed or any(part.board for part in held):
            yield error
        elif held and error.row not in rows:  # it is in a setting, or in a row that could not be read
            is_setting = (error.file == GAME_FILE or error.line == 1) and error.code not in _OF_A_WHOLE
            if is_setting or any(len(copies[part.id]) == len(part.items) for part in held):
                yield error


def _has(part: Component, row: Place) -> bool:
    """Whether a line is in its entry in game.yaml, or in its table."""
    whole = part.split_from or part
    if row.file == GAME_FILE:
        return whole.place.line <= row.line <= whole.last_line
    return any(item.place.file == row.file and item.place.sheet == row.sheet for item in whole.items[:1])
