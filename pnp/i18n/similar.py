"""Pairs each text that has no entry with the spare entry that it most likely grew out of."""

from collections.abc import Iterable, Sequence
from functools import partial

from pnp.model.catalogue import Key

_ALIKE = 60  # per cent


def forerunners(new: Iterable[Key], spare: Sequence[Key]) -> dict[Key, Key]:
    """A text may have been split in two, so one entry can be the forerunner of several."""
    if not spare:
        return {}
    from rapidfuzz import fuzz, process, utils

    texts, found = [utils.default_process(key.text) for key in spare], {}
    for key in new:
        search = partial(process.extract, utils.default_process(key.text), texts, limit=8)
        close = search(scorer=fuzz.ratio, score_cutoff=_ALIKE)
        # Failing that, one that has had a sentence or a word added or taken away.
        within = close or search(scorer=fuzz.token_set_ratio, score_cutoff=95)
        ranked = [
            (score, spare[index].context == key.context, -index)
            for _, score, index in within
            if bool(spare[index].plural) == bool(key.plural)
            and (close or spare[index].context in (key.context, None))
        ]
        if ranked:
            found[key] = spare[-max(ranked)[2]]
    return found
