"""Cut lines as DXF, in its oldest and plainest form, which is the one that every cutter's program opens."""

from pnp.geometry import Toolpaths, curves

_LAYERS = (("cut", 1), ("fold", 5))  # each with its colour: red, and blue


def dxf_bytes(paths: Toolpaths, height: float) -> bytes:
    """In millimetres, from the bottom left of a page of that height."""
    pairs: list[object] = [0, "SECTION", 2, "HEADER", 9, "$ACADVER", 1, "AC1009", 9, "$INSUNITS", 70, 4]
    pairs += [0, "ENDSEC", 0, "SECTION", 2, "ENTITIES"]
    for (layer, colour), outlines in zip(_LAYERS, paths, strict=True):
        for loop in (loop for outline in outlines for loop in curves.loops_of(outline)):
            pairs += [0, "POLYLINE", 8, layer, 62, colour, 66, 1, 10, 0, 20, 0, 70, int(loop[-1][0] == "Z")]
            for x, y in curves.flattened(loop):
                pairs += [0, "VERTEX", 8, layer, 10, f"{x:.3f}", 20, f"{height - y:.3f}"]
            pairs += [0, "SEQEND", 8, layer]
    return "".join(f"{part}\r\n" for part in (*pairs, 0, "ENDSEC", 0, "EOF")).encode()
