"""Primitive steps in words: the phrase of the step's own name, unless a case here does better."""

from typing import TYPE_CHECKING

from tablewright.language.assignability import NONE
from tablewright.language.step_tree import Act
from tablewright.language.wording.plane import spot
from tablewright.language.wording.selections import is_in_play, zone_rule
from tablewright.language.wording.trees import is_local, unwrapped
from tablewright.program.primitives import PRIMITIVES
from tablewright.program.tree import Get, Named, Node
from tablewright.program.types import NOTHING, NUMBER, Zone

if TYPE_CHECKING:
    from tablewright.language.wording.speaker import Speaker


def primitive_order(speaker: "Speaker", step: Act) -> str:
    phrases, given = speaker.phrases, {name: e.node for name, e in step.arguments.items()}
    said = dict.fromkeys(PRIMITIVES[step.verb].takes, "") | dict.fromkeys(step.switches, "yes")
    said |= {name: spot(speaker, node) for name, node in given.items()}
    match step.verb, given:
        case "move", {"to": to}:
            return _move(speaker, said["things"], to, "to_bottom" in step.switches)
        case "create", {"original": original}:
            is_named = isinstance(original, Named) and original.sort == "card"
            card = said["original"]
            card = phrases("a", noun=card) if is_named else phrases("copy_of", card=card)
            zone = given.get("to")
            return _move(speaker, card, zone, False) if zone else phrases("create", card=card)
        case "reveal", {"to": to} if is_local(unwrapped(to), "you"):
            return phrases("look_at", things=said["things"])
        case "reveal", {"to": _}:
            return phrases("reveal_to", things=said["things"], players=said["to"])
        case "place", {"at": at} if at.type == NOTHING:
            return phrases("plane_lift", **said)
        case "place", _:
            return phrases("plane_place", **said | {"area": phrases.word(said["area"])})
        case "face", {"toward": toward} if toward.type == NUMBER:
            return phrases("plane_face_direction", **said)
        case "face" | "travel", _:
            return phrases(f"plane_{step.verb}", **said)
    return phrases(step.verb, **said)


def _move(speaker: "Speaker", things: str, to: Node, to_bottom: bool) -> str:
    if to == NONE:
        return speaker.phrases("move_away", things=things)
    if not isinstance(to.type, Zone):
        return speaker.phrases("move_to_space", things=things, space=speaker.words(to))
    if is_in_play(speaker, to) and isinstance(to, Get) and is_local(to.owner, "you"):
        return speaker.phrases("move_into_play", things=things)
    rule = zone_rule(speaker, to)
    is_pile = rule and rule.seen_by == "nobody"
    phrase = "move_to_bottom" if to_bottom else "move_to_top" if is_pile else "move"
    return speaker.phrases(phrase, things=things, zone=speaker.words(to))
