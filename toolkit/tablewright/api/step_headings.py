"""A step that holds others, such as `if` or `for each`, as a heading and the steps under it."""

import re
from collections.abc import Iterator, Mapping
from typing import Any, Literal, NamedTuple

from tablewright.exchange.editing.edits import Edit, KeyPath
from tablewright.exchange.yaml_writing import inline

PHRASE = re.compile(r"(if|while|repeat|for[ _]each) +(\S.*)")
_BODIES = ("then", "do", "may", "together")


class Heading(NamedTuple):
    verb: Literal["if", "while", "loop", "may", "together"]
    #: The key of the steps under it.
    body: str
    #: Its condition or, for a loop, all but its steps.
    text: str = ""


def heading_of(step: Any) -> Heading | None:
    keys = step if isinstance(step, Mapping) else ()
    body = next((key for key in keys if key in _BODIES or PHRASE.fullmatch(key)), None)
    if body is None or isinstance(step[body], Mapping):
        return None
    if body in ("may", "together"):
        return Heading("may" if body == "may" else "together", body)
    phrase = PHRASE.fullmatch(body)
    verb = phrase[1] if phrase else "if" if body == "then" else "while" if "while" in step else ""
    if verb in ("if", "while"):
        condition = phrase[2] if phrase else step.get(verb)
        is_plain = isinstance(condition, str)
        return Heading("if" if verb == "if" else "while", body, condition) if is_plain else None
    rest = {key: value for key, value in step.items() if key != body}
    if rest.keys() == {"for_each", "in"}:
        return Heading("loop", body, f"for each {rest['for_each']} in {rest['in']}")
    if rest.keys() == {"repeat"}:
        return Heading("loop", body, f"repeat {rest['repeat']}")
    if phrase and not rest:
        return Heading("loop", body, body)
    typed: dict[str, Any] = {body: None, **rest} if phrase else rest
    return Heading("loop", body, inline(typed)[1:-1])


def reheaded(path: KeyPath, step: Mapping[str, Any], value: Any) -> Iterator[Edit]:
    """Give a step another condition, or the heading of another loop, and keep its steps."""
    old = heading_of(step)
    assert old
    if old.verb != "loop" and old.body in _BODIES:
        yield Edit("set", (*path, old.verb), value)
        return
    if old.verb != "loop":
        value = {key: inner for key, inner in step.items() if key != old.body} | {
            f"{old.verb} {value}": []
        }
    new = heading_of(value)
    assert new
    if new.body != old.body:
        yield Edit("rename", (*path, old.body), to=new.body)
    yield from (Edit("set", (*path, key), value[key]) for key in value if key != new.body)
    yield from (Edit("remove", (*path, key)) for key in step if key not in (*value, old.body))


def listed(steps: Any) -> list[Any]:
    """One step may stand alone, as in `do: rest`."""
    return steps if isinstance(steps, list) else [steps] if isinstance(steps, str) and steps else []
