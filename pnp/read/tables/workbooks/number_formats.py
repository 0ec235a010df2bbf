"""A number as its format in an XLSX file shows it (ECMA-376, 18.8.31), with English names and separators."""

import datetime
import operator
import re
from decimal import ROUND_HALF_UP, Context, Decimal
from fractions import Fraction
from functools import lru_cache
from typing import NamedTuple

from pnp.regexes import regex

# Those that a file names by number alone. Others, such as the short date, depend on the computer's language.
BUILT_IN = {
    1: "0",
    2: "0.00",
    3: "#,##0",
    4: "#,##0.00",
    9: "0%",
    10: "0.00%",
    11: "0.00E+00",
    12: "# ?/?",
    13: "# ??/??",
    15: "d-mmm-yy",
    16: "d-mmm",
    17: "mmm-yy",
    18: "h:mm AM/PM",
    19: "h:mm:ss AM/PM",
    20: "h:mm",
    21: "h:mm:ss",
    37: "#,##0;(#,##0)",
    38: "#,##0;(#,##0)",
    39: "#,##0.00;(#,##0.00)",
    40: "#,##0.00;(#,##0.00)",
    45: "mm:ss",
    46: "[h]:mm:ss",
}
_TOKEN = regex(
    r'"(?P<quoted>[^"]*)"?|\\(?P<escaped>.)|[_*].|\[\$(?P<currency>[^]-]*)[^]]*\]'
    r"|\[(?P<sign>[<>]=?|=|<>)\s*(?P<bound>-?[0-9]+(?:\.[0-9]+)?)\]"
    r"|(?P<time>\[(?:h+|m+|s+)\]|am/pm|y+|m+|d+|h+|s+)|\[[^]]*\]"
    r"|(?P<fraction>(?:[0#?]+ +)?[0#?]+/(?:[1-9][0-9]{0,5}|[0#?]{1,5}))"
    r"|(?P<digits>general|@|(?:[0#?][0#?,]*(?:\.[0#?]*,*)?|\.[0#?]+)(?:e[+-][0#]+)?)|(?P<other>.)",
    re.IGNORECASE | re.DOTALL,
)
_SIGNS = {"<": operator.lt, "<=": operator.le, ">": operator.gt, ">=": operator.ge}
_SIGNS |= {"=": operator.eq, "<>": operator.ne}
_MONTHS = "January February March April May June July August September October November December"
_DAYS = "Monday Tuesday Wednesday Thursday Friday Saturday Sunday"
_LONGEST = 255  # characters in a format
_WIDE = Context(prec=1000, rounding=ROUND_HALF_UP)


class _Section(NamedTuple):
    """A format has one each for positive numbers, negative numbers and zero; or one for each condition."""

    parts: list[tuple[str, str]]  # what each is, and its text
    condition: list[tuple[str, float]]


@lru_cache(maxsize=4096)
def shown(number: float, code: str, epoch: datetime.datetime) -> str | None:
    """None, if the format asks for more than this can do. `epoch` is the workbook's day 0."""
    sections = _sections(code[:_LONGEST])
    section, signed = _chosen(sections, number)
    kinds = [kind for kind, _ in section.parts]
    if "time" in kinds:
        return _moment(number, section.parts, epoch) if 0 <= number < 2_900_000 else None
    size = Decimal(f"{abs(number):.15g}") * 100 ** section.parts.count(("other", "%"))
    figures = [(kind, text) for kind, text in section.parts if kind in ("digits", "fraction")]
    if len(figures) < 2:
        filled = [(_fraction if kind == "fraction" else _digits)(size, text) for kind, text in figures]
    elif set("".join(patterns := [text for _, text in figures])) <= set("0#?"):
        filled = _spread(_digits(size, "".join(patterns)), patterns)
    else:
        return None
    rest = iter(filled)
    text = "".join(next(rest) if (kind, text) in figures else text for kind, text in section.parts)
    has_minus = signed and number < 0 and re.search("[1-9]", "".join(filled))  # never -0
    return ("-" if has_minus else "") + " ".join(text.split())


def _spread(digits: str, patterns: list[str]) -> list[str]:
    """From the right, as `0-0-0` makes 4-6-5 of 465."""
    parts = []
    for pattern in reversed(patterns[1:]):
        digits, part = digits[: -len(pattern)], digits[-len(pattern) :]
        parts.append(part)
    return [digits, *reversed(parts)]


