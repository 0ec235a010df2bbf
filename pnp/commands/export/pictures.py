"""One file for each face, and a list of how many to make of each."""

import csv
import io
import math
from collections.abc import Iterator, Sequence
from functools import partial
from itertools import chain
from typing import NamedTuple

from pnp.compose.extras.dice import die_net
from pnp.compose.proof import Proof
from pnp.diagnostics.codes import OVER_LIMIT
from pnp.geometry.units import INCH
from pnp.model.game import Component
from pnp.model.source import slug
from pnp.parallel import Workers
from pnp.read.images.rasters import MOST_PIXELS
from pnp.scene import Scene
from pnp.scene.digest import digest
from pnp.write.png import Pixels, opaque
from pnp.write.rasters import png_bytes
from pnp.write.svg import svg_bytes

_BATCH = 50  # pictures that one process makes at a time
LIST = "quantities.csv"


class Exported(NamedTuple):
    """A component's pictures by name; and each item's id, quantity, front and back."""

    component: Component
    scenes: dict[str, Scene]
    items: list[tuple[str, int, str, str]]


def exported(component: Component, proof: Proof) -> Exported:
    """A back that all the items share is one file."""
    folder = component.id + "_" * _is_device(component.id)
    if component.board:
        name = f"{folder}/{component.id}-front"
        return Exported(component, {name: proof.boards[component.id]}, [(component.id, 1, name, "")])
    backs = proof.scenes(component, "back") if component.back is not None else []
    shared, one = len(set(map(digest, set(backs)))) == 1, Exported(component, {}, [])
    for index, ((item, _, first, qty), scenes) in enumerate(proof.faces(component), 1):
        stem = f"{folder}/{slug(item.id)[:60] or 'item'}" + (f"-copy-{first}" if qty < item.qty else "")
        stem += f"-{index}" if f"{stem}-front" in one.scenes else ""
        front, back = f"{stem}-front", f"{folder}/back" if shared else f"{stem}-back" if backs else ""
        one.scenes[front] = (
            die_net(component, scenes, proof.edition.low_ink)[0] if component.sides else scenes[0]
        )
        one.scenes.update({back: scenes[1]} if back else {})
        one.items.append((item.id, qty, front, back))
    return one


def words_on(scene: Scene) -> str:
    """For a virtual table's search. Runs that follow each other on a line are one."""
    text, pen = "", (0.0, 0.0)
    for run in scene.content.glyphs():
        text += " " * (math.dist(pen, (run.x, run.y)) > 0.01) + run.text
        pen = (run.x + run.width, run.y)
    return " ".join(text.split())


def _is_device(name: str) -> bool:
    """Windows allows no folder of these names."""
    return name in ("con", "prn", "aux", "nul") or (name[:3] in ("com", "lpt") and name[3:].isdigit())


def files(proof: Proof, suffix: str, bleed: float, dpi: int, workers: Workers) -> Iterator[tuple[str, bytes]]:
    everything = [exported(part, proof) for part in proof.game.components if part.size]
    for one in everything:
        if suffix == "png":
            size = next(iter(one.scenes.values())).size
            width, height = (max(1, round((side + 2 * bleed) * dpi / INCH)) for side in size)
            yield from pngs(one, (width, height), dpi, workers)
            continue
        for name, scene in one.scenes.items():
            bled = scene.cut_to(scene.box.padded(bleed))
            yield f"{name}.svg", svg_bytes(bled, name, proof.edition.language)
    yield LIST, quantities(everything, suffix)


def pngs(one: Exported, canvas: Pixels, dpi: int, workers: Workers) -> Iterator[tuple[str, bytes]]:
    if canvas[0] * canvas[1] > MOST_PIXELS:
        message = f"at {dpi} dpi, {one.component.name.text} is past the limit of 100 megapixels"
        raise OVER_LIMIT.fault(one.component.place, message, "give a lower --dpi")
    scenes = list(one.scenes.values())
    batches = workers.map(partial(_batch, scenes, canvas, dpi), range(0, len(scenes), _BATCH))
    yield from zip((f"{name}.png" for name in one.scenes), chain.from_iterable(batches), strict=True)


def _batch(scenes: Sequence[Scene], canvas: Pixels, dpi: int, start: int) -> list[bytes]:
    return [png_bytes(picture, dpi) for picture in opaque(scenes[start : start + _BATCH], canvas, dpi)]


def as_text(cell: str) -> str:
    """Or a spreadsheet would run it."""
    return f"'{cell}" if cell.startswith(tuple("=+-@")) else cell


def quantities(everything: Sequence[Exported], suffix: str) -> bytes:
    writer = csv.writer(text := io.StringIO(), lineterminator="\n")
    writer.writerow(("component", "item", "qty", "front", "back"))
    for one in everything:
        for item, qty, *names in one.items:
            writer.writerow(
                (one.component.id, as_text(item), qty, *(name and f"{name}.{suffix}" for name in names))
            )
    return text.getvalue().encode()
