"""Says in the log what a paragraph has done to the state."""

from typing import Any

from tablewright.engine.state import State
from tablewright.engine.visibility import Reader, log_text
from tablewright.pack.displays import displays_of
from tablewright.pack.faces import wording_of
from tablewright.program.types import FLAG, NUMBER, Field, Parts


def tell_change(state: State, id_: str, old: Any) -> None:
    """State that the table does not show is kept secret here too."""
    pack, new = state.program.pack, state.variables[id_]
    field = pack.rules.state[id_]
    if new != old and field in displays_of(pack).table.shows:
        log_text(state, "change", _in_words(state, field, old, new))


def _in_words(state: State, field: Field, old: Any, new: Any) -> str:
    wording, name = wording_of(state.program.pack), field.name
    say, listed = wording.phrases, wording.grammar.listed
    if field.type == NUMBER:
        return say("log_number", name=name, rises=new > old, amount=abs(new - old), now=new)
    if field.type == FLAG:
        return say("log_flag", name=name, now=new)
    if isinstance(field.type, Parts):
        changed = {"log_marked": {*new} - {*old}, "log_cleared": {*old} - {*new}}
        told = [
            say(phrase, count=len(parts), numbers=listed([*map(str, sorted(parts))]))
            for phrase, parts in changed.items()
            if parts
        ]
        return say("log_parts", name=name, changes=listed(told, "comma"))
    return say("log_value", name=name, now=Reader(state, 0).name_of(new).replace("_", " "))
