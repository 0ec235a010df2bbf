"""How many lost sentences the check on a translation's length catches, in the bundled games' French.

Run it with: python benchmarks/lost_sentences.py. Each text of several sentences loses one, chosen at random.
"""

import random
import re

import pnp
from pnp import bundled
from pnp.i18n.lengths import shortfalls

if __name__ == "__main__":
    chance, texts, alarms, results = random.Random(1), 0, 0, []
    for name in bundled.games():
        entries = pnp.load(name).catalogues["fr"].entries.items()
        pairs = [(key.text, entry.forms[0]) for key, entry in entries if entry.ready]
        doubts = shortfalls(pairs, "en", "fr")
        texts, alarms = texts + len(pairs), alarms + sum(map(bool, doubts))
        for at, (source, text) in enumerate(pairs):
            if len(sentences := re.split(r"(?<=[.!?])\s+(?=[^\s»])", text)) > 1 and not doubts[at]:
                del sentences[chance.randrange(len(sentences))]
                spoilt = [*pairs[:at], (source, " ".join(sentences)), *pairs[at + 1 :]]
                results.append(bool(shortfalls(spoilt, "en", "fr")[at]))
    print(f"{sum(results)} of {len(results)} caught; {alarms} false alarms in {texts:,} texts")
