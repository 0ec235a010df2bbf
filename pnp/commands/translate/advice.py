"""What a translator should know of an entry, beyond its context: where it is printed, and what fits there."""

from bisect import bisect_right
from collections.abc import Iterator

from pnp.compose.proof import Proof
from pnp.compose.renderer import board_face, faces_of
from pnp.i18n.contexts import GLOSSARY, KEYWORDS
from pnp.i18n.translation import Message, by_language, has_words, prose_of, source_of
from pnp.model.book import Heading
from pnp.model.game import Component
from pnp.model.source import Source

OF_OWN_WORDS = ("pnp's own words, in English: for the print guide and the margins.",)
_OF_TERMS = {
    GLOSSARY: "A term to translate one way everywhere. Put | between forms that differ: œil|yeux.",
    KEYWORDS: "A word that takes its style wherever it is printed. Put | between its forms.",
}
_MOST_NAMED = 4


class Adviser:
    def __init__(self, proof: Proof) -> None:
        """The proof is in the game's own language, and has measured its rooms."""
        game = proof.game
        self._headings: dict[str, list[Source]] = {
            file: [] for file in (game.rules.files if game.rules else ())
        }
        for block in (one for one in (game.rules.blocks if game.rules else ()) if isinstance(one, Heading)):
            self._headings.setdefault(block.text.place.file, []).append(block.text)
        items = (item for part in game.components for item in part.items)
        self._owners = {cell.place: item.name for item in items for cell in item.fields.values()}
        self._spare = dict(sorted(proof.rooms, key=lambda room: -room.spare))  # the least of each
        self._drawn = set(map(source_of, proof.texts))
        self._names = {game.title: ["the margins"]}
        self._names |= {part.name: ["the print guide"] for part in game.components}
        for part in (part for part in game.components if part.size):
            for source in dict.fromkeys(_printed_on(part, proof)):
                self._names.setdefault(source, []).append(proof.names[part.id])

    def on(self, message: Message) -> tuple[str, ...]:
        if message.key.context in _OF_TERMS:
            return (_OF_TERMS[message.key.context],)
        if not has_words(message.key.text):
            return ("Leave this empty if it is the same.",)
        return (self._where(message), *self._room(message))

    def _where(self, message: Message) -> str:
        key, place = message.key, message.sources[0].place
        names = list(
            dict.fromkeys(name for source in message.sources for name in self._names.get(source, ()))
        )
        if (headings := self._headings.get(place.file)) is not None and not names:
            index = bisect_right(headings, place.line - 1, key=lambda heading: heading.place.line)
            is_under = index and key.context != "rules.heading"
            return (
                f"Printed in the rules, under “{_one_line(headings[index - 1].text)}”."
                if is_under
                else "Printed in the rules."
            )
        name = self._owners.get(place, "")
        item = f" ({_one_line(name)})" if name not in ("", key.text) and len(message.sources) == 1 else ""
        listed = ", ".join(map(_one_line, names[:_MOST_NAMED])) + "…" * (len(names) > _MOST_NAMED)
        book = "rulebook" if message.sources[0] in self._drawn else "print guide"
        return f"Printed on: {listed}{item}" if names else f"Printed in the {book}{item}."

    def _room(self, message: Message) -> Iterator[str]:
        if spares := [self._spare[one.place] for one in message.sources if one.place in self._spare]:
            own = len(" ".join(prose_of(message.key.text).split()))
            step = 1 if (letters := own + min(spares)) < 20 else 5 if letters < 100 else 10
            yield f"About {max(own, letters - letters % step)} letters fit; this text has {own}."


def _one_line(text: str) -> str:
    return " ".join(text.split())


def _printed_on(part: Component, proof: Proof) -> Iterator[Source]:
    edition, copies = proof.edition, proof.copies.get(part.id, ())
    sides = (face for side in part.printed_sides for face in faces_of(edition, part, side, copies))
    for face in [board_face(edition, part)] if part.board else sides:
        own, foreign = by_language(face.texts)
        yield from map(source_of, (*own, *(text for some in foreign.values() for text in some)))
