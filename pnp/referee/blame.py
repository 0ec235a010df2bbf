"""Which pieces each error spoils. A draft marks those, and a kit of only some pieces is stopped by them."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import chain
from typing import NamedTuple

from pnp.compose.compiler import compiled
from pnp.compose.proof import FaceName, Proof
from pnp.compose.renderer import board_face, face_of, names_read, side_layouts
from pnp.diagnostics.findings import Finding, Place, Severity, errors_in
from pnp.expressions.scopes import needed
from pnp.impose.pages import Kit
from pnp.model.game import Component, Item
from pnp.options import GAME_FILE
from pnp.referee.checks.legibility import Legibility, cut_off

_OF_A_COUNT = ("count-mismatch", "players-mismatch", "short-deal")
_OF_THE_GAME = "check-failed"
_CUT_OFF = "text-cut-off"


class Blame(NamedTuple):
    pieces: set[FaceName]
    lists: set[str]  # the components whose items are not as declared, so that any sum over them may be wrong
    anywhere: bool = False  # whether it may also spoil others, as an error in the theme may


def blamed(proof: Proof, findings: Sequence[Finding]) -> dict[Finding, Blame]:
    game, errors = proof.game, errors_in(findings)
    found = {error: Blame(set(), set()) for error in errors}
    drawn = {error for some in proof.spoilt.values() for error in some}
    for face, some in proof.spoilt.items():
        for error in found.keys() & some:
            found[error].pieces.add(face)
    near = Legibility(proof).near if any(error.code == _CUT_OFF for error in errors) else ()
    crossing: dict[str, set[FaceName]] = {}  # by message
    for text, part, _, face in near:
        crossing.setdefault(cut_off(text, part), set()).update([face] * text.is_cut_off)
    owners: dict[Place, list[tuple[str, str]]] = {}
    for part in game.components:
        for item in part.items:
            for row in _rows(item):
                owners.setdefault(row, []).append((part.id, item.id))
    for error in (error for error in errors if error not in drawn):
        if error.code == _CUT_OFF:
            found[error].pieces.update(crossing.get(error.message) or chain(*crossing.values()))
        elif error.code != _OF_THE_GAME and not (game.rules and error.file in game.rules.files):
            found[error] = _read_or_counted(error, proof, owners.get(error.row, ()))
    return found


def _rows(item: Item) -> set[Place]:
    return {place.row for place in (item.place, *(cell.place for cell in item.fields.values()))}


def _read_or_counted(error: Finding, proof: Proof, items: Sequence[tuple[str, str]]) -> Blame:
    """`items` are those written on its line."""
    game = proof.game
    wholes = {part.id: part.split_from or part for part in game.components}
    if error.code in _OF_A_COUNT:
        counted = (name for name, part in wholes.items() if part.place.line <= error.line <= part.last_line)
        return Blame(set(), set(counted))
    readers = {name for name, part in wholes.items() if error in game.findings_of.get(part.id, ())}
    if not readers:
        return Blame({(*item, "") for item in items}, {name for name, _ in items}, anywhere=not items)
    is_yaml = error.file.lower().endswith((".yaml", ".yml"))
    if error.code.startswith(("table-", "bad-quantity")) or not is_yaml:  # a row is left out
        return Blame({(name, "", "") for name in readers if wholes[name].board}, readers)
    # A layout's file is read once, for the first component that names it.
    return Blame({(name, "", "") for name in readers}, readers, anywhere=error.file != GAME_FILE)


def with_errors_elsewhere_as_warnings(findings: Sequence[Finding], kit: Kit) -> Iterator[Finding]:
    """For a kit of only some pieces."""
    blames = blamed(kit.proof, findings)
    shown, counted = _shown(kit) if blames else ({}, set())
    elsewhere = {
        error
        for error, (pieces, lists, anywhere) in blames.items()
        if not (anywhere or lists & counted)
        and not any(name in shown and (not item or item in shown[name]) for name, item, _ in pieces)
    }
    for finding in findings:
        hint = f"{finding.hint}. It is not in what this kit prints, but it will stop a whole kit"
        yield replace(finding, severity=Severity.WARNING, hint=hint) if finding in elsewhere else finding


def _shown(kit: Kit) -> tuple[dict[str, set[str]], set[str]]:
    """The items that it prints or pictures; and the components that it holds whole, or takes figures from."""
    edition = kit.proof.edition.uninked
    views, copies = edition.views, kit.selection.copies
    counted = {name for name, held in copies.items() if len(held) == len(views[name].component.items)}
    waiting = [(name, item) for name, held in copies.items() for item in held]
    shown: dict[str, set[str]] = {}
    for name, item in waiting:
        if item in shown.get(name, ()):
            continue
        if name not in shown:
            counted |= _figures_from(views[name].component, kit.proof)
        part = views[name].component
        shown.setdefault(name, set()).update(views[name].positions if part.board else [item])
        index = views[name].positions[item]
        faces = (
            face_of(side_layouts(edition, part, side)[index], index, edition) for side in part.printed_sides
        )
        for face in [board_face(edition, part)] if part.board else faces:
            for piece in face.pieces:
                first = piece.component.component.items[0].id
                waiting.append((piece.component.id, piece.name.partition(":")[2] or first))
    return shown, counted


def _figures_from(part: Component, proof: Proof) -> set[str]:
    """The components that its layouts name in an expression."""
    edition, reads = proof.edition, names_read(proof.edition, part)
    for layer in (part.board.under, part.board.over) if part.board else ():
        reads |= needed(edition.game.names, compiled(layer, edition).reads)[1]
    return {name for name in proof.edition.views if reads & {f"components.{name}", "components.*"}}
