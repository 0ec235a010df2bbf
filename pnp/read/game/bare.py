"""A table, a rulebook or finished cards with no game.yaml: the game that they stand for."""

from pathlib import Path
from typing import Any

from pnp.diagnostics.findings import Place, Report
from pnp.options import FORMAT, READING, Corrections, is_finished_deck
from pnp.read.game.lone_table import described_table
from pnp.read.yaml.nodes import Node, Scalar, YamlMap


def name_of(path: Path) -> str:
    return path.stem if path.is_file() else path.resolve().name


def implied_game(path: Path, corrections: Corrections, report: Report) -> Node:
    """It settles no more than it must, so that the readers report their guesses."""

    def node(value: Any) -> Node:
        if isinstance(value, dict):
            return YamlMap.of(place, {key: node(part) for key, part in value.items()})
        return Scalar(str(value), place)

    place = Place(path.resolve().name if path.is_dir() else path.name)
    return node(described(path, corrections, report))


def described(path: Path, corrections: Corrections, report: Report) -> dict[str, Any]:
    if not is_finished_deck(path):
        return described_table(path, corrections, report)
    given = {"sheet": "".join(corrections.sheets[:1]), "quantity": corrections.quantity}
    items = {"file": path.name if path.is_file() else "."} | {key: one for key, one in given.items() if one}
    deck = {"kind": "deck", "name": name_of(path), "items": items}
    deck |= {"size": corrections.size} if corrections.size else {}
    return {"format": FORMAT, "reading": READING, "title": name_of(path), "components": {"cards": deck}}
