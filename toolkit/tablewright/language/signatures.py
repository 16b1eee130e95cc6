"""The built-in functions: what each takes and gives. The engine holds what they do."""

from dataclasses import dataclass
from enum import Enum, auto

from tablewright.language.scope import ANYTHING, CARD, PLAYER, SPACE
from tablewright.program.maps import DIRECTIONS
from tablewright.program.types import (
    FLAG,
    NUMBER,
    PLACEMENT,
    POINT,
    REGION,
    TEXT,
    Choice,
    ListOf,
    Type,
    Zone,
)


class Generic(Enum):
    #: Any list. As a result, a list like the one given.
    LIST = auto()
    #: One of that list's items.
    ITEM = auto()
    #: A list of whatever the Each argument gives.
    MAPPED = auto()
    #: A point on a table, or a thing that may stand on one.
    SPOT = auto()


@dataclass(frozen=True, slots=True)
class Each:
    """An argument worked out for each item of the list, as `it`."""

    result: Type | None


@dataclass(frozen=True, slots=True)
class EachLeg:
    """An argument worked out for each step of a route, from `here` to `there`."""

    result: Type


Parameter = Type | Generic | Each | EachLeg


@dataclass(frozen=True, slots=True)
class Signature:
    #: How to call it, for hints and the manual.
    usage: str
    takes: tuple[Parameter, ...]
    gives: Type | Generic
    #: Its name in the checked tree, where it shares its written name with another.
    runs_as: str = ""
    #: Which of its values, if any, is the name of an area.
    area_at: int | None = None


LIST, ITEM, MAPPED, SPOT = Generic.LIST, Generic.ITEM, Generic.MAPPED, Generic.SPOT
_SPACES = ListOf(SPACE)
_COMPASS = Choice(tuple(DIRECTIONS))
#: A term with one of these names wins in its own pack and later ones, but not in its system.
YIELDING = frozenset({"compass_direction", "neighbour", "path_cost", "team_of"})
_LEGS = (EachLeg(NUMBER), EachLeg(FLAG))


def _end_of_list(name: str) -> list[Signature]:
    return [
        Signature(f"{name}(LIST)", (LIST,), ITEM),
        Signature(f"{name}(LIST, HOW_MANY)", (LIST, NUMBER), LIST),
    ]


def _total(name: str) -> list[Signature]:
    return [
        Signature(f"{name}(NUMBERS)", (ListOf(NUMBER),), NUMBER),
        Signature(f"{name}(LIST, NUMBER_FOR_EACH)", (LIST, Each(NUMBER)), NUMBER),
    ]


def _ranking(name: str) -> list[Signature]:
    return [Signature(f"{name}(LIST, NUMBER_FOR_EACH)", (LIST, Each(NUMBER)), LIST)]


