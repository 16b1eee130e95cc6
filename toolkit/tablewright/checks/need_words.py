"""Puts what play needs, and how near it came, into an author's words."""

from tablewright.lowering import program_of
from tablewright.pack.faces import wording_of
from tablewright.pack.model import Pack
from tablewright.program import tree
from tablewright.program.model import Card
from tablewright.prover.forks import ways_of
from tablewright.search.cells import ROUNDS, Cell
from tablewright.search.misses import Miss
from tablewright.search.needs import Clause, Condition, Holding, Precondition, Price
from tablewright.search.survey import PlaySurvey
from tablewright.source.findings import Location
from tablewright.source.spelling import join_words


class NeedWords:
    def __init__(self, pack: Pack, found: PlaySurvey) -> None:
        self._pack, self._program, self._most = pack, program_of(pack), found.most

    def name(self, thing: str) -> str:
        id_ = thing.partition("#")[0]
        return self._program.cards[id_].name if id_ in self._program.cards else id_

    def steps(self, key: str, card: Card) -> str:
        field = key.removeprefix(f"cards.{card.id}.").partition(".")[0]
        return f"the `{field.strip('@')}` of {card.name}"

    def choice(self, paragraph: str, number: int) -> tuple[str, Location]:
        name, where, _ = ways_of(self._program.paragraphs[paragraph])[number - 1]
        return f"{name} of '{paragraph}'", where

    def clause(self, clause: Clause) -> str:
        """To follow 'it needs'."""
        return join_words(map(self._need, clause), "or") or "what can never hold"

    def loss(self, clause: Clause) -> str:
        """A sentence, for what a point of no return has put out of reach."""
        if clause and all(isinstance(need, Price) for need in clause):
            return f"That needs the cost {self.clause(clause)}, which can no longer be paid."
        if clause and all(isinstance(need, Condition) for need in clause):
            return f"That needs the condition {self.clause(clause)}, which can no longer be met."
        return f"That needs {self.clause(clause)}, which is then out of reach."

    def clock(self, cell: Cell) -> str:
        """To follow 'only when'."""
        thing, _ = cell
        if cell == ROUNDS:
            return "the game was given more turns"
        if "#" in thing:
            return f"{self.name(thing)} was given longer"
        return f"'{self._number(cell)}' was held back from its limit"

    def delay(self, cell: Cell, rise: int) -> str:
        """A sentence, for a step that takes too long."""
        moves = "raises" if rise > 0 else "lowers"
        return f"It {moves} '{self._number(cell)}' by {abs(rise)}, which leaves too little time."

    def _number(self, cell: Cell) -> str:
        thing, key = cell
        fields = self._program.kinds["player"].fields if thing else self._program.state
        return fields[key].name if key in fields else key

    def _need(self, need: Precondition) -> str:
        match need:
            case Condition():
                words = wording_of(self._pack).condition(need.expression, negated=not need.wanted)
                return f'"{words}"'
            case Price():
                return f'"{need.words or "its cost"}"'
            case Holding(cell=(thing, "@zone")):
                return self.name(thing)
            case Holding(cell=(thing, _), sign="==") if need.value == thing:
                return f"{self.name(thing)} as it was"
            case Holding(cell=(_, key), sign=">="):
                return f"{need.value} {key}"
        assert isinstance(need, Holding)
        thing, key = need.cell
        owner = f" of {self.name(thing)}" if "#" in thing else ""
        value = self.name(need.value) if isinstance(need.value, str) else str(need.value).lower()
        return f"'{key}'{owner} to be {'at most ' * (need.sign == '<=')}{value}"

    def miss(self, miss: Miss) -> str:
        """As in 'it needs "...", which never held there'."""
        never = [clause for clause in miss.gate.needs if clause not in miss.held]
        if never:
            return "; and ".join(self._never(clause, miss) for clause in never[:2])
        if len(miss.gate.needs) > 1 and miss.failed:
            needs = join_words(map(self.clause, miss.gate.needs))
            return f"it needs {needs}, which no play had all at once"
        return "no play was found to go that way"

    def _never(self, clause: Clause, miss: Miss) -> str:
        words = f"it needs {self.clause(clause)}"
        match clause:
            case (Condition() as need,) if need in miss.spans:
                least, most = miss.spans[need]
                if need.sign in (">", ">=", "<", "<="):
                    best = f"most was {most}" if need.sign[0] == ">" else f"least was {least}"
                    return f"{words}, and in any play the {best}"
                span = f"always {most}" if least == most else f"from {least} to {most}"
                return f"{words}, and in play it was {span}"
            case (need,) if key := self._number_wanted(need):
                most = miss.most.get(key, self._most[key])
                there = " there" * (most < self._most[key])
                return f"{words}, and the most {key} that any play held{there} was {most}"
        if clause and all(isinstance(need, Price) for need in clause):
            return f"it needs the cost {self.clause(clause)}, which no play could pay there"
        return (
            f"{words}, which no play had there"
            if miss.gate.routine
            else f"{words}, which no play had"
        )

    def _number_wanted(self, need: Precondition) -> str:
        numbers = list(need.topics & self._most.keys())
        return numbers[0] if len(numbers) == 1 and not _may_want_less(need) else ""


def _may_want_less(need: Precondition) -> bool:
    if not isinstance(need, Condition):
        return False
    signs = {n.operator for n in tree.walk(need.expression.node) if isinstance(n, tree.Operation)}
    return not need.wanted or not signs.isdisjoint(("<", "<=", "==", "not"))
