"""Compiles and runs expressions, and turns whatever goes wrong into a finding."""

import re
from collections.abc import Callable, Iterator, Sequence
from functools import lru_cache
from typing import Any, NamedTuple

from jinja2 import TemplateSyntaxError, Undefined, nodes
from jinja2.parser import Parser

from pnp.diagnostics.findings import Place, quoted
from pnp.expressions.cells import Cell
from pnp.expressions.compiler import Code, Compiler
from pnp.expressions.faults import explained
from pnp.expressions.library import JINJA, printed
from pnp.expressions.limits import Run
from pnp.expressions.statements import TemplateCompiler, captured
from pnp.model.layout import Scope
from pnp.model.source import Source
from pnp.regexes import regex
from pnp.text.markup import Rich

_SIMPLE = frozenset((bool, int, float, str, list, Cell))
_LONE = regex(r"\s*\{\{((?:(?!\}\}|\{\{).)*)\}\}\s*", re.DOTALL)
_COMPARISONS = {"eq": "==", "ne": "!=", "lt": "<", "lteq": "<=", "gt": ">", "gteq": ">="}


def is_template(text: str) -> bool:
    return "{{" in text or "{%" in text


def lone_expression(text: str) -> str | None:
    """What is inside the braces, if the text is one `{{ … }}` and nothing else."""
    return found[1] if (found := _LONE.fullmatch(text)) else None


def bare(source: Source) -> Source:
    """Where an expression is expected, its braces may be typed or not."""
    return Source(lone_expression(source.text) or source.text, source.place)


class Compiled(NamedTuple):
    code: Code
    reads: frozenset[str]  # the keys of a scope that it may look up


@lru_cache(maxsize=4096)
def _parsed(text: str) -> nodes.Template:
    return JINJA.parse(text)


@lru_cache(maxsize=4096)
def _template(text: str) -> Compiled:
    compiler, tree = TemplateCompiler(), _parsed(text)
    match tree.body:
        case [nodes.Output(nodes=[only])] if "\n" not in text:  # as most are
            code = compiler.code(only)
            return Compiled(lambda scope, run: printed(run, code(scope, run)), frozenset(compiler.reads))
    step = compiler.body(tree.body)
    sets = not all(isinstance(statement, nodes.Output) for statement in tree.body)
    return Compiled(
        lambda scope, run: captured(step, dict(scope) if sets else scope, run),  # type: ignore[arg-type]
        frozenset(compiler.reads),
    )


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
            case nodes.Filter(name="join" | "default", args=[first, *_]):
                yield from (*literals(node.node), *literals(first))
            case nodes.Filter() | nodes.Getitem(node=nodes.List() | nodes.Tuple()):
                yield from literals(node.node)

    try:
        outputs = _parsed(text).find_all(nodes.Output) if is_template(text) else ()
        return tuple(value for output in outputs for part in output.nodes for value in literals(part))
    except (TemplateSyntaxError, RecursionError, ValueError):  # it is reported where it is run
        return ()


def _parse(text: str) -> nodes.Expr:
    parser = Parser(JINJA, text, state="variable")
    tree = parser.parse_expression()
    if not parser.stream.eos:
        parser.fail(f"unexpected {quoted(parser.stream.current.value)}")
    return tree


@lru_cache(maxsize=4096)
def _expression(text: str) -> Compiled:
    compiler = Compiler()
    return Compiled(compiler.code(_parse(text)), frozenset(compiler.reads))


def _compiled(compile_it: Callable[[str], Compiled], text: str, places: Sequence[Place]) -> Compiled:
    try:
        return compile_it(text)
    except (TemplateSyntaxError, RecursionError, ValueError) as error:
        raise explained(error, text, places[min(getattr(error, "lineno", 1), len(places)) - 1], {}) from None


def compiled_expression(source: Source) -> Compiled:
    return _compiled(_expression, source.text, [source.place])


def template_reads(source: Source) -> frozenset[str]:
    """Raises a Fault if it cannot be read."""
    text, place, _ = source
    return _compiled(_template, text, [place]).reads if is_template(text) else frozenset()


def evaluator(code: Code, source: Source) -> Callable[[Scope], Any]:
    def evaluated(scope: Scope) -> Any:
        try:
            value = code(scope, Run())
            if type(value) in _SIMPLE:
                return value
            if isinstance(value, Undefined):
                value._fail_with_undefined_error()
            return list(value) if isinstance(value, Iterator) else value
        except Exception as error:  # the expression is the user's, so whatever it raises is a finding
            raise explained(error, source.text, source.place, scope) from error

    return evaluated


def evaluate(source: Source, scope: Scope) -> Any:
    """The value of a bare expression, such as `cost > 2`."""
    return evaluator(compiled_expression(source).code, source)(scope)


def comparison(source: Source, scope: Scope) -> tuple[Any, str, Any] | None:
    """The two sides of a sound expression that compares them, and the sign between."""
    match _parse(source.text):
        case nodes.Compare(expr=first, ops=[step]) if step.op in _COMPARISONS:
            left, right = (evaluator(Compiler().code(x), source)(scope) for x in (first, step.expr))
            return left, _COMPARISONS[step.op], right
    return None


def filled(
    text: str,
    places: Sequence[Place],
    scope: Scope,
    show: Callable[[Source], str] | None = None,
    language: str = "en",
) -> str | Rich:
    """A template, filled in. `places` has an entry for each of its lines, or one for all.

    `show` gives the printed form of each cell that it prints.
    """
    if not is_template(text):
        return text
    code, run = _compiled(_template, text, places).code, Run()
    run.show, run.language = show, language
    try:
        output: str | Rich = code(scope, run)
    except Exception as error:
        line = "".join(text.split("\n")[run.line - 1 : run.line])
        raise explained(error, line, places[min(run.line, len(places)) - 1], scope) from None
    return output
