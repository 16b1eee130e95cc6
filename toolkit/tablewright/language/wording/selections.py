"""Lists of things in words: 'each other evil champion you control with offense 3 or less'."""

from dataclasses import replace
from typing import TYPE_CHECKING

from tablewright.language.wording import plane, terms
from tablewright.language.wording.groups import Group
from tablewright.language.wording.narrowing import narrowed
from tablewright.language.wording.trees import is_local, unwrapped
from tablewright.program.tree import Arithmetic, Function, Get, Lambda, Named, Node, State, TermUse
from tablewright.program.types import Thing, Type, Zone, ZoneRule, item_type
from tablewright.text.grammar import Noun

if TYPE_CHECKING:
    from tablewright.language.wording.speaker import Speaker

_AMONG = ("copies", "area", "neighbours", "portal_exits", "reach", "path", "team_of")


def whole(speaker: "Speaker", node: Node) -> Noun:
    """All of a list, as what a step acts on."""
    if isinstance(node, TermUse) and (words := terms.said(speaker, node)) is not None:
        return Noun(words, "many" if _understood(speaker, words, node.type).is_plural else "one")
    if isinstance(node, Arithmetic) and all(operator == "+" for operator, _ in node.rest):
        parts = [node.first, *(part for _, part in node.rest)]
        return Noun(speaker.grammar.listed([speaker.words(part) for part in parts]), "many")
    group = group_of(speaker, node)
    if group.is_plural:
        nouns = group.plural(speaker)
        return Noun(speaker.phrases("all", nouns=nouns) if group.says_all else nouns, "many")
    return Noun(speaker.phrases("each", noun=group.single(speaker)))


def group_of(speaker: "Speaker", node: Node) -> Group:
    node, phrases = unwrapped(node), speaker.phrases
    plain = Group(speaker.kind_noun(node.type))
    match node:
        case TermUse():
            return _term(speaker, node)
        case Function():
            return _function(speaker, node, plain)
        case Named(sort="kind"):
            return plain
        case Named(sort="deck"):
            return replace(
                plain, places=(phrases("from_deck", deck=speaker.phrases.word(node.id)),)
            )
        case Named(sort="map" | "area"):
            place = phrases(
                "among_area",
                first=phrases("the", noun=speaker.phrases.word(node.id.rpartition(".")[2])),
            )
            return replace(plain, places=(place,))
        case Arithmetic():
            return _combined(speaker, node)
        case Get(owner=owner, field=field) if field.id == "@occupants":
            return replace(plain, places=(phrases("on_space", space=speaker.words(owner)),))
        case Get(owner=owner) if is_in_play(speaker, node):
            return replace(plain, controller=speaker.noun(owner))
        case State(field=field) if speaker.grammar.is_plural(speaker.field_noun(field)):
            return Group(phrases("singular", noun=speaker.field_noun(field)))
        case Get(owner=owner, field=field) if not isinstance(node.type, Zone):
            place = phrases("among_copies", first=speaker.words(owner))
            return Group(phrases("singular", noun=speaker.field_noun(field)), places=(place,))
    if isinstance(node.type, Zone):
        return replace(plain, places=(phrases("in_zone", zone=speaker.words(node)),))
    return replace(plain, places=(phrases("among", nouns=speaker.words(node)),))


def zone_rule(speaker: "Speaker", zone: Node) -> ZoneRule | None:
    while isinstance(zone, TermUse) and zone.term.value:
        zone = zone.term.value.node
    if isinstance(zone, Named) and zone.sort == "zone":
        return speaker.rules.zones[zone.id]
    if isinstance(zone, Get) and zone.field.id.startswith("@/"):
        return speaker.rules.zones[zone.field.id.removeprefix("@/")]
    return None


def is_in_play(speaker: "Speaker", zone: Node) -> bool:
    """Whether it is a zone where a player has cards in play."""
    rule = zone_rule(speaker, zone)
    return bool(rule and rule.in_play and rule.for_each == "player")


