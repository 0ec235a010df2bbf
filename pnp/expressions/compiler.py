"""Turns an expression that Jinja has parsed into a closure.

Jinja's own compiler takes longer than most of these ever run. And a closure can reach only what
`library.py` gives it, which is the whole sandbox.
"""

import operator
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from typing import Any

from jinja2 import StrictUndefined, TemplateSyntaxError, Undefined, nodes

from pnp.expressions.cells import Cell, operand, whole_number
from pnp.expressions.library import (
    COMPARISONS,
    FILTERS,
    FUNCTIONS,
    OPERATORS,
    TESTS,
    View,
    function_name,
    named_in,
    part_of,
    text_of,
)
from pnp.expressions.limits import Run
from pnp.model.layout import Scope
from pnp.text.markup import joined

Code = Callable[[Scope, Run], Any]
_Arguments = Callable[[Scope, Run], tuple[list[Any], dict[str, Any]]]

ALL_COMPONENTS = "components.*"
BODY = "_body"  # in a scope: the text of a block, for the filter that the block names


def constant(value: object) -> Code:
    return lambda _scope, _run: value


class Compiler:
    def __init__(self) -> None:
        # The keys of a scope that the code may look up. `components.cargo` stands for that one component.
        self.reads: set[str] = set()
        self.macros: set[str] = set()
        self._conditional = False

    def code(self, node: nodes.Node | None) -> Code:
        if node is None:
            return constant(None)
        kind = "binary" if isinstance(node, nodes.BinExpr) else type(node).__name__.lower()
        compile_it: Callable[[Any], Code] = getattr(self, f"_{kind}")
        return compile_it(node)

    @contextmanager
    def conditional(self) -> Iterator[None]:
        """As in Jinja, an unknown filter in a branch is a fault only if the branch is taken."""
        outer, self._conditional = self._conditional, True
        yield
        self._conditional = outer

    def _const(self, node: nodes.Const) -> Code:
        return constant(node.value)

    def _templatedata(self, node: nodes.TemplateData) -> Code:
        return constant(node.data)

    def _name(self, node: nodes.Name, component: str = ALL_COMPONENTS) -> Code:
        name = node.name
        self.reads.update((name, component) if name == "components" else (name,))
        return lambda scope, _: scope[name] if name in scope else StrictUndefined(name=name)

    def _getattr(self, node: nodes.Getattr) -> Code:
        name = node.attr
        if isinstance(node.node, nodes.Name):
            whole = self._name(node.node, f"components.{name}")
        else:
            whole = self.code(node.node)
        return lambda scope, run: (
            value.lookup(name) if isinstance(value := whole(scope, run), View) else part_of(value, name)
        )

    def _getitem(self, node: nodes.Getitem) -> Code:
        whole, part = self.code(node.node), self.code(node.arg)
        if isinstance(node.arg, nodes.Slice):
            return lambda scope, run: run.searched(whole(scope, run)[part(scope, run)])
        return lambda scope, run: part_of(whole(scope, run), part(scope, run))

    def _slice(self, node: nodes.Slice) -> Code:
        bounds = [self.code(bound) for bound in (node.start, node.stop, node.step)]
        return lambda scope, run: slice(*[whole_number(bound(scope, run)) for bound in bounds])

    def _list(self, node: nodes.List | nodes.Tuple) -> Code:
        kind = list if isinstance(node, nodes.List) else tuple
        if all(isinstance(part, nodes.Const) for part in node.items):
            return constant(kind(part.as_const() for part in node.items))
        parts = [self.code(part) for part in node.items]
        return lambda scope, run: run.bounded(kind([part(scope, run) for part in parts]))

    _tuple = _list

    def _dict(self, node: nodes.Dict) -> Code:
        pairs = [(self.code(pair.key), self.code(pair.value)) for pair in node.items]
        return lambda scope, run: run.bounded({key(scope, run): value(scope, run) for key, value in pairs})

    def _concat(self, node: nodes.Concat) -> Code:
        parts = [self.code(part) for part in node.nodes]
        return lambda scope, run: run.bounded(joined([text_of(run, part(scope, run)) for part in parts]))

    def _condexpr(self, node: nodes.CondExpr) -> Code:
        with self.conditional():
            test, first, second = map(self.code, (node.test, node.expr1, node.expr2))
        if node.expr2 is None:
            second = constant(Undefined("this if does not hold, and has no else"))
        return lambda scope, run: first(scope, run) if test(scope, run) else second(scope, run)

    def _binary(self, node: nodes.BinExpr) -> Code:
        left, right = self.code(node.left), self.code(node.right)
        if node.operator == "and":
            return lambda scope, run: left(scope, run) and right(scope, run)
        if node.operator == "or":
            return lambda scope, run: left(scope, run) or right(scope, run)
        apply = OPERATORS[node.operator]

        def calculated(scope: Scope, run: Run) -> Any:
            first, second = left(scope, run), right(scope, run)
            if type(first) is Cell or type(second) is Cell:
                first, second = operand(first), operand(second)
            result = apply(first, second)
            return result if type(result) in (int, float) and -1e30 < result < 1e30 else run.bounded(result)

        return calculated

    def _not(self, node: nodes.UnaryExpr) -> Code:
        value = self.code(node.node)
        apply: Any = {"not": operator.not_, "-": operator.neg, "+": operator.pos}[node.operator]
        return lambda scope, run: apply(value(scope, run))

    _neg = _pos = _not

    def _compare(self, node: nodes.Compare) -> Code:
        first = self.code(node.expr)
        steps = [(COMPARISONS[step.op], self.code(step.expr)) for step in node.ops]
        if len(steps) == 1 and isinstance(last := node.ops[0].expr, nodes.Const):
            compare, fixed = steps[0][0], last.value
            return lambda scope, run: compare(first(scope, run), fixed)

        def compared(scope: Scope, run: Run) -> bool:
            left = first(scope, run)
            for holds, value in steps:
                right = run.searched(value(scope, run))
                if not holds(left, right):
                    return False
                left = right
            return True

        return compared

    def _arguments(self, node: nodes.Call | nodes.Filter | nodes.Test) -> _Arguments:
        listed = [self.code(argument) for argument in node.args]
        named = {str(keyword.key): self.code(keyword.value) for keyword in node.kwargs}
        if not (named or node.dyn_args or node.dyn_kwargs):
            if all(isinstance(argument, nodes.Const) for argument in node.args):
                return constant(([argument.as_const() for argument in node.args], {}))
            return lambda scope, run: ([argument(scope, run) for argument in listed], {})
        more, more_named = self.code(node.dyn_args), self.code(node.dyn_kwargs)
        return lambda scope, run: (
            [*[argument(scope, run) for argument in listed], *(more(scope, run) or ())],
            {name: value(scope, run) for name, value in named.items()} | dict(more_named(scope, run) or ()),
        )

    def _call(self, node: nodes.Call) -> Code:
        target = node.node
        if isinstance(target, nodes.Name) and target.name in FUNCTIONS - self.macros:
            target = nodes.Name(function_name(target.name), "load")
        callee = self.code(target)
        arguments = self._arguments(node)

        def called(scope: Scope, run: Run) -> Any:
            function, (listed, named) = callee(scope, run), arguments(scope, run)
            run.spend(1)
            # A method is slow to say that it lacks an attribute, so its function is asked.
            if hasattr(getattr(function, "__func__", function), "takes_run"):
                return function(run, *listed, **named)
            return function(*listed, **named)

        return called

    def _filter(self, node: nodes.Filter | nodes.Test) -> Code:
        known: Mapping[str, Any] = FILTERS if isinstance(node, nodes.Filter) else TESTS
        name, arguments = node.name, self._arguments(node)
        subject = self.code(node.node or nodes.Name(BODY, "load"))
        if name not in known:
            if not self._conditional:
                raise TemplateSyntaxError(f"No {type(node).__name__.lower()} named {name!r}.", node.lineno)
            return lambda _scope, _run: named_in(known, name)
        if name in ("length", "count") and not node.args:
            return lambda scope, run: len(subject(scope, run))
        apply, effort = known[name], 10 if known is FILTERS else 0

        def applied(scope: Scope, run: Run) -> Any:
            value, (listed, named) = run.searched(subject(scope, run), effort), arguments(scope, run)
            return apply(run, value, *listed, **named)

        return applied

    _test = _filter
