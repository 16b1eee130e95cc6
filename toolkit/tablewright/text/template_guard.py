"""The list of syntax that a template may use. Nothing can be called, and all work is paid for."""

from collections.abc import Collection
from typing import Any

from jinja2 import nodes
from jinja2.visitor import NodeTransformer

from tablewright.source.spelling import suggest
from tablewright.text.template_sandbox import TESTS
from tablewright.text.template_values import FILTERS, TemplateError

_PLAIN = (
    *(nodes.Template, nodes.Output, nodes.TemplateData, nodes.If, nodes.Assign, nodes.Name),
    *(nodes.Const, nodes.Slice, nodes.Operand, nodes.And, nodes.Or, nodes.Not, nodes.Neg),
    *(nodes.Pos, nodes.CondExpr, nodes.Pair, nodes.Keyword, nodes.Getitem),
    *(nodes.Sub, nodes.Mul, nodes.Div, nodes.FloorDiv, nodes.Mod, nodes.Compare),
)
_BUILDERS = (nodes.Add, nodes.List, nodes.Tuple, nodes.Dict)
_SYNTAX_HINT = "Templates have {{ values }}, filters, {% if %}, {% for %} and {% set %}."


def _filtered(node: nodes.Node, name: str, *arguments: nodes.Expr) -> nodes.Filter:
    return nodes.Filter(node, name, list(arguments), [], None, None, lineno=node.lineno)


class Guard(NodeTransformer):
    """Refuses all syntax but the listed, and makes the rest pay its way."""

    def generic_visit(self, node: nodes.Node, *args: Any, **kwargs: Any) -> nodes.Node:
        if not isinstance(node, _PLAIN + _BUILDERS):
            what = "**" if isinstance(node, nodes.Pow) else type(node).__name__.lower()
            raise TemplateError(f"A template cannot use '{what}'.", _SYNTAX_HINT)
        node = super().generic_visit(node)
        is_built = isinstance(node, _BUILDERS) and getattr(node, "ctx", "load") == "load"
        return _filtered(node, "_paid_for") if is_built else node

    def visit_Concat(self, node: nodes.Concat) -> nodes.Node:
        parts = nodes.List([self.visit(part) for part in node.nodes], lineno=node.lineno)
        return _filtered(_filtered(parts, "_joined"), "_paid_for")

    def visit_Name(self, node: nodes.Name) -> nodes.Node:
        return _filtered(node, "_paid_for") if node.ctx == "load" else node

    def visit_Getattr(self, node: nodes.Getattr) -> nodes.Node:
        # Only the entry is paid for, not the whole table that it is looked up in.
        if not isinstance(node.node, nodes.Name):
            node.node = self.visit(node.node)
        return _filtered(node, "_paid_for")

    def visit_For(self, node: nodes.For) -> nodes.Node:
        if node.recursive:
            raise TemplateError("A template cannot use 'recursive'.", _SYNTAX_HINT)
        size = 10 + sum(1 for _ in node.find_all(nodes.Node))
        super().generic_visit(node)
        node.iter = _filtered(node.iter, "_paid_for", nodes.Const(size))
        return node

    def visit_Filter(self, node: nodes.Filter) -> nodes.Node:
        self._check_name("filter", node, [*FILTERS, "default"])
        return _filtered(super().generic_visit(node), "_paid_for")

    def visit_Test(self, node: nodes.Test) -> nodes.Node:
        self._check_name("test", node, TESTS)
        return super().generic_visit(node)

    def visit_Call(self, node: nodes.Call) -> nodes.Node:
        match node.node:
            case nodes.Name(name="range") if 1 <= len(node.args) <= 3:
                return _filtered(
                    _filtered(self.visit(nodes.List(node.args)), "_range"), "_paid_for"
                )
            case nodes.Getattr(attr="items") if not node.args:
                return self.visit_Filter(_filtered(node.node.node, "items"))
        raise TemplateError(
            "A template cannot call functions, other than range().",
            "Use a filter, as in {{ name | upper }}.",
        )

    @staticmethod
    def _check_name(what: str, node: nodes.Filter | nodes.Test, known: Collection[str]) -> None:
        if node.name not in known:
            hint = suggest(node.name, known) or f"The {what}s are: {', '.join(sorted(known))}."
            raise TemplateError(f"There is no {what} called '{node.name}'.", hint)
