"""Questions about the shape of expressions and steps."""

from collections import Counter

from tablewright.language.step_tree import Block, Change, walk_steps
from tablewright.program.tree import Constant, Expression, Local, Node, Operation, TermUse, walk
from tablewright.program.types import NUMBER


def unwrapped(node: Node) -> Node:
    """Without the conversions that the checker put in."""
    while isinstance(node, Operation) and node.operator in ("only", "contents"):
        node = node.operands[0]
    return node


def constant(node: Node) -> int | None:
    """A number that is written out, here or in a term with no words of its own."""
    while isinstance(node, TermUse) and node.term.value and not node.term.says:
        node = node.term.value.node
    return int(node.value) if isinstance(node, Constant) and node.type == NUMBER else None


def is_local(node: Node, name: str) -> bool:
    return isinstance(node, Local) and node.name == name


def conjuncts(node: Node) -> list[Node]:
    if isinstance(node, Operation) and node.operator == "and":
        return [part for operand in node.operands for part in conjuncts(operand)]
    return [node]


def names_used(block: Block) -> Counter[str]:
    expressions = (part for part in walk_steps(block) if isinstance(part, Expression))
    return Counter(n.name for e in expressions for n in walk(e.node) if isinstance(n, Local))


def names_changed(block: Block) -> set[str]:
    targets = (step.target.node for step in walk_steps(block) if isinstance(step, Change))
    return {target.name for target in targets if isinstance(target, Local)}
