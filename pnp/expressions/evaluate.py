"""Compiles and runs expressions, and turns whatever goes wrong into a finding."""

import re
import traceback
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from functools import lru_cache
from typing import Any

from jinja2 import Template, TemplateSyntaxError, Undefined, UndefinedError, nodes
from jinja2.parser import Parser
from jinja2.runtime import Context
from jinja2.utils import missing

from pnp.expressions.cells import Cell, printer
from pnp.expressions.sandbox import (
    MOST_REPEATS,
    MOST_TEXT,
    OverLimit,
    Sandbox,
    UnknownName,
    function_name,
    repeats_left,
    text_left,
)
from pnp.findings import BAD_EXPRESSION, OVER_LIMIT, Fault, Place, quoted, suggest
from pnp.model.layout import Scope
from pnp.model.source import Source

_SANDBOX = Sandbox()
_FUNCTIONS = {function_name(name): function for name, function in _SANDBOX.functions.items()}
_SIMPLE = frozenset((bool, int, float, str, list, Cell))
_LONE = re.compile(r"\s*\{\{((?:(?!\}\}|\{\{).)*)\}\}\s*", re.DOTALL)
_COMPARISONS = {"eq": "==", "ne": "!=", "lt": "<", "lteq": "<=", "gt": ">", "gteq": ">="}


def is_template(text: str) -> bool:
    return "{{" in text or "{%" in text


def lone_expression(text: str) -> str | None:
    """What is inside the braces, if the text is one `{{ … }}` and nothing else."""
    return found[1] if (found := _LONE.fullmatch(text)) else None


def bare(source: Source) -> Source:
    """Where an expression is expected, its braces may be typed or not."""
    return Source(lone_expression(source.text) or source.text, source.place)


@lru_cache(maxsize=4096)
def _template(text: str) -> Template:
    return _SANDBOX.from_string(_SANDBOX.guarded(_SANDBOX.parse(text)))


@lru_cache(maxsize=4096)
def printed_literals(text: str) -> tuple[str, ...]:
    """The words in quotes that a template may print as they stand, as in `{{ "Low" if x else "High" }}`."""

    def literals(node: nodes.Node | None) -> Iterator[str]:
        match node:
            case nodes.Const(value=str() as value):
                yield value
            case nodes.CondExpr():
                yield from (*literals(node.expr1), *literals(node.expr2))
            case nodes.Concat() | nodes.Or() | nodes.List() | nodes.Tuple():
                yield from (value for part in node.iter_child_nodes() for value in literals(part))
            case nodes.Filter() | nodes.Getitem(node=nodes.List() | nodes.Tuple()):
                joins = isinstance(node, nodes.Filter) and node.name in ("join", "default")
                parts = [node.node, *(node.args[:1] if joins and isinstance(node, nodes.Filter) else ())]
                yield from (value for part in parts for value in literals(part))

    try:
        outputs = _SANDBOX.parse(text).find_all(nodes.Output) if is_template(text) else ()
        return tuple(value for output in outputs for part in output.nodes for value in literals(part))
    except (TemplateSyntaxError, RecursionError):  # it is reported where it is run
        return ()


def _parse(text: str) -> nodes.Expr:
    parser = Parser(_SANDBOX, text, state="variable")
    tree = parser.parse_expression()
    if not parser.stream.eos:
        parser.fail(f"unexpected {quoted(parser.stream.current.value)}")
    return tree


def _assigning(tree: nodes.Expr) -> Template:
    body = nodes.Template([nodes.Assign(nodes.Name("result", "store"), tree, lineno=1)], lineno=1)
    return _SANDBOX.from_string(_SANDBOX.guarded(body))


@lru_cache(maxsize=4096)
def _expression(text: str) -> Template:
    return _assigning(_parse(text))


@lru_cache(maxsize=4096)
def names_in(text: str) -> frozenset[str]:
    """The keys of a scope that a template may look up."""
    try:
        tree = _SANDBOX.guarded(_SANDBOX.parse(text)) if is_template(text) else nodes.Template([])
    except (TemplateSyntaxError, RecursionError):  # it is reported where it is run
        return frozenset()
    return frozenset(name.name for name in tree.find_all(nodes.Name))


