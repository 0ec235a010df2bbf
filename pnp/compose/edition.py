"""A game in one language and one ink: all that drawing it needs, apart from a layout and an item."""

import re
from collections.abc import Callable
from dataclasses import dataclass, field, replace
from functools import cached_property

from pnp.caching import Cache
from pnp.expressions.cells import Cell, Misuse
from pnp.expressions.library import functions
from pnp.expressions.scopes import components_scope, constant_scope, reads_of
from pnp.expressions.views import ComponentView
from pnp.i18n.translation import Translator, translator_of
from pnp.model.game import Game
from pnp.model.layout import Scope, TextStyle
from pnp.options import PSEUDO
from pnp.read.catalogues import own_words
from pnp.read.folder import Folder
from pnp.read.images.library import Pictures
from pnp.scene import Scene
from pnp.text.fonts import FALLBACK
from pnp.text.keywords import pattern_of
from pnp.text.markup import Picture, Rich
from pnp.text.shaper import Shaper
from pnp.text.typography import base_language

Ink = Callable[[Scene, bool], Scene]  # it is told whether the scene will be trimmed


@dataclass(frozen=True, eq=False)
class Edition:
    """What every Face of one language and one ink is drawn with."""

    game: Game
    language: str
    low_ink: bool
    translator: Translator
    shaper: Shaper
    pictures: Pictures
    scope: Scope
    draft: bool = False  # text with an error is drawn all the same, as well as it can be
    measures_room: bool = False  # for a translator
    notes_frames: bool = False  # for an editor
    # The rest are results by their inputs, which save time and change nothing that is drawn.
    kept: Cache = field(default_factory=Cache)  # a later edition of the game may take these over
    drawn: Cache = field(default_factory=Cache)  # what names stand for, which holds for this edition alone
    ink: Ink | None = None  # what the pieces that a page pictures go through
    original: "Edition | None" = None  # the same, with no `ink`

    @property
    def uninked(self) -> "Edition":
        """To draw what then goes through `inked` as a whole, so that no part of it goes through twice."""
        return self.original or self

    @cached_property
    def views(self) -> dict[str, ComponentView]:
        views: dict[str, ComponentView] = self.scope["components"]
        return views

    @cached_property
    def reserved(self) -> Scope:
        """The names that no column can take over. `item.game` reaches a column called game."""
        names = ("game", "facts", "components", "palette", "icons", "low_ink")
        return {name: self.scope[name] for name in names}

    @cached_property
    def style_reads(self) -> frozenset[str]:
        """The names that any text may look up, through a style or a keyword in it."""
        theme = self.game.theme
        styles = (*theme.styles.values(), *(style for _, style in theme.keywords))
        return frozenset(name for style in styles for value in style.values() for name in reads_of(value))

    @cached_property
    def keywords(self) -> tuple[re.Pattern[str], list[TextStyle]]:
        """What finds them in this language, the longest first; and the style of each."""
        found = [(self.translator.keyword(word), style) for word, style in self.game.theme.keywords]
        found.sort(key=lambda pair: -len(pair[0].partition("|")[0]))
        return pattern_of([word for word, _ in found]), [style for _, style in found]

    def in_language(self, language: str) -> "Edition":
        """For an element that has a `lang`."""

        def make() -> Edition:
            other = edition_of(self.game, language, self.low_ink)
            return replace(self, language=language, translator=other.translator, shaper=other.shaper)

        return self.drawn.result((Edition, language), make)

    def with_ink(self, ink: Ink) -> "Edition":
        return replace(self, ink=ink, original=self, drawn=Cache())

    def as_draft(self) -> "Edition":
        return replace(self.uninked, draft=True, kept=Cache(), drawn=Cache())

    def inked(self, scene: Scene, trimmed: bool = True) -> Scene:
        return self.ink(scene, trimmed) if self.ink else scene


def edition_of(game: Game, language: str, low_ink: bool = False, earlier: Edition | None = None) -> Edition:
    """`earlier` is the game as last read, with the same picture files. What still holds is kept."""
    translator = translator_of(game, language, own_words(language))
    components = components_scope(game.components)
    if earlier and _settings(earlier.translator, earlier.low_ink) == _settings(translator, low_ink):
        scope = {name: value for name, value in earlier.scope.items() if not name.startswith("components")}
        return replace(earlier, game=game, translator=translator, scope=scope | components, drawn=Cache())
    # The theme's other fonts come last, for the margins of a game whose title only they can print.
    fonts = game.theme.fonts
    brought = (family for family in fonts.values() if isinstance(family.styles[0].source, bytes))
    own = filter(None, map(fonts.get, (f"fallback_{base_language(language)}", "fallback")))
    spares = list(dict.fromkeys([*own, FALLBACK, *brought]))
    shaper = Shaper(game.language if language == PSEUDO else language, spares)
    scope = {**constant_scope(game), **components, "lang": language, "low_ink": low_ink}
    scope |= functions(picture=_picture)
    return Edition(
        game,
        language,
        low_ink,
        translator,
        shaper,
        Pictures(Folder(game.folder, checkout=game.checkout), game.pasted),
        scope,
    )


def _settings(translator: Translator, low_ink: bool) -> object:
    return translator.game.constants, translator.language, translator.game.catalogues, low_ink


def _picture(piece: object, height: float = 10, side: str | Cell = "front") -> Rich:
    """For text: `{{ picture("cargo:silk", 12) }}` shows the real piece, 12 mm high, in the line."""
    if not 1 <= float(height) <= 200 or side not in ("front", "back"):
        raise Misuse('picture takes a piece, a height of 1 to 200 mm, and "front" or "back"')
    return Rich((Picture(piece if isinstance(piece, Scene) else str(piece), float(height), str(side)),))
