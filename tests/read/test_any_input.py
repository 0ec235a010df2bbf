"""Any input gives a result or a finding, never a traceback."""

import random

import pytest

from tests.read.readers import READERS, mutated, outcome

TRIES = {"yaml": 400, "lengths": 400, "markup": 300, "svg": 20}


@pytest.mark.parametrize("name", READERS)
def test_a_reader_takes_any_change_to_its_samples(name):
    reader, rng = READERS[name], random.Random(name)
    reader.read(reader.samples[0])  # a sample is sound, so its changes go deep
    for _ in range(TRIES.get(name, 25)):
        outcome(name, mutated(rng.choice(reader.samples), reader.words, rng))
