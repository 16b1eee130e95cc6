"""Says in the log what a paragraph has done to the state."""

from typing import Any

from tablewright.engine.state import State
from tablewright.engine.visibility import Reader, log_text
from tablewright.language.types import FLAG, NUMBER, Field, Parts
from tablewright.pack.displays import displays_of
from tablewright.source.spelling import join_words


def tell_change(state: State, id_: str, old: Any) -> None:
    """State that the table does not show is kept secret here too."""
    pack, new = state.program.pack, state.variables[id_]
    field = pack.rules.state[id_]
    if new != old and field in displays_of(pack).table.shows:
        log_text(state, "change", _in_words(state, field, old, new))


def _in_words(state: State, field: Field, old: Any, new: Any) -> str:
    if field.type == NUMBER:
        return f"{field.name}: {'gain' if new > old else 'lose'} {abs(new - old)}, now {new}."
    if field.type == FLAG:
        return f"{'Noted' if new else 'Crossed out'}: {field.name}."
    if isinstance(field.type, Parts):
        told = (_parts({*new} - {*old}, "marked"), _parts({*old} - {*new}, "cleared"))
        return f"{field.name}: {', '.join(filter(None, told))}."
    return f"{field.name}: now {Reader(state, 0).name_of(new).replace('_', ' ') or 'none'}."


def _parts(numbers: set[int], verb: str) -> str:
    listed = join_words(map(str, sorted(numbers)))
    return listed and f"{'part' if len(numbers) == 1 else 'parts'} {listed} {verb}"
