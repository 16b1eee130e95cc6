"""Follows state that keeps one of a few cards, such as the chapter, if the story tests it."""

from tablewright.program import tree, types
from tablewright.program.analysis import expressions, state_in, survey_of
from tablewright.program.model import first_copy
from tablewright.prover.formulas import Formula, make, negate, variable
from tablewright.prover.modelling.abstract_values import Evaluator
from tablewright.prover.modelling.naming import Names
from tablewright.prover.modelling.variables import Variables

_MOST_CARDS = 30


class KeptCards:
    def __init__(self, values: Evaluator, variables: Variables) -> None:
        self._values, self._store, self._variables = values, values.store, variables
        program = values.store.program
        reads = (read for p in program.paragraphs.values() for read in expressions(p.footprint()))
        fields = [field for field in program.state.values() if isinstance(field.type, types.Thing)]
        tested = state_in(reads) if fields else ()
        for field in (field for field in fields if field.id in tested):
            cards = [c for c in values.value(tree.State(field.type, field), {}).members if c]
            if len(cards) <= _MOST_CARDS and all(map(self._is_one_for_good, cards)):
                variables.kept[field.id] = {c: variables.word(first_copy(c)) for c in cards}

    def _is_one_for_good(self, id_: str) -> bool:
        """Whether it is a card with a single copy, which no step makes or destroys."""
        program = self._store.program
        card = program.cards.get(id_)
        if card is None or card.copies != 1:
            return False
        return survey_of(program).transient.isdisjoint(("card", *card.kind.lineage))

    def value(self, state: str, node: tree.Node, names: Names) -> Formula:
        """What a step sets it to."""
        cards, card = self._variables.kept[state], self._values.value(node, names).only
        return cards.get(card, ("free", node, 0, 1))

    def formula(self, node: tree.Node) -> Formula | None:
        """For a question about the card that is kept. None for anything else."""
        match node:
            case tree.Get(owner=tree.State(field=state)) if state.id in self._variables.kept:
                return self._printed(state, node.field)
            case tree.Operation(operands=(tree.State(field=state), *others)):
                if state.id in self._variables.kept:
                    return self._test(state, node.operator, others)
        return None

    def _test(self, state: types.Field, operator: str, others: list[tree.Node]) -> Formula | None:
        kept, cards = variable(self._variables.state(state)), self._variables.kept[state.id]
        match operator, others:
            case "given", []:
                return negate(make("==", kept, 0))
            case "is" | "==" | "!=", [tree.Named(sort="card", id=card)]:
                is_it = make("==", kept, cards[card]) if card in cards else 0
                return negate(is_it) if operator == "!=" else is_it
        return None

    def _printed(self, state: types.Field, field: types.Field) -> Formula | None:
        store, kept = self._store, variable(self._variables.state(state))
        if field.type not in (types.NUMBER, types.FLAG) or field.id.startswith("@"):
            return None
        printed: Formula = 0
        for card, word in self._variables.kept[state.id].items():
            own, value = (
                store.program.cards[card].kind.find(field.id),
                store.row(card).get(field.id),
            )
            if (
                not own
                or own.start
                or store.is_written(card, field.id)
                or not isinstance(value, int)
            ):
                return None
            printed = make("if", make("==", kept, word), int(value), printed)
        return printed