class _Names(Context):
    """A context with only what these templates use. Making Jinja's own takes longer than most of them run."""

    environment, name, blocks = _SANDBOX, None, {}
    eval_ctx = nodes.EvalContext(_SANDBOX)

    def __init__(self, scope: Scope) -> None:
        self.parent, self.vars, self.exported_vars = scope, {}, set()  # type: ignore[assignment]
        repeats_left.set(MOST_REPEATS)

    def resolve_or_missing(self, key: str) -> Any:
        return self.parent.get(key, missing)


def _result(template: Template, scope: Scope) -> Any:
    for _ in template.root_render_func(context := _Names(scope)):
        pass
    result = context.vars["result"]
    if type(result) not in _SIMPLE:
        if isinstance(result, Undefined):
            result._fail_with_undefined_error()
        if isinstance(result, Iterator):
            return list(result)
    return result


@contextmanager
def _blaming(places: Sequence[Place], scope: Scope) -> Iterator[None]:
    """`places` has one entry for each line of the template, or one for all."""
    try:
        yield
    except Fault:
        raise
    except Exception as error:  # the expression is the user's, so whatever it raises is a finding
        raise _explained(error, places[min(_line_of(error), len(places)) - 1], scope) from None


def _line_of(error: Exception) -> int:
    if isinstance(error, TemplateSyntaxError):
        return error.lineno
    lines = [
        line
        for frame, line in traceback.walk_tb(error.__traceback__)
        if frame.f_code.co_filename == "<template>"
    ]
    return lines[-1] if lines else 1


def _explained(error: Exception, place: Place, scope: Scope) -> Fault:
    if isinstance(error, OverLimit | RecursionError):
        limit = error if isinstance(error, OverLimit) else "nesting"
        return OVER_LIMIT.fault(place, f"this expression goes past the limit of {limit}", "make it smaller")
    if isinstance(error, UnknownName):
        return BAD_EXPRESSION.fault(place, str(error), error.hint)
    if isinstance(error, UndefinedError) and (name := re.match(r"'(\w+)' is undefined", str(error))):
        wanted, known = (
            name[1].removeprefix(function_name("")),
            sorted(key for key in scope if key[:1] != "_"),
        )
        return BAD_EXPRESSION.fault(place, f"nothing here is called {quoted(wanted)}", suggest(wanted, known))
    if isinstance(error, TemplateSyntaxError):
        hint = "check its brackets, quotes and filters; each {% if %} or {% for %} needs its end"
        return BAD_EXPRESSION.fault(place, f"this expression cannot be read: {error.message}", hint)
    hint = "check the values that it uses; text is joined with ~, and an empty cell is not a number"
    return BAD_EXPRESSION.fault(place, f"this expression fails: {error}", hint)


def functions(**more: Callable[..., Any]) -> dict[str, Any]:
    """The functions that every scope has, and some more, as entries for a scope."""
    return _FUNCTIONS | {function_name(name): function for name, function in more.items()}


def check_expression(source: Source) -> None:
    with _blaming([source.place], {}):
        _expression(source.text)


def check_template(source: Source) -> None:
    with _blaming([source.place], {}):
        _template(source.text)


def evaluate(source: Source, scope: Scope) -> Any:
    """The value of a bare expression, such as `cost > 2`."""
    try:
        return _result(_expression(source.text), scope)
    except Exception:
        with _blaming([source.place], scope):
            raise


def comparison(source: Source, scope: Scope) -> tuple[Any, str, Any] | None:
    """The two sides of an expression that compares them, and the sign between."""
    with _blaming([source.place], scope):
        tree = _parse(source.text)
        if not (isinstance(tree, nodes.Compare) and len(tree.ops) == 1 and tree.ops[0].op in _COMPARISONS):
            return None
        left, right = (_result(_assigning(side), scope) for side in (tree.expr, tree.ops[0].expr))
        return left, _COMPARISONS[tree.ops[0].op], right


def render(
    text: str, places: Sequence[Place], scope: Scope, show: Callable[[Source], str] | None = None
) -> str:
    """Fill in a template. `show` gives the printed form of each cell that it prints."""
    if not is_template(text):
        return text
    token = printer.set(show)
    text_left.set(MOST_TEXT)
    try:
        template = _template(text)
        try:
            return "".join(template.root_render_func(_Names(scope)))
        except Exception:
            _SANDBOX.handle_exception()  # which gives the traceback the template's line numbers
    except Exception:
        with _blaming(places, scope):
            raise
    finally:
        printer.reset(token)
