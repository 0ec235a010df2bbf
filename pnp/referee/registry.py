"""How a check is declared and run."""

from collections.abc import Callable, Iterator
from typing import Any, NamedTuple, TypeVar, get_type_hints

from pnp.diagnostics.codes import declare
from pnp.diagnostics.findings import Code, Finding, Place, Report, Severity


class Problem(NamedTuple):
    place: Place
    message: str
    hint: str
    about: Place | None = None  # the item that it concerns, if `place` is in a layout or a translation


Check = TypeVar("Check", bound=Callable[[Any], Iterator[Problem]])
_CHECKS: list[tuple[type, Code, Callable[[Any], Iterator[Problem]]]] = []


def check(name: str, severity: Severity) -> Callable[[Check], Check]:
    """Register a check. Its docstring is its reason; its argument's type says what it is run on."""

    def register(function: Check) -> Check:
        subject = next(iter(get_type_hints(function).values()))
        _CHECKS.append((subject, declare(name, function.__doc__ or "", severity), function))
        return function

    return register


def judge(subject: object) -> list[Finding]:
    """Run every check that is about this kind of thing, such as a Game, a Proof or a Kit."""
    report = Report()
    for kind, code, function in _CHECKS:
        if isinstance(subject, kind):
            with report.catching():
                for problem in function(subject):
                    report.add(code.at(*problem))
    return report
