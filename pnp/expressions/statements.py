"""Turns a template's text and `{% statements %}` into closures, which add to a list of what is printed."""

from collections.abc import Callable, Iterable, Sequence
from typing import Any

from jinja2 import StrictUndefined, nodes
from jinja2.runtime import LoopContext

from pnp.expressions.cells import Misuse
from pnp.expressions.compiler import BODY, Code, Compiler, constant
from pnp.expressions.library import printed
from pnp.expressions.limits import Run, allow, takes_run, weight
from pnp.text.markup import Rich, joined

Names = dict[str, Any]  # a scope that `set` may add to
Step = Callable[[Names, Run, list[str | Rich]], None]


def captured(step: Step, names: Names, run: Run) -> str | Rich:
    output: list[str | Rich] = []
    step(names, run, output)
    return joined(output)


def _bind(target: nodes.Node, value: Any, names: Names) -> None:
    if isinstance(target, nodes.Tuple):
        parts = list(value)
        if len(parts) != len(target.items):
            raise Misuse(f"{len(parts)} values cannot be given to {len(target.items)} names")
        for inner, part in zip(target.items, parts, strict=True):
            _bind(inner, part, names)
    elif isinstance(target, nodes.Name):
        names[target.name] = value
    else:
        raise Misuse("only a name can be set")


def _printing(code: Code, body: Callable[[Names, Run], Any]) -> Step:
    """Prints an expression that is given a block's body."""
    return lambda names, run, output: output.append(printed(run, code(names | {BODY: body(names, run)}, run)))


class TemplateCompiler(Compiler):
    def body(self, statements: Sequence[nodes.Node]) -> Step:
        steps: list[tuple[int, Step]] = [
            (node.lineno, getattr(self, f"_{type(node).__name__.lower()}", self._refused)(node))
            for node in statements
        ]

        def in_turn(names: Names, run: Run, output: list[str | Rich]) -> None:
            for run.line, step in steps:
                step(names, run, output)

        return in_turn

    def _refused(self, node: nodes.Node) -> Step:
        def refuse(*_: object) -> None:
            raise Misuse(f"pnp has no {{% {type(node).__name__.lower()} %}}")

        return refuse

    def _output(self, node: nodes.Output) -> Step:
        parts = [(part.lineno, self.code(part)) for part in node.nodes]

        def write(names: Names, run: Run, output: list[str | Rich]) -> None:
            for run.line, part in parts:
                output.append(text := printed(run, part(names, run)))
                run.written += len(text) if isinstance(text, str) else weight(text)
                allow(run.written)

        return write

    def _if(self, node: nodes.If) -> Step:
        with self.conditional():
            branches = [(one.lineno, self.code(one.test), self.body(one.body)) for one in (node, *node.elif_)]
            branches.append((node.lineno, constant(True), self.body(node.else_)))

        def choose(names: Names, run: Run, output: list[str | Rich]) -> None:
            for run.line, test, step in branches:
                if test(names, run):
                    step(names, run, output)
                    return

        return choose

    def _for(self, node: nodes.For) -> Step:
        over, test = self.code(node.iter), self.code(node.test)
        step, otherwise = self.body(node.body), self.body(node.else_)

        def repeated(names: Names, run: Run, values: Iterable[Any], depth: int = 0) -> str | Rich:
            def with_value(value: Any) -> Names:
                _bind(node.target, value, inner := dict(names))
                return inner

            def recurse(more: Iterable[Any], _again: object, depth: int) -> Any:
                return repeated(names, run, more, depth)

            kept = [value for value in run.counted(values) if not node.test or test(with_value(value), run)]
            again: Any = recurse if node.recursive else None
            output: list[str | Rich] = []
            for value, loop in LoopContext(kept, StrictUndefined, again, depth):
                step(with_value(value) | {"loop": loop}, run, output)
            return joined(output) if kept else captured(otherwise, dict(names), run)

        return lambda names, run, output: output.append(repeated(names, run, over(names, run)))

    def _assign(self, node: nodes.Assign) -> Step:
        value = self.code(node.node)
        return lambda names, run, _: _bind(node.target, value(names, run), names)

    def _assignblock(self, node: nodes.AssignBlock) -> Step:
        text = self._filterblock(node)
        return lambda names, run, _: _bind(node.target, captured(text, names, run), names)

    def _filterblock(self, node: nodes.FilterBlock | nodes.AssignBlock) -> Step:
        step, change = self.body(node.body), self.code(node.filter or nodes.Name(BODY, "load"))
        return _printing(change, lambda names, run: captured(step, dict(names), run))

    def _with(self, node: nodes.With) -> Step:
        targets, values = nodes.Tuple(node.targets, "store"), self.code(nodes.Tuple(node.values, "load"))
        step = self.body(node.body)

        def within(names: Names, run: Run, output: list[str | Rich]) -> None:
            _bind(targets, values(names, run), inner := dict(names))
            step(inner, run, output)

        return within

    def _macro(self, node: nodes.Macro) -> Step:
        self.macros.add(node.name)
        define = self._function(node)
        return lambda names, _run, _output: names.update({node.name: define(names)})

    def _callblock(self, node: nodes.CallBlock) -> Step:
        node.call.kwargs.append(nodes.Keyword("caller", nodes.Name(BODY, "load")))
        define, call = self._function(node), self.code(node.call)
        return _printing(call, lambda names, _: define(names))

    def _function(self, node: nodes.Macro | nodes.CallBlock) -> Callable[[Names], Callable[..., Any]]:
        parameters, step = [parameter.name for parameter in node.args], self.body(node.body)
        defaults = dict(zip(parameters[::-1], map(self.code, node.defaults[::-1]), strict=False))

        def call(names: Names, run: Run, /, *listed: Any, **named: Any) -> str | Rich:
            given = dict(zip(parameters, listed, strict=False)) | named
            spare = {name: value for name, value in named.items() if name not in (*parameters, "caller")}
            inner = names | given | {"varargs": listed[len(parameters) :], "kwargs": spare}
            for name in (name for name in parameters if name not in given):
                inner[name] = defaults[name](inner, run) if name in defaults else StrictUndefined(name=name)
            return captured(step, inner, run)

        return lambda names: takes_run(lambda run, /, *listed, **named: call(names, run, *listed, **named))
