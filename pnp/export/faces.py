"""One file for each face, and a list of how many to make of each."""

import csv
import io
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from pnp.compose.studio import Studio
from pnp.findings import OVER_LIMIT
from pnp.impose.dice import die_net
from pnp.model.game import Component
from pnp.model.source import slug
from pnp.read.art import MOST_PIXELS
from pnp.scene import Scene
from pnp.write.png import Pixels, png_bytes, rendered, with_bleed
from pnp.write.svg import svg_bytes

LIST = "quantities.csv"


@dataclass(frozen=True)
class Faces:
    """A component's pictures by name; and each item's id, quantity, front and back."""

    component: Component
    scenes: dict[str, Scene]
    items: list[tuple[str, int, str, str]]


def faces_of(component: Component, studio: Studio) -> Faces:
    """A back that all the items share is one file."""
    folder = component.id + "_" * _is_device(component.id)
    if component.board:
        name = f"{folder}/{component.id}-front"
        return Faces(component, {name: studio.board(component)}, [(component.id, 1, name, "")])
    backs = (
        [studio.face(component, item, "back") for item in component.items]
        if component.back is not None
        else []
    )
    shared, faces = len({back.content for back in backs}) == 1, Faces(component, {}, [])
    for index, item in enumerate(component.items):
        stem = f"{folder}/{slug(item.id)[:60] or 'item'}"
        stem += f"-{index + 1}" if f"{stem}-front" in faces.scenes else ""
        front, back = f"{stem}-front", f"{folder}/back" if shared else f"{stem}-back" if backs else ""
        faces.scenes[front] = (
            die_net(component, item, studio)[0] if component.sides else studio.face(component, item)
        )
        faces.scenes.update({back: backs[index]} if back else {})
        faces.items.append((item.id, item.qty, front, back))
    return faces


def _is_device(name: str) -> bool:
    """Windows allows no folder of these names."""
    return name in ("con", "prn", "aux", "nul") or (name[:3] in ("com", "lpt") and name[3:].isdigit())


def files(studio: Studio, suffix: str, bleed: float, dpi: int) -> Iterator[tuple[str, bytes]]:
    everything = [faces_of(part, studio) for part in studio.game.components if part.size]
    for faces in everything:
        if suffix == "png":
            size = next(iter(faces.scenes.values())).size
            width, height = (max(1, round((side + 2 * bleed) * dpi / 25.4)) for side in size)
            yield from pngs(faces, (width, height), dpi)
            continue
        for name, scene in faces.scenes.items():
            yield f"{name}.svg", svg_bytes(scene.cut_to(scene.box.padded(bleed)), name, studio.language)
    yield LIST, quantities(everything, suffix)


def pngs(faces: Faces, canvas: Pixels, dpi: int) -> Iterator[tuple[str, bytes]]:
    if canvas[0] * canvas[1] > MOST_PIXELS:
        message = f"at {dpi} dpi, {faces.component.name.text} is past the limit of 100 megapixels"
        raise OVER_LIMIT.fault(faces.component.place, message, "give a lower --dpi")
    pictures = rendered(list(faces.scenes.values()), canvas, dpi)
    for (name, scene), picture in zip(faces.scenes.items(), pictures, strict=True):
        yield f"{name}.png", png_bytes(with_bleed(picture, scene, dpi), dpi)


def quantities(everything: Sequence[Faces], suffix: str) -> bytes:
    writer = csv.writer(text := io.StringIO(), lineterminator="\n")
    writer.writerow(("component", "item", "qty", "front", "back"))
    for faces in everything:
        for item, qty, *names in faces.items:
            plain = f"'{item}" if item[:1] in "=+-@" else item  # or a spreadsheet would run it
            writer.writerow(
                (faces.component.id, plain, qty, *(name and f"{name}.{suffix}" for name in names))
            )
    return text.getvalue().encode()
