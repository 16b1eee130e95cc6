"""Why a draft's story stopped short of an ending."""

from tablewright.engine.state import State
from tablewright.program import ops
from tablewright.program.analysis import walk
from tablewright.program.routines import Paragraph
from tablewright.source.findings import Location
from tablewright.source.spelling import join_words


def explain_dead_end(state: State, ending: str) -> list[str]:
    paragraph = state.program.paragraphs.get(state.paragraph)
    if ending == "unwritten":
        return [_unwritten(state, paragraph)]
    if ending != "stuck" or paragraph is None:
        return []
    return [f"Play is stuck at {paragraph.id} ({_at(paragraph.where)}).", *_why(state, paragraph)]


def _at(where: Location) -> str:
    return f"{where.path.name}, line {where.line}"


def _taken(state: State, paragraph: Paragraph) -> ops.Option | None:
    """The choice that was made since the paragraph was entered, if any."""
    entry, entered = state.log, state.checkpoint.log if state.checkpoint else None
    while entry is not None and entry is not entered and entry.sort != "choice":
        entry = entry.previous
    way = paragraph.way[0]
    if entry is None or entry is entered or not isinstance(way, ops.Decide):
        return None
    return next((option for option in way.options if option.words() == entry.text), None)


def _unwritten(state: State, paragraph: Paragraph | None) -> str:
    taken = paragraph and _taken(state, paragraph)
    ways = walk(taken.do if taken else paragraph.way if paragraph else ())
    links = (op for op in ways if isinstance(op, ops.Leave) and op.how == "goto" and not op.to)
    target = join_words((f"'{link.written}' ({_at(link.where)})" for link in links), "or")
    return f"The story goes on to {target or 'a paragraph'}, which is not written yet."


def _why(state: State, paragraph: Paragraph) -> list[str]:
    if taken := _taken(state, paragraph):
        return [f"The choice '{taken.words()}' has neither `goto` nor `end`."]
    match paragraph.way[0]:
        case ops.Decide(options=options):
            return ["None of its choices is open:", *(_needs(state, one) for one in options)]
        case ops.If(arms=arms):
            conditions = (f"- {arm.condition.text}" for arm in arms if arm.condition)
            return ["None of its branches holds:", *conditions]
        case ops.Roll():
            return ["None of its bands holds the total that was rolled."]
        case ops.Meet():
            return ["It does not say where that outcome of the encounter leads."]
    return ["It has no way on. Give it `choices`, a `goto` or an `end`."]


def _needs(state: State, option: ops.Option) -> str:
    if option.condition and not state.evaluate(option.condition):
        return f"- '{option.words()}' needs {option.condition.text}."
    return f"- '{option.words()}' has a cost that cannot be paid ({option.cost_words()})."