SIGNATURES: dict[str, list[Signature]] = {
    "count": [Signature("count(LIST or STATUS)", (LIST,), NUMBER)],
    "any": [
        Signature("any(LIST)", (LIST,), FLAG),
        Signature("any(LIST, CONDITION)", (LIST, Each(FLAG)), FLAG),
    ],
    "all": [Signature("all(LIST, CONDITION)", (LIST, Each(FLAG)), FLAG)],
    "each": [Signature("each(LIST, VALUE_FOR_EACH)", (LIST, Each(None)), MAPPED)],
    "abs": [Signature("abs(NUMBER)", (NUMBER,), NUMBER)],
    **{name: _total(name) for name in ("sum", "max", "min")},
    **{name: _ranking(name) for name in ("highest", "lowest", "sorted")},
    **{name: _end_of_list(name) for name in ("first", "last", "top")},
    "reversed": [Signature("reversed(LIST)", (LIST,), LIST)],
    "unique": [Signature("unique(LIST)", (LIST,), LIST)],
    "position": [Signature("position(LIST, ITEM)", (LIST, ITEM), NUMBER)],
    "previous": [Signature("previous(CARD)", (CARD,), ITEM)],
    "next": [Signature("next(CARD)", (CARD,), ITEM)],
    "copies": [Signature("copies(CARD)", (CARD,), LIST)],
    "players_from": [Signature("players_from(PLAYER)", (PLAYER,), ListOf(PLAYER))],
    "team_of": [Signature("team_of(PLAYER)", (PLAYER,), ListOf(PLAYER))],
    "area": [Signature("area(NAME)", (TEXT,), _SPACES, area_at=0)],
    "neighbours": [
        Signature("neighbours(SPACE)", (SPACE,), _SPACES),
        Signature("neighbours(TILE)", (CARD,), LIST, runs_as="tiles_beside"),
    ],
    "regions": [Signature("regions(TILES)", (ListOf(CARD),), ListOf(REGION))],
    "fits": [Signature("fits(TILE, ZONE)", (CARD, Zone(CARD)), FLAG)],
    "placement": [Signature("placement(COLUMN, ROW, DEGREES)", (NUMBER,) * 3, PLACEMENT)],
    "portal_exits": [Signature("portal_exits(SPACE or PLACE)", (SPACE,), _SPACES)],
    "distance": [Signature("distance(SPACE, SPACE)", (SPACE, SPACE), NUMBER)],
    "beyond": [Signature("beyond(FROM, THROUGH)", (SPACE, SPACE), SPACE)],
    "compass_direction": [Signature("compass_direction(FROM, TO)", (SPACE, SPACE), _COMPASS)],
    "neighbour": [Signature("neighbour(SPACE, DIRECTION)", (SPACE, _COMPASS), SPACE)],
    "path_cost": [Signature("path_cost(FROM, WAY, COST)", (SPACE, _SPACES, _LEGS[0]), NUMBER)],
    "reach": [Signature("reach(SPACE, POINTS, COST, ALLOWED)", (SPACE, NUMBER, *_LEGS), _SPACES)],
    "path": [Signature("path(FROM, TO, COST, ALLOWED)", (SPACE, SPACE, *_LEGS), _SPACES)],
}

_POINTS = ListOf(POINT)
PLANE_SIGNATURES = {
    signature.usage.partition("(")[0]: [signature]
    for signature in (
        Signature("point(X, Y)", (NUMBER, NUMBER), POINT),
        Signature("point_from(SPOT, DIRECTION, CM)", (SPOT, NUMBER, NUMBER), POINT),
        Signature("edge_from(SPOT, DIRECTION)", (SPOT, NUMBER), POINT),
        Signature("middle(AREA)", (TEXT,), POINT, area_at=0),
        Signature("points_in(AREA, CM_APART)", (TEXT, NUMBER), _POINTS, area_at=0),
        Signature("points_around(SPOT, CM, HOW_MANY)", (SPOT, NUMBER, NUMBER), _POINTS),
        Signature("distance(SPOT, SPOT)", (SPOT, SPOT), NUMBER, runs_as="gap"),
        Signature("direction(FROM, TO)", (SPOT, SPOT), NUMBER),
        Signature("touching(SPOT, SPOT)", (SPOT, SPOT), FLAG),
        Signature("reaches(SPOT, SPOT, CM)", (SPOT, SPOT, NUMBER), FLAG),
        Signature("clear_between(SPOT, SPOT)", (SPOT, SPOT), FLAG),
        Signature("in_arc(THING, SPOT, DEGREES)", (ANYTHING, SPOT, NUMBER), FLAG),
        Signature("inside(SPOT, AREA)", (SPOT, TEXT), FLAG, area_at=1),
        Signature("has_room(THING, SPOT)", (ANYTHING, SPOT), FLAG),
        Signature("near(LIST, SPOT, CM)", (LIST, SPOT, NUMBER), LIST),
        Signature("nearest(LIST, SPOT)", (LIST, SPOT), ITEM),
        Signature("way_length(THING, SPOT)", (ANYTHING, SPOT), NUMBER),
    )
}
SIGNATURES |= {name: [*SIGNATURES.get(name, ()), *more] for name, more in PLANE_SIGNATURES.items()}

# These take the name of a kind or an effect, or a field, in place of a value.
SPECIAL_USAGE = {
    "every": "every(KIND or TYPE)",
    "ask": 'ask("WORDS")',
    "during": "during(EFFECT)",
    "times": "times(EFFECT) or times(EFFECT, CONDITION)",
    "unmodified": "unmodified(THING.FIELD)",
}
