"""Says what is wrong with an expression in a designer's words. None of Python's own reach the user."""

import re
from collections.abc import Iterator

from jinja2 import TemplateSyntaxError, UndefinedError

from pnp.diagnostics.codes import BAD_EXPRESSION, OVER_LIMIT
from pnp.diagnostics.findings import Fault, Place, quoted, suggest
from pnp.expressions.cells import Misuse
from pnp.expressions.library import FILTERS, TESTS, UnknownName, function_name
from pnp.expressions.limits import OverLimit
from pnp.model.layout import Scope

_KINDS = {
    "Cell": "a cell",
    "str|Rich": "text",
    "int|float|complex": "a number",
    "bool": "true or false",
    "list|tuple|range|generator|map|.*iterator|reversed": "a list",
    "dict|Fixed|Components": "a mapping",
    "NoneType|.*Undefined": "nothing",
    "(Item|Cell|Route)View": "an item",
    "(Component|Board)View": "a component",
}
_SPLIT = 'to go through a cell\'s parts write name.split(","), and to repeat n times write range(n)'
_JOIN = "text is joined with ~, and arithmetic needs numbers"
# What Python says, with each kind of value in a group; what that means; and its cure.
_MEANINGS = (
    (r"'(\w+)' (?:object )?is not (?:iterable|reversible|a container)", "{} is used as a list", _SPLIT),
    (r"cannot unpack non-iterable (\w+)", "{} is used as a list", _SPLIT),
    (r"'(\w+)' object is not subscriptable", "a part is taken from {}", "only a list or text has parts"),
    (r"of type '(\w+)' has no len", "the length of {} is asked for", "only a list or text has one"),
    (r"'(\w+)' object is not callable", "{} is followed by brackets", "remove them, or put * before them"),
    (r"'(\w+)' object cannot be interpreted", "{} is used as a whole number", "add | int, or | round"),
    (r"indices must be .*not '?(\w+)", "{} is used as a place in a list", "give a whole number, from 0"),
    (
        r"not supported between instances of '(\w+)' and '(\w+)'",
        "{} is compared with {}",
        "compare like with like",
    ),
    (r"unsupported operand .*: '(\w+)' and '(\w+)'", "arithmetic is done on {} and {}", _JOIN),
    (r'can only concatenate (\w+) \(not "(\w+)"', "arithmetic is done on {} and {}", _JOIN),
    (r"(?:bad operand type .*:|non-int of type|real number, not) '?(\w+)", "arithmetic is done on {}", _JOIN),
    (r"requires string as left operand, not (\w+)", "{} is looked for in text", "add | string to it"),
    (r"could not convert string|invalid literal", "text is used as a number", "write it in digits"),
    (r"by zero|modulo|negative power", "it divides by zero", "test for that first, as in a / b if b else 0"),
    (r"out of range", "a list is asked for an entry that it lacks", "entries count from 0; check its length"),
    (
        r"empty|No aggregated item",
        "an entry is taken from an empty list",
        "add | default(…), or test it first",
    ),
    (r"must not be zero|cannot be zero", "it counts in steps of zero", "give another step"),
    (
        r"argument|takes ",
        "a function or a filter is not given the values that it takes",
        "see docs/game-format.md",
    ),
)


def explained(error: Exception, text: str, place: Place, scope: Scope) -> Fault:
    """`text` is the line that holds the expression."""
    if isinstance(error, Fault):  # of a name that it uses
        return error
    if isinstance(error, (OverLimit, RecursionError)):
        limit = error if isinstance(error, OverLimit) else "nesting"
        return OVER_LIMIT.fault(place, f"this expression goes past the limit of {limit}", "make it smaller")
    if isinstance(error, UnknownName):
        return BAD_EXPRESSION.fault(place, str(error), error.hint)
    if isinstance(error, UndefinedError) and (name := re.match(r"'(\w+)' is undefined", str(error))):
        wanted = name[1].removeprefix(function_name(""))
        known = sorted(key for key in scope if key[:1] != "_" and "." not in key)
        return BAD_EXPRESSION.fault(place, f"nothing here is called {quoted(wanted)}", suggest(wanted, known))
    if name := re.match(r"No (filter|test) named '(.*)'", str(error)):
        hint = suggest(name[2], FILTERS if name[1] == "filter" else TESTS)
        return BAD_EXPRESSION.fault(place, f"there is no {name[1]} {quoted(name[2])}", hint)
    if isinstance(error, TemplateSyntaxError):
        hint = "check its brackets, quotes and filters; each {% if %} or {% for %} needs its end"
        return BAD_EXPRESSION.fault(place, f"this expression cannot be read: {_syntax(error)}", hint)
    meaning, cure = next(
        _meanings(error), ("its values do not suit what is done with them", "check each one")
    )
    only = re.findall(r"\{\{.*?\}\}|\{%.*?%\}", text) or [text]
    return BAD_EXPRESSION.fault(
        place, f"{quoted(only[0]) if len(only) == 1 else 'this expression'} fails: {meaning}", cure
    )


def _meanings(error: Exception) -> Iterator[tuple[str, str]]:
    if isinstance(error, Misuse):
        yield str(error), error.hint
    for pattern, meaning, cure in _MEANINGS:
        if found := re.search(pattern, str(error)):
            yield meaning.format(*map(_kind, found.groups())), cure


def _kind(name: str) -> str:
    return next((words for pattern, words in _KINDS.items() if re.fullmatch(pattern, name)), "something else")


def _syntax(error: TemplateSyntaxError) -> str:
    """Without Jinja's words for its own parts."""
    message = re.sub(r" Jinja was looking for.*| You probably made.*", "", error.message or "")
    for jargon, plain in (
        ("'?end of print statement'?", "'}}'"),
        ("'?end of statement block'?", "'%}'"),
        ("'?end of template'?", "end of the text"),
        ("'integer'|'float'", "a number"),
        ("'string'", "words in quotes"),
        ("token 'name'", "a name"),
        (r"token |\.$| at \d+$|Encountered ", ""),
    ):
        message = re.sub(jargon, plain, message)
    return message[:1].lower() + message[1:]
