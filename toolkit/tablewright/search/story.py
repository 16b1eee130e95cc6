"""What there is to play in a program: its chapters, its own routines, its quests and its goals."""

from collections.abc import Collection, Iterator
from functools import cached_property
from pathlib import Path
from typing import Literal, NamedTuple

from tablewright.engine.catalog import zone_id
from tablewright.engine.state import State
from tablewright.program import ops, tree
from tablewright.program.analysis import (
    cards_named,
    expressions,
    following_calls,
    footprints,
    state_changed,
    walk,
    whole,
)
from tablewright.program.maps import Grid, Places, Portal
from tablewright.program.model import Card, Own, Program, first_copy
from tablewright.program.routines import Action, Routine, Trigger
from tablewright.program.types import OUTCOME, PARAGRAPH, Formula, Thing
from tablewright.source.findings import Location

#: The functions that follow portals.
WAYFINDING = ("portal_exits", "reach", "path")
_JOURNAL_OPS = (ops.Assign, ops.If, ops.Say, ops.Enter, ops.Watch, ops.Leave, ops.Decide, ops.Roll)


class Goal(NamedTuple):
    """Something that a play can do.

    `read` a paragraph; take its `choice` of this number; `win` a scenario; `begin` or `finish` a
    quest; stand at a `place`; go through a `portal`; `run` a card's steps; or `act` by an action.
    """

    sort: Literal["read", "choice", "win", "begin", "finish", "place", "portal", "run", "act"]
    id: str
    number: int = 0


class Quest(NamedTuple):
    #: The zone in which it is under way.
    zone: str
    #: The keys of its steps that run as it is put away.
    rewards: frozenset[str]
    #: Whether anything is meant to finish it, short of the end of the game.
    has_end: bool


def needs_playing(program: Program) -> bool:
    """Whether it tells a story under rules. A journal that stands alone is proved exactly."""
    if not program.scenarios:
        return False
    if not program.paragraphs:
        is_solo = all(
            s.players.low == 1 and not s.scripted_seats for s in program.scenarios.values()
        )
        return is_solo and bool(program.maps) and _can_be_won_together(program)
    if any(scenario.do for scenario in program.scenarios.values()):
        return True
    for op in walk(*(block for p in program.paragraphs.values() for block in (p.do, p.way))):
        if isinstance(op, ops.Assign) and not isinstance(op.target.node, tree.State | tree.Local):
            return True
        if not isinstance(op, (*_JOURNAL_OPS, ops.Meet)):
            return True
    return False


def _can_be_won_together(program: Program) -> bool:
    ends = (op for op in walk(*whole(program).blocks) if isinstance(op, ops.Leave))
    return any(op.how == "finish" and op.to == "victory" and not op.winners for op in ends)


