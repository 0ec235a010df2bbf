"""Checks on how a deck plays in the hand."""

from collections import Counter
from collections.abc import Iterator
from itertools import chain

from pnp.compose.proof import Proof
from pnp.diagnostics.findings import Place, Severity, quoted
from pnp.expressions.cells import operand
from pnp.expressions.evaluate import evaluate
from pnp.expressions.players import copies_for, player_counts
from pnp.expressions.scopes import game_scope
from pnp.model.game import Game, Item, Kind
from pnp.model.source import Source
from pnp.referee.registry import Problem, check
from pnp.regexes import regex
from pnp.scene.digest import digest

_PLACEHOLDER = regex(r"\{\{[^{}]{1,100}\}\}")


@check("short-deal", Severity.ERROR)
def short_deals(game: Game) -> Iterator[Problem]:
    """A component must have as many as its `deal` asks for, with every number of players."""
    counts = player_counts(game)
    for component in game.declared if game.whole else ():
        if not (deal := component.expect.deal):
            continue
        if not counts:
            yield Problem(deal.place, "the game does not say how many play", "add players: 2-4 to game.yaml")
            continue
        scope, name = game_scope(game), component.name.text
        for players in counts:
            needed = evaluate(deal._replace(text=f"({deal.text}) + 0"), {**scope, "players": players})
            is_declared = component.needed or component.expect.players
            total = sum(copies_for(players, component, game).values()) if is_declared else component.total
            if operand(needed) > total:
                message = f"{players} players need {needed:g} of {name}, which has {total}"
                yield Problem(deal.place, message, "add some, deal fewer, or lower the number of players")
                break


@check("duplicate-card", Severity.WARNING)
def duplicate_cards(proof: Proof) -> Iterator[Problem]:
    """Two rows with one name and one face are usually a row pasted twice, or one that was never edited."""
    for deck in (part for part in proof.sound_components if part.kind is Kind.DECK):
        first: dict[tuple[str, ...], Item] = {}
        uses = Counter(item.name for item in deck.items)
        for (item, *_), scenes in proof.faces(deck) if len(uses) < len(deck.items) else ():
            if (name := item.name) and uses[name] > 1:
                other = first.setdefault((name, *map(digest, scenes)), item)
                if other is not item:
                    message = f"{quoted(name)} prints just as it does from row {other.place.line}"
                    hint = "merge the rows and add up qty, or change one of them"
                    yield Problem(item.place, message, hint)


@check("marked-back", Severity.WARNING)
def marked_backs(proof: Proof) -> Iterator[Problem]:
    """A back that differs from the rest of its deck tells the players which card it is."""
    for deck in (part for part in proof.sound_components if part.kind is Kind.DECK):
        scenes = proof.scenes(deck, "back") if deck.expect.same_backs else ()
        digests = {scene: digest(scene) for scene in set(scenes)}
        if len(digests) < 2:
            continue
        backs, copies = [digests[scene] for scene in scenes], Counter[str]()
        for alike, back in zip(proof.copies[deck.id], backs, strict=True):
            copies[back] += alike.qty
        usual = max(copies, key=copies.__getitem__)
        if odd := [one.item for one, back in zip(proof.copies[deck.id], backs, strict=True) if back != usual]:
            others = f", as do those of {len(odd) - 1} more" if len(odd) > 1 else ""
            message = f"the back of {quoted(odd[0].id)} differs from the rest of {deck.name.text}{others}"
            hint = "make the backs alike; or, if it is meant, add same_backs: false to expect"
            yield Problem(odd[0].place, message, hint)


@check("unfilled-placeholder", Severity.NOTE)
def unfilled_placeholders(proof: Proof) -> Iterator[Problem]:
    """A cell is only text, so `{{ name }}` in one is printed with its braces."""
    first: dict[Place, tuple[Place, str]] = {}  # for each column
    cells = (text for text in proof.texts if isinstance(text, Source) and text.place.column)
    for text, place, _ in (cell for cell in cells if "{{" in cell.text):
        if found := _PLACEHOLDER.search(text):
            first.setdefault(place._replace(line=0), (place, found[0]))
    scenes = chain(*proof.sides.values(), proof.boards.values(), proof.rules)
    runs = (run.text for scene in scenes for run in scene.content.glyphs())
    for place, typed in first.values() if first and any("{{" in text for text in runs) else ():
        hint = "write its value in each cell that has one, or put it in with the layout's replace filter"
        yield Problem(place, f"{quoted(typed)} in {place.column} is printed as it is typed", hint)
