"""Checked expressions. The engine runs these trees, the press words them, the prover reads them."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, fields
from functools import cache
from typing import Any

from tablewright.program.types import NUMBER, Field, Type
from tablewright.source.findings import Location
from tablewright.source.nodes import YamlMap
from tablewright.text.templates import Template


@dataclass(frozen=True, slots=True)
class Node:
    type: Type


@dataclass(frozen=True, slots=True)
class Constant(Node):
    """A number, a flag, text, a choice's word or a paragraph's id. `none` is the empty text."""

    value: Any


@dataclass(frozen=True, slots=True)
class Local(Node):
    """A name that steps or an enclosing Lambda have given, `you` and `this` among them."""

    name: str


@dataclass(frozen=True, slots=True)
class State(Node):
    field: Field


@dataclass(frozen=True, slots=True)
class Named(Node):
    """Something that the pack defines, by its id."""

    #: card, deck, zone, space, area, map or kind
    sort: str
    id: str


@dataclass(frozen=True, slots=True)
class Get(Node):
    """A field of a thing, a zone or a record."""

    owner: Node
    field: Field


@dataclass(frozen=True, slots=True)
class Index(Node):
    """A list's nth item, a range table's row, or the field that a choice names."""

    owner: Node
    key: Node


@dataclass(frozen=True, slots=True)
class Operation(Node):
    """`and`, `or`, `not`, `negate`, `if`, `to`, `list`, `in`, `is`, or a comparison.

    The operands of `if` are its condition and then its two values. `is` tests a thing against
    a Named kind or card. `contents`, `only` and `given` are the conversions of a zone to a list,
    a thing to a list, and anything that may be none to a flag. The operands of `bundle` are the
    numbers in the fields of its type.
    """

    operator: str
    operands: tuple[Node, ...]


@dataclass(frozen=True, slots=True)
class Arithmetic(Node):
    """A run of `+ -` or of `* / %`, worked from the left. On lists, `+` joins and `-` removes."""

    first: Node
    rest: tuple[tuple[str, Node], ...]


@dataclass(frozen=True, slots=True)
class Lambda(Node):
    """An argument that is worked out afresh for each value given to `names`."""

    names: tuple[str, ...]
    body: Node


@dataclass(frozen=True, slots=True)
class Function(Node):
    """A built-in function. `A where B` is the function `where`, and `cards.cost` is `each`."""

    name: str
    arguments: tuple[Node, ...]


@dataclass(slots=True, eq=False)
class Term:
    """A named expression or, with `picks`, a named target."""

    id: str
    takes: Mapping[str, Field]
    picks: bool
    source: YamlMap
    #: None until it is checked, which happens on first use.
    value: "Expression | None" = None
    says: Template | None = None
    ask: Template | None = None
    text: Template | None = None
    by: "Expression | None" = None
    prefer: "Expression | None" = None
    #: How many nodes it comes to with every term in it written out.
    weight: int = 0


@dataclass(frozen=True, slots=True)
class TermUse(Node):
    """One of the pack's own terms, with an argument for each name that it takes."""

    term: Term
    arguments: tuple[Node, ...]


@dataclass(frozen=True, slots=True)
class Apply(Node):
    """Inside a term: an argument declared with `about`, worked out for one thing."""

    name: str
    subject: Node


@dataclass(frozen=True, slots=True)
class Picked(Node):
    """A target such as `a_champion`: chosen before its step runs, and kept under `name`."""

    name: str
    term: Term
    candidates: Node


AnyNode = (
    Constant | Local | State | Named | Get | Index | Operation | Arithmetic | Lambda | Function
    | TermUse | Apply | Picked
)  # fmt: skip


@dataclass(frozen=True, slots=True, eq=False)
class Expression:
    text: str
    where: Location
    node: Node

    @property
    def type(self) -> Type:
        return self.node.type


def walk(node: Node) -> Iterator[Node]:
    """This node and all under it. The bodies of terms are not entered."""
    pending: list[Any] = [node]
    while pending:
        item = pending.pop()
        if isinstance(item, Node):
            yield item
            sort: type = type(item)
            pending += [getattr(item, name) for name in _parts_backwards(sort)]
        elif isinstance(item, tuple):
            pending += reversed(item)


@cache
def _parts_backwards(sort: type) -> list[str]:
    return [part.name for part in reversed(fields(sort)[1:])]


def constant_number(expression: Expression | None) -> int | None:
    node = expression.node if expression else None
    return int(node.value) if isinstance(node, Constant) and node.type == NUMBER else None


def place_of(target: Node) -> Node:
    """The single place that a target stands for, as `each.health` does in `party.health`."""
    while isinstance(target, Function) and target.name == "each":
        each = target.arguments[1]
        assert isinstance(each, Lambda)
        target = each.body
    return target


def question_of(node: Node) -> str | None:
    match node:
        case Function(name="ask", arguments=(Constant(value=words),)):
            return str(words)
    return None


def answer_name(question: str) -> str:
    """The name under which a paragraph keeps the answer, which no author can write."""
    return f"%ask {question}"
