"""An SVG as pixels, drawn by resvg in a process of its own, which bounds the time and memory that it takes.

resvg opens any file that an image names. So it is given only the addresses that are made here, from pixels.
"""

import base64
import io
import json
import os
import subprocess
import sys
from copy import deepcopy
from functools import cache
from pathlib import Path
from xml.etree import ElementTree
from xml.etree.ElementTree import Element

from pnp.diagnostics.codes import BAD_ART, OVER_LIMIT
from pnp.geometry.units import Size
from pnp.read.images.svg.document import NAMESPACE, Document
from pnp.read.images.svg.lettering import font_files
from pnp.scene import Image, Scene
from pnp.scene.bitmaps import Bitmap
from pnp.scene.pixels import pixels_of
from pnp.text.fonts import FALLBACK

_SECONDS = (5, 2)  # for a try at full size, and for one at a third of it. A page has twice as long
_ONLY_AS_STYLE = ("mix-blend-mode", "isolation", "font-kerning", "font", "marker")
_REFUSED = 3  # the exit status of the process, if the picture is at fault


def rasterised(document: Document, root: Element, size: Size, longest: int) -> Bitmap:
    limits = [seconds * (2 if longest > 2000 else 1) for seconds in _SECONDS]
    for side, seconds in zip((longest, longest // 3), limits, strict=True):
        request = {"svg_string": _written(document, root, size, side), **_settings()}
        command = [sys.executable, "-P", str(Path(__file__).with_name("rasteriser_process.py"))]
        try:
            run = subprocess.run(
                command, input=json.dumps(request).encode(), capture_output=True, timeout=seconds
            )
        except subprocess.TimeoutExpired:
            continue
        if run.returncode == _REFUSED:
            message = f"this picture cannot be drawn: {run.stdout.decode(errors='replace')}"
            raise BAD_ART.fault(document.place, message, "export it again as plain SVG")
        if run.returncode == 0:
            if side < longest:
                message = f"this picture is slow to draw, so it has only {side} pixels on its longer side"
                document.differs("<filter", message, "export it as PNG")
            return Bitmap.of(run.stdout)
    message = f"this picture is past the limit of {sum(limits)} seconds or 2 GB to draw"
    raise OVER_LIMIT.fault(document.place, message, "export it as PNG, or use fewer and smaller filters")


@cache
def _settings() -> dict[str, object]:
    files = sorted({str(file.source) for file in font_files()})
    fonts = {"skip_system_fonts": True, "font_files": files, "font_family": FALLBACK.name}
    return {"dpi": 96, "resources_dir": os.devnull, **fonts}


def _written(document: Document, root: Element, size: Size, longest: int) -> str:
    root, scale = deepcopy(root), longest / max(size)
    width, height = (str(max(1, round(side * scale))) for side in size)
    root.attrib |= {"xmlns": NAMESPACE, "width": width, "height": height, "preserveAspectRatio": "none"}
    for element in root.iter():
        styles = [f"{name}:{element.attrib.pop(name)}" for name in _ONLY_AS_STYLE if name in element.attrib]
        element.attrib |= {"style": ";".join(styles)} if styles else {}
        if scene := document.pictures.get(element.attrib.pop("picture", "")):
            if element.tag == "image" and not element.attrib.keys() & {"width", "height"}:
                element.attrib |= {"width": repr(scene.size.width), "height": repr(scene.size.height)}
            element.set("href", _address(scene, longest))
    return ElementTree.tostring(root, encoding="unicode")


def _address(scene: Scene, longest: int) -> str:
    (image,) = scene.content.marks
    assert isinstance(image, Image)
    picture = pixels_of(image.bitmap, longest)
    picture.thumbnail((longest, longest))
    picture.save(file := io.BytesIO(), "PNG", compress_level=1)
    return f"data:image/png;base64,{base64.b64encode(file.getvalue()).decode()}"
