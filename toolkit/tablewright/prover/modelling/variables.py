"""Gives a model its variables: for state, for the names that steps give, and for tokens."""

from collections.abc import Hashable, Iterable
from typing import Any

from tablewright.program import tree, types
from tablewright.prover.formulas import Formula, Span, make, variable
from tablewright.prover.model import Variable
from tablewright.prover.modelling.bounds import ANY_NUMBER
from tablewright.prover.modelling.possible import Token
from tablewright.source import limits

MOST_WORDS = 100_000


def is_plain(type_: types.Type) -> bool:
    """Whether one variable can hold a value of this type."""
    return type_ in (types.NUMBER, types.FLAG, types.TEXT) or isinstance(type_, types.Choice)


class Variables:
    def __init__(self) -> None:
        self.declared: list[Variable] = []
        self._indexes: dict[Hashable, int] = {}
        #: Each word or text has a number.
        self.words: dict[str, int] = {"": 0}
        #: By state that keeps a card and is followed, the number of each card that it may keep.
        self.kept: dict[str, dict[str, int]] = {}

    def index(self, key: tuple[Any, ...], span: Span = (0, 1), start: int = 0) -> int:
        if key not in self._indexes:
            self._indexes[key] = len(self.declared)
            self.declared.append(Variable(key, *span, start))
        return self._indexes[key]

    def word(self, word: str) -> int:
        return self.words.setdefault(word, len(self.words))

    def span(self, type_: types.Type) -> Span:
        if isinstance(type_, types.Choice):
            return 0, max(map(self.word, type_.options), default=0)
        if type_ == types.NUMBER:
            return ANY_NUMBER
        return 0, 1 if type_ == types.FLAG else MOST_WORDS

    def state(self, field: types.Field) -> int:
        key, type_ = ("state", field.id), field.type
        if key in self._indexes:
            return self._indexes[key]
        if isinstance(type_, types.Choice):
            return self.index(key, self.span(type_), self.word(type_.options[0]))
        if type_ != types.NUMBER:
            return self.index(key, self.span(type_))
        low, high = (
            bound.node.value if bound and isinstance(bound.node, tree.Constant) else None
            for bound in (field.minimum, field.maximum)
        )
        span = (-limits.NUMBER if low is None else low, limits.NUMBER if high is None else high)
        return self.index(key, span, max(span[0], min(0, span[1])))

    def boxes(self, field: types.Field) -> dict[int, int]:
        assert isinstance(field.type, types.Parts)
        return {n: self.index(("box", field.id, n)) for n in range(1, field.type.count + 1)}

    def having(self, tokens: Iterable[Token]) -> Formula:
        return make("and", *(variable(self.index(token)) for token in sorted(tokens)))
