"""A game's pictures and icons, each read once."""

from pnp.colours import Colour
from pnp.findings import UNKNOWN_ICON, Place, Report, quoted, suggest
from pnp.model.game import Game
from pnp.read.art import read_art
from pnp.read.folder import Folder
from pnp.read.picture_names import PictureNames
from pnp.scene import Scene
from pnp.text.icons import font_icon, icon_names

NO_PICTURE = "image-off-outline"


class Gallery:
    def __init__(self, game: Game, report: Report) -> None:
        self._icons = game.theme.icons
        self._folder = Folder(game.folder)
        self._names = PictureNames(self._folder)
        self._report = report
        self._paths: dict[tuple[str, Place], str | None] = {}
        self._art: dict[tuple[str, Colour | None], Scene] = {}

    @property
    def files(self) -> set[str]:
        """Those that have been drawn, from the game's folder."""
        return {name for name, _ in self._art}

    def path_of(self, name: str, named_at: Place) -> str | None:
        """None, with a warning, if there is no such picture."""
        if (name, named_at) not in self._paths:
            self._paths[name, named_at] = self._names.find(name, named_at, self._report)
        return self._paths[name, named_at]

    def art(self, path: str, colour: Colour, named_at: Place) -> Scene:
        key = (path, colour if path.lower().endswith(".svg") else None)
        if key not in self._art:
            self._art[key] = read_art(self._folder, path, colour, named_at)
        return self._art[key]

    def icon(self, name: str, colour: Colour, named_at: Place) -> Scene:
        """The theme's icon of that name, which is a picture or stands for another; or the icon font's."""
        meaning, place = self._icons.get(name, (name, named_at))
        if "." in meaning and (path := self.path_of(meaning, place)):
            return self.art(path, colour, place)
        if scene := font_icon(NO_PICTURE if "." in meaning else meaning, colour):
            return scene
        hint = suggest(meaning, [*self._icons, *icon_names()], "look for one with pnp icons WORD")
        raise UNKNOWN_ICON.fault(place, f"there is no icon {quoted(meaning)}", hint)