def _function(speaker: "Speaker", node: Function, plain: Group) -> Group:
    phrases, name = speaker.phrases, node.name
    match name, node.arguments:
        case "where", (listed, Lambda() as test):
            return narrowed(speaker, group_of(speaker, listed), test, item_type(listed.type))
        case "highest" | "lowest", (listed, Lambda() as each):
            group = group_of(speaker, listed)
            trait = phrases(f"with_{name}", measure=terms.measure(speaker, each))
            return replace(group, traits=(*group.traits, trait))
        case "each", (listed, Lambda() as each):
            return _gathered(speaker, listed, each, plain)
        case "regions", (tiles,):
            phrase = "among_area" if isinstance(unwrapped(tiles).type, Zone) else "among_regions"
            return replace(plain, places=(phrases(phrase, first=speaker.words(tiles)),))
        case "tiles_beside", (tile,):
            return replace(plain, places=(phrases("among_neighbours", first=speaker.words(tile)),))
        case "players" | "spaces" | "players_from", _:
            return plain
        case "sorted" | "reversed" | "unique", (listed, *_):
            return group_of(speaker, listed)
    if plane.is_about_plane(node):
        return plane.group(speaker, node)
    if name not in _AMONG:
        return replace(plain, places=(phrases("among", nouns=speaker.words(node)),))
    parts = dict(zip(("first", "second"), map(speaker.words, node.arguments), strict=False))
    head = phrases("copy") if name == "copies" else plain.head
    return Group(head, places=(phrases(f"among_{name}", **parts),))


def _gathered(speaker: "Speaker", listed: Node, each: Lambda, plain: Group) -> Group:
    """A field of every one of a list, as in `players.hand`."""
    body = unwrapped(each.body)
    if isinstance(listed, Function) and listed.name == "players" and isinstance(body, Get):
        if is_in_play(speaker, body):
            return replace(plain, places=(speaker.phrases("in_play"),))
        if isinstance(body.type, Zone):
            zone = speaker.phrases("in_any_zone", zone=speaker.field_noun(body.field))
            return replace(plain, places=(zone,))
    owner = Noun(group_of(speaker, listed).one(speaker))
    inner = speaker.calling(each.names[0], owner)
    if isinstance(body.type, Thing) and isinstance(body, Get):
        place = speaker.phrases("among_copies", first=owner.text)
        return Group(speaker.field_noun(body.field), places=(place,))
    return group_of(inner, body)


def _combined(speaker: "Speaker", node: Arithmetic) -> Group:
    phrases, group = speaker.phrases, group_of(speaker, node.first)
    for operator, operand in node.rest:
        part = unwrapped(operand)
        if operator == "+":
            other = group_of(speaker, part)
            if other.head == group.head and group.places and other.places:
                either = phrases("or", first=group.places[-1], second=other.places[-1])
                if replace(other, places=group.places) == group:
                    group = replace(group, places=(*group.places[:-1], either))
                    continue
            group = Group(phrases("or", first=group.single(speaker), second=other.single(speaker)))
        elif is_local(part, "this") or is_local(part, "you"):
            group = replace(group, adjectives=(*group.adjectives, phrases("other")))
        else:
            trait = phrases("other_than", thing=speaker.words(part))
            group = replace(group, traits=(*group.traits, trait))
    return group


def _term(speaker: "Speaker", use: TermUse) -> Group:
    if (words := terms.said(speaker, use)) is not None:
        return _understood(speaker, words, use.type)
    if inside := terms.written_out(speaker, use):
        return group_of(*inside)
    return Group(speaker.phrases("singular", noun=speaker.phrases.word(use.term.id)))


def _understood(speaker: "Speaker", words: str, type_: Type) -> Group:
    """An author's words for a list, taken apart so that they can be counted and narrowed."""
    phrases = speaker.phrases
    each, every = phrases("each", noun="") + " ", phrases("all", nouns="") + " "
    parts = words.removeprefix(each).removeprefix(every).split()
    stops, kinds = phrases.words("words_after_nouns"), speaker.kind_nouns()
    end = next((at for at, word in enumerate(parts) if word in stops), len(parts))
    named = (at for at in reversed(range(end)) if phrases("singular", noun=parts[at]) in kinds)
    end = next(named, end - 1) + 1
    head = phrases("singular", noun=parts[end - 1]) if end else ""
    is_plural = bool(end) and head != parts[end - 1]
    if not (end and (is_plural or words.startswith(each))):
        is_many = bool(parts) and speaker.grammar.is_plural(parts[-1])
        place = phrases("among", nouns=words) if is_many else phrases("in_zone", zone=words)
        return Group(speaker.kind_noun(type_), places=(place,), is_plural=is_many)
    rest = " ".join(parts[end:])
    group = Group(
        head, tuple(parts[: end - 1]), is_plural=is_plural, says_all=words.startswith(every)
    )
    yours = replace(group, controller=speaker.grammar.you)
    return (
        yours if yours.tail(speaker) == [rest] else replace(group, places=(rest,) if rest else ())
    )
