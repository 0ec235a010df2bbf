"""A kit's rules as one web page, for a phone or a screen reader."""

from collections.abc import Mapping
from urllib.parse import quote

from markupsafe import Markup

from pnp.compose.book.screen import screen_book
from pnp.compose.proof import Proof
from pnp.scene.colours import BLACK, WHITE, contrast
from pnp.text.typography import language_tag
from pnp.write.html import language_name, page_bytes
from pnp.write.html.prose import Html, anchor, scenes_of
from pnp.write.svg import SharedDrawings

_READABLE = 4.5


def rulebook_bytes(proof: Proof, pages: Mapping[str, str]) -> bytes:
    """`pages` has this page's address in each language of the build."""
    book, language = screen_book(typesetter := proof.typesetter()), proof.edition.language
    drawings = SharedDrawings([*filter(None, [book.cover]), *scenes_of(book.parts)])
    html, levels = Html(drawings), sorted({level for _, level, _ in book.contents})[:2]
    palette = proof.game.theme.palette
    accent = next(
        one for one in (palette["accent"], palette["ink"], BLACK) if contrast(one, WHITE) >= _READABLE
    )
    return page_bytes(
        "web/rules.html",
        language=language_tag(language),
        direction="rtl" if book.is_rtl else "ltr",
        title=proof.heading,
        words={
            "rules": typesetter.say("Rules"),
            "contents": typesetter.say("Contents"),
            "language": typesetter.say("Language"),
        },
        languages=[
            {
                "code": language_tag(code),
                "name": language_name(code),
                "address": code != language and quote(address),
            }
            for code, address in pages.items()
        ],
        colours={"ink": palette["ink"].hex, "accent": accent.hex, "paper": typesetter.tint.hex},
        cover=book.cover and html.drawing(book.cover, proof.heading),
        contents=[
            (anchor(name), level != levels[0], html.words(title))
            for name, level, title in book.contents
            if level in levels
        ],
        body=html.parts(book.parts),
        definitions=Markup(drawings.definitions()),
    )
