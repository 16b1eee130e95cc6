"""Why a draft's story stopped short of an ending."""

from tablewright.engine.state import State
from tablewright.pack import journal_model as story
from tablewright.pack.faces import wording_of
from tablewright.source.findings import Location
from tablewright.source.spelling import join_words


def explain_dead_end(state: State, ending: str) -> list[str]:
    paragraph = state.program.pack.paragraphs.get(state.paragraph)
    if ending == "unwritten":
        return [_unwritten(state, paragraph)]
    if ending != "stuck" or paragraph is None:
        return []
    return [f"Play is stuck at {paragraph.id} ({_at(paragraph.where)}).", *_why(state, paragraph)]


def _at(where: Location) -> str:
    return f"{where.path.name}, line {where.line}"


def _taken(state: State, paragraph: story.Paragraph) -> story.StoryChoice | None:
    """The choice that was made since the paragraph was entered, if any."""
    entry, entered = state.log, state.checkpoint.log if state.checkpoint else None
    while entry is not None and entry is not entered and entry.sort != "choice":
        entry = entry.previous
    if entry is None or entry is entered or not isinstance(paragraph.way, story.Choices):
        return None
    return next((choice for choice in paragraph.way.choices if choice.text == entry.text), None)


def _unwritten(state: State, paragraph: story.Paragraph | None) -> str:
    links: list[story.Goto] = []
    if paragraph:
        taken = _taken(state, paragraph)
        links = story.links_of(taken.then if taken else paragraph.way)
    named = [f"'{link.written}' ({_at(link.where)})" for link in links if link.target is None]
    target = join_words(named, "or") or "a paragraph"
    return f"The story goes on to {target}, which is not written yet."


def _why(state: State, paragraph: story.Paragraph) -> list[str]:
    if taken := _taken(state, paragraph):
        return [f"The choice '{taken.text}' has neither `goto` nor `end`."]
    match paragraph.way:
        case story.Choices(choices):
            return ["None of its choices is open:", *(_needs(state, c) for c in choices)]
        case story.Branch(arms):
            conditions = (f"- {arm.condition.text}" for arm in arms if arm.condition)
            return ["None of its branches holds:", *conditions]
        case story.Roll():
            return ["None of its bands holds the total that was rolled."]
        case story.Encounter():
            return ["It does not say where that outcome of the encounter leads."]
    return ["It has no way on. Give it `choices`, a `goto` or an `end`."]


def _needs(state: State, choice: story.StoryChoice) -> str:
    if choice.condition and not state.program.evaluate(state, choice.condition):
        return f"- '{choice.text}' needs {choice.condition.text}."
    cost = wording_of(state.program.pack).cost(choice.cost)
    return f"- '{choice.text}' has a cost that cannot be paid ({cost})."
