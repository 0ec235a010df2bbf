"""The `icon` and `art` elements."""

from pnp.compose.lettering import Lettering
from pnp.expressions.views import ItemView
from pnp.findings import Place
from pnp.geometry import Box
from pnp.model.layout import Art, Icon, Scope
from pnp.scene import Mark


def picture(element: Icon | Art, box: Box, scope: Scope, lettering: Lettering) -> list[Mark]:
    value, find = (
        (element.name, lettering.icon) if isinstance(element, Icon) else (element.file, lettering.art)
    )
    if not (name := value(scope)) or min(box.width, box.height) <= 0:
        return []
    scene = find(name, element.colour(scope), _written_at(name, scope) or value.place)
    match element.fit(scope) if isinstance(element, Art) else "contain":
        case "cover":
            return [scene.shown_in(box, scene.box.fitting(box.width, box.height))]
        case "stretch":
            return [scene.shown_in(box)]
    return [scene.shown_in(box.fitting(*scene.size))]


def _written_at(name: str, scope: Scope) -> Place | None:
    """The item's cell that names a picture, if one does, since that is the place to mend."""
    cells = scope["item"].item.fields.values() if isinstance(scope.get("item"), ItemView) else ()
    return next((cell.place for cell in cells if cell.text and name.endswith(cell.text)), None)
