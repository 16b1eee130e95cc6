"""The nodes and edges of a chart, and what is known of each."""

from collections import Counter
from collections.abc import Hashable
from dataclasses import dataclass, field
from typing import Any

from tablewright.engine.state import State
from tablewright.search.cells import Cell, CellChange, CellValues, topics
from tablewright.search.needs import Clause, Holding
from tablewright.search.story import Goal
from tablewright.search.whereabouts import Spot

#: A routine's key and the position at which it asks, or -1 for its beginning.
Site = tuple[str, int]


@dataclass(slots=True, eq=False, repr=False)
class Lore:
    """What the rules are known to need, for an answer to be on offer or for something to follow."""

    #: A state in which it was so.
    example: State | None = None
    needs: list[Holding] = field(default_factory=list)
    experiments_left: int = 8
    #: Those that it holds for.
    edges: "list[ChartEdge]" = field(default_factory=list)


@dataclass(slots=True, eq=False, repr=False)
class SeenEffect:
    """What some edges have been seen to change."""

    changes: dict[Cell, CellChange] = field(default_factory=dict)
    topics: set[Any] = field(default_factory=set)
    #: Each change that was ever seen, and how much oftener it was seen than missed.
    seen: dict[Cell, CellChange] = field(default_factory=dict)
    trust: Counter[Cell] = field(default_factory=Counter)
    samples: int = 0
    #: The only one in which it comes about, if it is so bound.
    chapter: str = ""
    #: But for these quests, by each other chapter in which its edges were seen to begin them.
    moved_in: dict[str, set[str]] = field(default_factory=dict)
    edges: "list[ChartEdge]" = field(default_factory=list)
    #: The same, by the chapter in which play first went on from each one's source.
    born: "dict[str, list[ChartEdge]]" = field(default_factory=dict)
    #: By need and how things stand: how often it takes or, below 0, how often it did nothing.
    helps: dict[Hashable, int] = field(default_factory=dict)

    def add(self, found: list[CellChange], old: CellValues, is_sure: bool) -> bool:
        """Take in one more sample. Whether that alters what it is taken to change."""
        changed = {change.cell: change for change in found}
        for cell, change in self.seen.items():
            if cell not in changed:
                held = old.rows.get(cell[0], {}).get(cell[1]) if cell[0] else old.variables[cell[1]]
                was_moot = not held and change.rise < 0 if change.rise else held != change.old
                self.trust[cell] -= not was_moot and not (is_sure and not change.rise)
        for cell, change in changed.items():
            if cell not in self.seen:
                self.seen[cell] = change
                # What only the rules do, and did not before, may be an accident of the moment.
                is_late = change.rise > 0 and not is_sure
                self.trust[cell] -= self.samples // 2 if is_late else 0
            self.trust[cell] += 1
        self.samples += 1
        kept = {cell: change for cell, change in self.seen.items() if self.trust[cell] > 0}
        if kept.keys() == self.changes.keys():
            return False
        self.changes, self.helps = kept, {}
        self.topics = {topic for cell in kept for topic in (cell, *topics(cell))}
        return True

    def serves_in(self, chapter: str, clause: Clause) -> bool:
        """Whether it may be counted on for the clause in this chapter."""
        moved = self.moved_in.get(chapter, ())
        return self.chapter in ("", chapter) or any(not n.topics.isdisjoint(moved) for n in clause)

    def alters(self, clause: Clause) -> bool:
        """Whether it changes anything but a number that the clause turns on."""
        if all(need.topics.isdisjoint(self.topics) for need in clause):
            return False
        changed = (cell for cell, change in self.changes.items() if not change.rise)
        found = {topic for cell in changed for topic in (cell, *topics(cell))}
        return any(not need.topics.isdisjoint(found) for need in clause)


@dataclass(slots=True, eq=False, repr=False)
class ChartWay:
    """An answer to a node's question, or the one way on from a node that asks nothing."""

    #: `...` stands for whatever may yet be offered.
    answer: Any
    #: Those that are written in the story.
    needs: list[Clause] = field(default_factory=list)
    lore: Lore = field(default_factory=Lore)
    #: A state in which it was on offer here.
    example: State | None = None
    tries: int = 0
    #: The chapters in which it has been tried, or is about to be.
    chapters: set[str] = field(default_factory=set)
    #: Whether it is a step on the map, and whether where it leads may differ by chapter.
    moves: bool = False
    is_local: bool = False
    edges: "dict[ChartNode, ChartEdge]" = field(default_factory=dict)


@dataclass(slots=True, eq=False, repr=False)
class ChartNode:
    site: Site
    spot: Spot
    is_story: bool
    ways: dict[Hashable, ChartWay] = field(default_factory=dict)
    edges: "list[ChartEdge]" = field(default_factory=list)
    arriving: "list[ChartEdge]" = field(default_factory=list)
    is_hub: bool = False
    #: The fewest players that have been asked its question.
    fewest: int = 0
    #: The hubs, victories and other spots that it leads to, without passing a hub.
    exits: "set[ChartNode]" = field(default_factory=set)
    #: The chapters in which play has come here.
    chapters: set[str] = field(default_factory=set)
    #: The chapter in which play first went on from here.
    born: str = ""
    #: For a victory: the scenario won, and the one that follows.
    won: str = ""
    opens: str = ""


@dataclass(slots=True, eq=False, repr=False)
class ChartEdge:
    #: None if it may happen anywhere.
    source: ChartNode | None
    way: ChartWay
    #: None for a guess, which has never been played.
    target: ChartNode | None
    goals: set[Goal]
    cost: float
    needs: list[Clause] = field(default_factory=list)
    lore: Lore = field(default_factory=Lore)
    hits: int = 0
    #: The chapters in which its effect has been looked at.
    sampled: set[str] = field(default_factory=set)
    #: None if it is taken to work in any.
    chapters: set[str] | None = None
    effect: SeenEffect = field(default_factory=SeenEffect)
    #: All that it and its way need, as far as a plan can see to it.
    clauses: list[Clause] = field(default_factory=list)
    #: Whether what follows it is a thing that may happen anywhere, and is planned for as such.
    is_stub: bool = False
    #: Whether it is known why its way sometimes leads elsewhere.
    is_explained: bool = False

    @property
    def leads_to(self) -> str:
        return self.target.site[0] if self.target else f"journal.{next(iter(self.goals)).id}"

    @property
    def is_a_pick(self) -> bool:
        """Whether it chooses a card before anyone stands anywhere, as a character is chosen."""
        card = self.way.answer
        return isinstance(card, str) and "#" in card and not (self.source and self.source.spot)

    def is_like(self, other: "ChartEdge") -> bool:
        """Whether the two differ only in what the rules do once the story has had its say."""
        return self is other or (self.way is other.way and self._comes_back and other._comes_back)

    @property
    def _comes_back(self) -> bool:
        target = self.target
        return bool(target and not target.won and (not target.is_story or self.lore.example))