@lru_cache(maxsize=256)
def _sections(code: str) -> list[_Section]:
    sections = [_Section([], [])]
    for token in _TOKEN.finditer(code):
        if token[0] == ";":
            sections.append(_Section([], []))
        elif token["sign"]:
            sections[-1].condition.append((token["sign"], float(token["bound"])))
        elif token.lastgroup:  # the others are colours and padding
            sections[-1].parts.append((token.lastgroup, token[token.lastgroup]))
    is_for_text = len(sections) > 1 and ("digits", "@") in sections[-1].parts
    return sections[: min(3, len(sections) - is_for_text)]


def _chosen(sections: list[_Section], number: float) -> tuple[_Section, bool]:
    """And whether a minus sign must be added. A section for negative numbers has its own."""
    if any(section.condition for section in sections):
        fitting = (one for one in sections if all(_SIGNS[sign](number, at) for sign, at in one.condition))
        section = next(fitting, _Section([("digits", "General")], []))
        return section, not any(sign in ("<", "<=") and at <= 0 for sign, at in section.condition)
    index = 1 if number < 0 else 2 if number == 0 else 0
    return (sections[index], False) if index < len(sections) else (sections[0], True)


def _digits(size: Decimal, pattern: str) -> str:
    if pattern.lower() in ("general", "@"):
        decimals = max(0, 9 - max(0, size.adjusted()))  # ten figures, as a cell of the usual width shows
        return f"{size.quantize(Decimal(10) ** -decimals, context=_WIDE).normalize():f}"
    pattern, _, exponent = pattern.upper().partition("E")
    if exponent:
        power = size.adjusted() if size else 0
        sign = "-" if power < 0 else exponent[0].strip("-")
        return f"{_digits(size.scaleb(-power), pattern)}E{sign}{abs(power):0{len(exponent) - 1}}"
    thousands = len(pattern) - len(pattern := pattern.rstrip(","))
    before, point, after = pattern.partition(".")
    rounded = size.scaleb(-3 * thousands).quantize(Decimal(10) ** -len(after), context=_WIDE)
    whole, _, after_point = f"{rounded:f}".partition(".")
    whole = whole.lstrip("0").zfill(before.count("0"))
    whole = re.sub(r"(?<=\d)(?=(?:\d{3})+$)", ",", whole) if "," in before else whole
    after_point = after_point.rstrip("0").ljust(after.count("0"), "0")
    return whole + (point + after_point if after_point else "")


def _fraction(size: Decimal, pattern: str) -> str:
    above, _, below = pattern.partition("/")
    if below[0] in "123456789":
        parts, count = int(below), int((size * int(below)).to_integral_value(ROUND_HALF_UP))
    else:
        count, parts = Fraction(size).limit_denominator(10 ** len(below) - 1).as_integer_ratio()
    if " " not in above:
        return f"{count}/{parts}"
    whole, rest = divmod(count, parts)
    return f"{whole or ''} {rest}/{parts}".strip() if rest else str(whole)


def _moment(days: float, parts: list[tuple[str, str]], epoch: datetime.datetime) -> str:
    seconds = round(days * 86400)
    at = epoch + datetime.timedelta(seconds=seconds)
    codes = [text.lower() for kind, text in parts if kind == "time"]
    numbers = {"d": at.day, "h": (at.hour % 12 or 12) if "am/pm" in codes else at.hour, "s": at.second}
    numbers |= {"[h": seconds // 3600, "[m": seconds // 60, "[s": seconds}
    names = {"m": _MONTHS.split()[at.month - 1], "d": _DAYS.split()[at.weekday()]}

    def piece(index: int, code: str) -> str:
        if code == "am/pm":
            return "AM" if at.hour < 12 else "PM"
        if code[0] == "y":
            return str(at.year)[0 if len(code) > 2 else 2 :]
        if code[0] in names and len(code) > 2:
            return names[code[0]][: {3: 3, 5: 1}.get(len(code))]
        is_minutes = "h" in "".join(codes[:index][-1:]) or "s" in "".join(codes[index + 1 :][:1])
        number = numbers.get(code[: 1 + (code[0] == "[")], at.minute if is_minutes else at.month)
        return f"{number:0{min(2, len(code.strip('[]')))}}"

    pieces = iter([piece(index, code) for index, code in enumerate(codes)])
    return "".join(next(pieces) if kind == "time" else text for kind, text in parts).strip()
