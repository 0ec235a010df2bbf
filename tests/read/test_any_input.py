"""Any input gives a result or a finding, never a traceback."""

import random
import re

import pytest

from tests.read.readers import READERS, outcome

TRIES = {"yaml": 400, "lengths": 400, "markup": 300, "svg": 40}


def mutated(text, words, rng):
    """Some words are put in, in the place of others or between them."""
    for _ in range(rng.randint(1, 4)):
        start, end = rng.choice([found.span() for found in re.finditer(r"[\w.%-]+|\W|$", text)])
        text = (
            text[:start] + "".join(rng.choices(words, k=rng.randint(0, 2))) + text[rng.choice((start, end)) :]
        )
    return text


@pytest.mark.parametrize("name", READERS)
def test_a_reader_takes_any_change_to_its_samples(name):
    reader, rng = READERS[name], random.Random(name)
    reader.read(reader.samples[0])  # a sample is sound, so its changes go deep
    for _ in range(TRIES.get(name, 25)):
        outcome(name, mutated(rng.choice(reader.samples), reader.words, rng))
