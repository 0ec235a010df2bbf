"""Searches for an input that ends one of pnp's own readers in a traceback, guided by coverage. Linux only.

Run it with: pip install atheris; python -m benchmarks.fuzz READER SECONDS
Each new kind of traceback is printed with its input, and the search goes on.
"""

import random
import sys
import tempfile
import traceback
from pathlib import Path

import atheris

with atheris.instrument_imports(include=["pnp"]):
    from pnp.read.images import svg
    from pnp.scene.bitmaps import Bitmap
    from tests.read.readers import READERS, mutated, outcome
    from tests.support import png

name, seconds = sys.argv[1:]
seen = set()
PIXELS = Bitmap.of(png("red"))


def not_rasterised(document, root, size, longest):
    """resvg is not pnp's own, and its process would take nearly all the time."""
    svg.rasteriser._written(document, root, size, longest)
    return PIXELS


def attempt(data):
    try:
        outcome(name, text := data.decode(errors="replace"))
    except Exception as error:
        frames = [frame[:2] for frame in traceback.extract_tb(error.__traceback__) if "/pnp/" in frame[0]]
        if (kind := (type(error), *frames[-1:])) not in seen:
            seen.add(kind)
            print(f"FOUND {text!r}\n{traceback.format_exc(-4)}", flush=True)


def changed(data, longest, seed):
    """Half of the changes are to whole words, since most changes to bytes are refused at the first step."""
    if seed % 2:
        return atheris.Mutate(data, longest)
    return mutated(data.decode(errors="replace"), READERS[name].words, random.Random(seed)).encode()[:longest]


svg.rasterised = not_rasterised
with tempfile.TemporaryDirectory() as folder:
    (corpus := Path(folder, "corpus")).mkdir()
    for index, sample in enumerate(READERS[name].samples):
        (corpus / str(index)).write_bytes(sample.encode())
    words = ("".join(f"\\x{byte:02x}" for byte in word.encode()) for word in READERS[name].words)
    Path(folder, "words").write_text("".join(f'"{word}"\n' for word in words))
    options = [
        f"-max_total_time={seconds}",
        f"-dict={folder}/words",
        "-timeout=20",
        f"-artifact_prefix={folder}/",
    ]
    atheris.Setup(
        [sys.argv[0], str(corpus), "-max_len=3000", "-len_control=0", *options],
        attempt,
        custom_mutator=changed,
    )
    atheris.Fuzz()
