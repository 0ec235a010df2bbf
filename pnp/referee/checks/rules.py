"""Checks on the rulebook's own words."""

import re
from collections.abc import Iterator

from pnp.compose.proof import Proof
from pnp.diagnostics.findings import Severity, quoted
from pnp.model.book import Statement
from pnp.referee.registry import Problem, check

_ARTICLES = "the|les|die|los|las|le|i|gli|os|as|de"


@check("typed-count", Severity.WARNING)
def typed_counts(proof: Proof) -> Iterator[Problem]:
    """A count typed into the rules, as in "the 21 cargo cards", goes stale when the deck changes."""
    game, translate = proof.game, proof.edition.translator
    blocks = game.rules.blocks if game.rules else ()
    texts = [
        (re.sub(r"\*|&nbsp;", lambda mark: " " * (mark[0] != "*"), text), place)
        for text, place, _ in (translate(block.text) for block in blocks if not isinstance(block, Statement))
        if re.search(r"[0-9]", text)
    ]
    for component in (part for part in game.components if texts and part.size and not part.board):
        name = r"\s+".join(map(re.escape, translate(component.name).text.split()))
        pattern = re.compile(rf"\b(?:{_ARTICLES})\s+([0-9]{{1,6}})\s+{name}\b", re.IGNORECASE)
        for text, place in texts:
            for found in pattern.finditer(text):
                # A small number is more likely some of them: "the 3 cargo cards that you drew".
                if component.total / 2 < int(found[1]) != component.total:
                    message = f"{quoted(found[0])} disagrees with the data, which has {component.total}"
                    hint = f"write {{{{ components.{component.id}.total }}}} for the number"
                    yield Problem(place, message, hint)
