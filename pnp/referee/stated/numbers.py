"""Whole numbers, in digits or in English or French words."""

from collections.abc import Sequence

_EN = """one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen
    seventeen eighteen nineteen twenty thirty forty fifty sixty seventy eighty ninety"""
_FR = """un deux trois quatre cinq six sept huit neuf dix onze douze treize quatorze quinze seize
    - - - vingt trente quarante cinquante soixante septante huitante nonante"""
_VALUES = (*range(1, 21), *range(30, 100, 10))
_WORDS = {
    "en": {**dict(zip(_EN.split(), _VALUES, strict=True)), "hundred": 100},
    "fr": {**dict(zip(_FR.split(), _VALUES, strict=True)), "une": 1, "vingts": 20, "cent": 100, "cents": 100},
}
_JOINING = ("and", "et")


def in_digits(words: Sequence[str], language: str) -> list[str]:
    """The same words, with each number as one word of digits: `quatre vingt douze` is `92`."""
    values, found, room = _WORDS.get(language, {}), list[str](), 0
    for word, following in zip(words, [*words[1:], ""], strict=False):
        value = values.get(word) if word != "-" else None
        if value is None:
            is_joint = word in _JOINING and values.get(following, room) < room and room > 9
            found, room = (found, room) if is_joint else ([*found, word], 0)
            continue
        last = int(found[-1]) if room else 0
        if room and ((value == 100 and last < 10) or (value == 20 and last % 100 == 4)):
            found[-1] = str(last - last % 100 + last % 100 * value)
        elif value < room:
            found[-1] = str(last + value)
        else:
            found.append(str(value))
        total = int(found[-1])  # and what may still be added to it
        is_by_twenties = language == "fr" and total % 100 in (60, 80)
        room = 100 if total % 100 == 0 else 20 if is_by_twenties else 10 if total % 10 == 0 else 1
    return found
