"""The least and most that a number in the rules can be, from the bounds of its fields."""

from tablewright.program import tree, types
from tablewright.prover.formulas import Span, apply_to_spans
from tablewright.prover.modelling.abstract_values import Evaluator
from tablewright.prover.modelling.naming import Names
from tablewright.prover.modelling.possible import A_PLAYER, A_SPACE, A_VALUE, one
from tablewright.source import limits

#: Far past any sum of numbers within the limit.
ANY_NUMBER: Span = (-(limits.NUMBER**2), limits.NUMBER**2)
_DEEPEST = 12


class BoundsFinder:
    def __init__(self, values: Evaluator) -> None:
        self._values, self._store = values, values.store
        scenarios = values.store.program.scenarios.values()
        self._seats = max((s.players.high + len(s.scripted_seats) for s in scenarios), default=1)

    def of(self, node: tree.Node, names: Names, depth: int = 0) -> Span:
        if depth > _DEEPEST:
            return ANY_NUMBER
        match node:
            case tree.Constant(value=int(number)):
                return number, number
            case tree.Get() if node.field.type == types.NUMBER:
                owners = self._values.value(node.owner, names).members
                return _hull([(0, 0), *(self._field(o, node.field.id, depth) for o in owners)])
            case tree.TermUse(term=term) if term.value:
                own = self._values.term_names(node, names)
                given = zip(term.takes, node.arguments, strict=False)
                own |= {name: (a, names) for name, a in given if isinstance(a, tree.Lambda)}
                return self.of(term.value.node, own, depth + 1)
            case tree.Apply() if node.name in names:
                each, outer = names[node.name]
                subject = self._values.value(node.subject, names)
                return self.of(each.body, outer | {each.names[0]: subject}, depth + 1)
            case tree.Function(name="count", arguments=(items,)):
                return 0, self._longest(items, names)
            case tree.Function(name="sum" | "max" | "min") if isinstance(
                node.arguments[0].type, types.ListOf
            ):
                return self._total(node, names, depth)
        return ANY_NUMBER

    def _total(self, node: tree.Function, names: Names, depth: int) -> Span:
        listed = node.arguments[0]
        if isinstance(listed, tree.Function) and listed.name == "each" and len(node.arguments) == 1:
            items, each = listed.arguments
        else:
            items, each = listed, node.arguments[-1]
        if not isinstance(each, tree.Lambda) or each.body.type != types.NUMBER:
            return ANY_NUMBER
        own = names | {each.names[0]: self._values.value(items, names).unsure()}
        span = _hull([(0, 0), self.of(each.body, own, depth + 1)])
        if node.name == "sum":
            return apply_to_spans("*", [span, (0, self._longest(items, names))])
        return span

    def _longest(self, items: tree.Node, names: Names) -> int:
        """A list of players is taken to hold each at most once, unless it is joined right here."""
        is_joined = isinstance(items, tree.Arithmetic | tree.Operation) or (
            isinstance(items, tree.Function) and items.name == "each"
        )
        is_players = list(self._values.value(items, names).members) == [A_PLAYER]
        return self._seats if is_players and not is_joined else limits.NUMBER

    def _field(self, owner: object, key: str, depth: int) -> Span:
        store = self._store
        if owner in (A_SPACE, A_VALUE) or key.startswith("@"):
            return ANY_NUMBER
        field = store.program.kinds[store.kind_of(owner)].fields.get(key)
        if not store.is_written(owner, key) and not (field and field.start):
            value = store.row(owner).get(key, 0)
            return (value, value) if isinstance(value, int) else ANY_NUMBER
        if field is None or isinstance(owner, int):
            return ANY_NUMBER
        names = {"this": one(owner)}
        low = self.of(field.minimum.node, names, depth + 1) if field.minimum else ANY_NUMBER
        high = self.of(field.maximum.node, names, depth + 1) if field.maximum else ANY_NUMBER
        return low[0], max(high[1], low[1]) if field.minimum else high[1]


def _hull(spans: list[Span]) -> Span:
    return min(low for low, _ in spans), max(high for _, high in spans)