class Storyline:
    def __init__(self, program: Program) -> None:
        self.program = program
        self._own: dict[Path, bool] = {}
        #: By key, the card that each script and formula is written on.
        self.owners = {key: card for card in program.cards.values() for key in _own_keys(card)}
        #: By key: the paragraphs, and the cards' steps that bear on them.
        self.routines: dict[str, Routine] = {p.key: p for p in program.paragraphs.values()}
        self.quests = dict(self._quests())
        for key, script in program.scripts.items():
            owner = self.owners.get(key)
            if owner and (owner.id in self.quests or _tells(script)):
                self.routines[key] = script
        scenarios = [s for s in program.scenarios.values() if s.start != ""]
        own = [s for s in scenarios if s.is_own] or scenarios
        later = {scenario.next for scenario in scenarios}
        ids = [scenario.id for scenario in scenarios]
        #: The scenarios that no other leads to.
        self.heads = [s.id for s in scenarios if s.id not in later] or [s.id for s in own[:1]]
        #: Every scenario, each after those that lead to it.
        self.chapters = list(dict.fromkeys(c for s in (*self.heads, *ids) for c in self.chain(s)))
        self.numbers = {id_: number for number, id_ in enumerate(self.chapters)}

    def is_own(self, where: Location) -> bool:
        """Whether it is written in this pack, and not in a system that the pack extends."""
        if where.path not in self._own:
            self._own[where.path] = where.path.is_relative_to(self.program.folder)
        return self._own[where.path]

    def chain(self, scenario: str | None) -> list[str]:
        """It, and those that follow."""
        found: list[str] = []
        while scenario and scenario in self.program.scenarios and scenario not in found:
            found.append(scenario)
            scenario = self.program.scenarios[scenario].next
        return found

    def beyond_a_defeat(self, played: Collection[Goal]) -> set[str]:
        """The scenarios that follow one which no play has won."""
        unwon = (one for one in self.chapters if Goal("win", one) not in played)
        return {later for one in unwon for later in self.chain(one)[1:]}

    @cached_property
    def live_ops(self) -> list[ops.Op]:
        """Every operation that play can come to."""
        program = self.program
        homes = (program.abilities, program.scenarios, program.scripts, program.paragraphs)
        blocks = [b for home in homes for one in home.values() for b in one.footprint().blocks]
        resolving = {kind.resolved_by for kind in program.kinds.values() if kind.resolved_by}
        blocks += (program.effects[effect].do for effect in sorted(resolving))
        return list(following_calls(program, *blocks))

    @cached_property
    def live_reads(self) -> list[tree.Node]:
        """Every part of every expression that play can work out, with those of their terms."""
        program = self.program
        homes = (program.abilities, program.effects, program.paragraphs)
        reads = [read for op in self.live_ops for read in op.footprint().reads]
        reads += (read for home in homes for one in home.values() for read in one.footprint().reads)
        reads += (*program.formulas.values(), *(w.condition for w in program.watchers.values()))
        reads += (
            *(p.condition for p in self.portals.values()),
            *(d.draw for d in program.decks.values()),
        )
        for fields in (program.state, *(kind.fields for kind in program.kinds.values())):
            reads += (bound for f in fields.values() for bound in (f.minimum, f.maximum))
        costs = [o.cost for op in self.live_ops if isinstance(op, ops.Decide) for o in op.options]
        costs += (a.cost for a in program.abilities.values() if isinstance(a, Action | Trigger))
        reads += (part.target for cost in costs for part in cost if isinstance(part, ops.Assign))
        found, entered = list[tree.Node](), set()
        while reads:
            for node in tree.walk(read.node) if (read := reads.pop()) else ():
                found.append(node)
                if isinstance(node, tree.TermUse) and node.term not in entered:
                    entered.add(node.term)
                    reads.append(node.term.value)
        return found

    @cached_property
    def followed_portals(self) -> list[str]:
        """Those between spaces, or between places, if any rule asks where such a portal leads."""
        uses = (node for node in self.live_reads if isinstance(node, tree.Function))
        origins = {n.arguments[0].type for n in uses if n.name in WAYFINDING}
        shapes = {Grid if isinstance(t, Thing) and "space" in t.kinds else Places for t in origins}
        maps = self.program.maps
        return [
            id_
            for id_, portal in self.portals.items()
            if any(all(isinstance(maps[end.map], shape) for end in portal.ends) for shape in shapes)
        ]

    @cached_property
    def has_victory(self) -> bool:
        ends = (op for op in self.live_ops if isinstance(op, ops.Leave) and op.how == "finish")
        return any(op.to == "victory" for op in ends)

    @cached_property
    def may_have_a_deadline(self) -> bool:
        """Whether a quest can lapse, or a step of the pack's own ends in defeat."""
        ends = (op for op in self.live_ops if isinstance(op, ops.Leave) and op.how == "finish")
        return bool(self.lapses) or any(op.to == "defeat" and self.is_own(op.where) for op in ends)

    @cached_property
    def place_kinds(self) -> set[str]:
        cards = self.program.cards.values()
        return {kind for card in cards if card.role == "place" for kind in card.kind.lineage[:1]}

    @cached_property
    def portals(self) -> dict[str, Portal]:
        maps = self.program.maps.values()
        return {f"{m.id}.{p.id}": p for m in maps for p in m.portals.values() if not p.flaws}

    @cached_property
    def named_cards(self) -> set[str]:
        return {card for one in self.routines.values() for card in cards_named(one.footprint())}

    def goals(self) -> Iterator[Goal]:
        """All but those that turn on where play stands."""
        for id_, paragraph in self.program.paragraphs.items():
            yield Goal("read", id_)
            if isinstance(way := paragraph.way[0], ops.Decide):
                yield from (Goal("choice", id_, n) for n in range(1, len(way.options) + 1))
        if self.has_victory:
            yield from (Goal("win", id_) for id_ in self.chapters)
        for id_, quest in self.quests.items():
            yield Goal("begin", id_)
            if quest.has_end:
                yield Goal("finish", id_)

    def is_under_way(self, quest: str, state: State) -> bool:
        return first_copy(quest) in state.contents[zone_id(self.quests[quest].zone)]

    def touched_by(self, key: str) -> set[str]:
        """The `#cards` that a routine names, and the state that it changes."""
        footprint = self.program.routine(key).footprint()
        cards = {f"#{card}" for card in cards_named(footprint)}
        return cards | state_changed(walk(*footprint.blocks))

    def lowered_by(self, key: str) -> set[str]:
        """The numbers that a routine's own steps lower."""
        steps = footprints(*self.program.routine(key).footprint().blocks)
        losses = (part for op, part in steps if isinstance(op, ops.Assign) and op.verb == "lose")
        return {write.key for part in losses for write in part.writes}

    @cached_property
    def meddlers(self) -> dict[str, list[str]]:
        """By state, number or `#card`: the keys of ordinary cards' steps that may alter it."""
        found: dict[str, list[str]] = {}
        for key, card in self.owners.items():
            if key in self.program.scripts and card.role == "card" and card.id not in self.quests:
                for topic in (self.touched_by(key) | self.lowered_by(key)) - {f"#{card.id}"}:
                    found.setdefault(topic, []).append(key)
        return found

    @cached_property
    def deeds(self) -> dict[str, list[Goal]]:
        """By state or `#card`: the paragraphs and choices whose own steps may alter it."""
        found: dict[str, list[Goal]] = {}
        for id_, paragraph in self.program.paragraphs.items():
            blocks = {Goal("read", id_): paragraph.do}
            if isinstance(way := paragraph.way[0], ops.Decide):
                blocks |= {Goal("choice", id_, n): o.do for n, o in enumerate(way.options, 1)}
            for goal, block in blocks.items():
                acts = (op for op in walk(block) if isinstance(op, ops.Act | ops.Call))
                cards = {f"#{card}" for op in acts for card in cards_named(op.footprint())}
                for topic in sorted(cards | state_changed(walk(block))):
                    found.setdefault(topic, []).append(goal)
        return found

    def routine_of(self, goal: Goal) -> Routine | None:
        """The paragraph or the card's steps that it is about."""
        return self.routines.get(goal.id if goal.sort == "run" else f"journal.{goal.id}")

    def is_crowded(self, scenario: str, players: int) -> bool:
        """Whether that is more players than the scenario needs."""
        return players > self.program.scenarios[scenario].players.low

    def scripts_of(self, card: Card) -> list[str]:
        return [key for key in _own_keys(card) if key in self.routines]

    @cached_property
    def lapses(self) -> set[Goal]:
        """The runs of those steps of a quest that put it away unfinished."""
        return {
            Goal("run", key)
            for id_, quest in self.quests.items()
            for key in self.scripts_of(self.program.cards[id_])
            if key not in quest.rewards and id_ in cards_named(self.routines[key].footprint())
        }

    @cached_property
    def touched_in_encounters(self) -> set[str]:
        """The paragraphs, state and `#cards` that cards' steps bear on while an encounter is played
        out. A search chooses how each encounter ends, and so passes over those steps."""
        found: set[str] = set()
        for key, card in self.owners.items():
            is_within = (
                card.role == "encounter"
                and key.rpartition(".")[2].strip("@") not in OUTCOME.options
            )
            if is_within and card.kind.resolved_by and (script := self.routines.get(key)):
                nodes = [
                    n for read in expressions(script.footprint()) for n in tree.walk(read.node)
                ]
                found |= {
                    n.value for n in nodes if isinstance(n, tree.Constant) and n.type == PARAGRAPH
                }
                found |= {f"#{id_}" for id_ in cards_named(script.footprint())}
                found |= state_changed(walk(script.do))
        return found

    def conditions_of(self, card: Card) -> dict[str, tree.Expression]:
        """By key, those written on it that are not plainly true or false."""
        formulas = ((key, self.program.formulas.get(key)) for key in _own_keys(card))
        return {k: f for k, f in formulas if f and not isinstance(f.node, tree.Constant)}

    def _quests(self) -> Iterator[tuple[str, Quest]]:
        """Cards that lie in a shared zone of their own, and say when they are done or what then."""
        program = self.program
        closing = {
            id_: fields for id_ in program.effects if (fields := self._closes(id_)) is not None
        }
        rewarding = {field for fields in closing.values() for field in fields}
        zones = {
            kind: zone.id
            for zone in program.zones.values()
            if zone.in_play and zone.for_each is None
            for kind in zone.holds.kinds
            if any(
                field.id in rewarding or isinstance(field.type, Formula)
                for field in program.kinds[kind].fields.values()
            )
        }
        cards = [c for c in program.cards.values() if c.role == "card" and c.kind.id in zones]
        closed = {
            (card, routine.key)
            for routine in (*program.paragraphs.values(), *program.scripts.values())
            for op in (walk(*routine.footprint().blocks) if cards else ())
            if isinstance(op, ops.Call) and op.effect in closing
            for card in cards_named(op.footprint())
        }
        by_others = {card for card, key in closed if not key.startswith(f"cards.{card}.")}
        for card in cards:
            owns = (card.printed.get(field) for field in rewarding)
            rewards = frozenset(own.key for own in owns if isinstance(own, Own))
            has_end = bool(rewards or card.id in by_others or self.conditions_of(card))
            if card.copies:
                yield card.id, Quest(zones[card.kind.id], rewards, has_end)

    def _closes(self, id_: str) -> set[str] | None:
        """If the effect puts away a card that it is given: which of the card's steps it runs."""
        effect = self.program.effects[id_]
        if [isinstance(taken.type, Thing) for taken in effect.takes.values()] != [True]:
            return None
        if not any(
            isinstance(op, ops.Act)
            and op.name == "move"
            and op.arguments["things"].text in effect.takes
            and op.arguments["to"].text == "none"
            for op in effect.do
        ):
            return None
        runs = (op.target.node for op in effect.do if isinstance(op, ops.Enter))
        return {node.field.id for node in runs if isinstance(node, tree.Get)}


def wins_outright(routine: Routine) -> bool:
    """Whether it has a step that ends in victory."""
    leaves = (op for op in walk(*routine.footprint().blocks) if isinstance(op, ops.Leave))
    return any(op.how == "finish" and op.to == "victory" for op in leaves)


def _tells(script: Routine) -> bool:
    """Whether it reads a paragraph, changes state, ends the game or names a card."""
    for op in walk(script.do):
        match op:
            case ops.Enter(sort="paragraph") | ops.Leave(how="finish"):
                return True
            case ops.Assign(target=tree.Expression(node=tree.State())):
                return True
    nodes = (node for read in expressions(script.footprint()) for node in tree.walk(read.node))
    return any(isinstance(node, tree.Named) and node.sort == "card" for node in nodes)


def _own_keys(card: Card) -> Iterator[str]:
    pending = [card.printed[key] for key in card.personal]
    while pending:
        match pending.pop():
            case Own(key):
                yield key
            case dict() as record:
                pending += record.values()
            case tuple() as items:
                pending += items
