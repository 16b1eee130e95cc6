"""Which calls are laid as their effect's own steps, and what a call does to the cards it names."""

from tablewright.program import ops, tree
from tablewright.program.analysis import survey_of, walk
from tablewright.prover.modelling.context import ModellingContext
from tablewright.prover.modelling.graph import Cursor
from tablewright.prover.modelling.naming import Names
from tablewright.prover.modelling.possible import Events, Possible


def is_worth_inlining(
    context: ModellingContext, here: Cursor, call: ops.Call, own: Names, events: Events
) -> bool:
    """Whether an effect bears on the story, and its own steps say enough about this call."""
    program, effect = context.program, context.program.effects[call.effect]
    if not any(event[0] in ("read", "run", "write", "end") for event in events):
        return False
    if call.spread or effect.checkpoint or effect.id in survey_of(program).aborted:
        return False
    if effect.id in context.tracer.calls.triggers or effect in here.reading.within:
        return False
    if any(map(_is_endless, effect.do)):
        return True  # Left loose, it would seem to come to an end, and so hide every soft-lock.
    given = map(own.get, call.arguments)
    is_given_card = any(isinstance(v, Possible) and v.only in program.cards for v in given)
    return is_given_card or all(map(_is_plain, walk(effect.do)))


def _is_plain(op: ops.Op) -> bool:
    match op:
        case ops.Enter(sort="paragraph") | ops.Leave(how="finish") | ops.Choose(how="target"):
            return True
    return isinstance(op, ops.Assign | ops.If | ops.Say | ops.Call)


def _is_endless(op: ops.Op) -> bool:
    condition = op.over.node if isinstance(op, ops.Loop) and op.how == "while" else None
    return isinstance(condition, tree.Constant) and bool(condition.value)


def lay_loss(context: ModellingContext, here: Cursor, card: str) -> Cursor:
    """A card that is back in the box is as if never given, if nothing else hangs on that."""
    graph, store = context.graph, context.tracer.flow.store
    needs = (token for tokens in store.zones_of(card).values() for token in tokens)
    tokens = {token for token in needs if token[:2] == ("named", card) and token[2:]}
    if not tokens or not store.is_traceable(card):
        return here
    updates = tuple((context.variables.index(token), 0) for token in sorted(tokens))
    here, after = graph.settled(here, by_chance=True), graph.point()
    graph.edge(here.point, after, updates=updates, cue=("lost", card))
    graph.edge(here.point, after, unlikely=context.variables.having(tokens))
    return here.at(after)
