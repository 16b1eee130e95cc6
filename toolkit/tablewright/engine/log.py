"""The log: a line for each paragraph, choice and event, as each seat may read it."""

from typing import Any

from tablewright.engine.state import LogEntry, Names, State
from tablewright.engine.visibility import Reader, sees
from tablewright.program.types import FLAG, NUMBER, Field, Parts
from tablewright.text.templates import Template


def plural_seats(state: State) -> tuple[str, ...]:
    return state.program.scenarios[state.scenario].plural_seats if state.scenario else ()


def log_text(state: State, sort: str, text: str, by_seat: tuple[str, ...] = ()) -> None:
    if state.settings.keep_log and text:
        # A story's author has written each verb for its own subject.
        for name in plural_seats(state) if sort not in ("story", "choice") else ():
            agreed = state.program.grammar().with_plural_name
            text, by_seat = agreed(text, name), tuple(agreed(line, name) for line in by_seat)
        state.log = LogEntry(sort, text, by_seat, state.paragraph, state.log)


def log_template(state: State, sort: str, template: Template, names: Names) -> None:
    reader = Reader(state, None)
    text = reader.render(template, names)
    seats = range(len(state.players) + 1) if reader.met_secret else ()
    log_text(
        state, sort, text, tuple(Reader(state, seat).render(template, names) for seat in seats)
    )


def log_number(state: State, thing: str, field: Field, old: int, new: int) -> None:
    """Tell of a change to a `logged` number, if everyone can see what it belongs to."""
    if new != old and sees(state, 0, thing):
        program, amount, who = state.program, abs(new - old), state.rows[thing].get("@name", "")
        what = program.glossary.in_sentence(field.name) if who and not field.named else field.name
        what = program.grammar().after_number(amount, what) if who else what
        phrase = "log_gain" if new > old else "log_loss"
        log_text(state, "event", program.phrase(phrase, who=who, amount=amount, what=what, now=new))


def log_state(state: State, id_: str, old: Any, in_story: bool) -> None:
    """A paragraph may tell of any state that the table shows, and anything of a logged number."""
    field, new = state.program.state[id_], state.variables[id_]
    if in_story and state.settings.tell_changes:
        if new != old and field in state.program.displays[False]().table.shows:
            log_text(state, "change", _in_words(state, field, old, new))
    elif ("", id_) in state.runtime.logged:
        log_number(state, "", field, old, new)


def _in_words(state: State, field: Field, old: Any, new: Any) -> str:
    phrase, listed, name = state.program.phrase, state.program.grammar().listed, field.name
    if field.type == NUMBER:
        return phrase("log_number", name=name, rises=new > old, amount=abs(new - old), now=new)
    if field.type == FLAG:
        return phrase("log_flag", name=name, now=new)
    if isinstance(field.type, Parts):
        changed = {"log_marked": {*new} - {*old}, "log_cleared": {*old} - {*new}}
        told = [
            phrase(id_, count=len(parts), numbers=listed([*map(str, sorted(parts))]))
            for id_, parts in changed.items()
            if parts
        ]
        return phrase("log_parts", name=name, changes=listed(told, "comma"))
    return phrase("log_value", name=name, now=Reader(state, 0).name_of(new).replace("_", " "))
