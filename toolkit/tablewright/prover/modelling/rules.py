"""Works out what the rules can do to a story: read, change, or end it.

Every step that can run is followed loosely, again and again until nothing more can come into any
field or zone. The story's own steps are left for the model, which follows them exactly.
"""

from tablewright.language import step_tree as steps
from tablewright.language.rules import Effect, Modifier
from tablewright.pack import journal_model as story
from tablewright.pack.model import Pack
from tablewright.program import types
from tablewright.prover.modelling.calling import Calling
from tablewright.prover.modelling.guessing import STEP, Names
from tablewright.prover.modelling.possible import (
    Possible,
    Tokens,
    among,
    gather,
    one,
)
from tablewright.prover.modelling.tracing import Events
from tablewright.prover.modelling.written import (
    YOU,
    cards_named,
    is_story,
    story_names,
)


class Rules(Calling):
    def __init__(self, pack: Pack) -> None:
        super().__init__(pack)
        scripts = self.table.program.scripts
        self._is_story = {key: is_story(script) for key, script in scripts.items()}
        #: By script: an effect that runs it when given its card.
        self.runners: dict[str, Effect] = {}
        self._scripts_run: dict[tuple[str, str], None] = {}
        #: The cards that the story puts back in the box by name, and those that the rules may.
        self.put_away: set[str] = set()
        self._taken: set[str] = set()
        self.table.has_changed = True
        while self.table.has_changed:
            self.table.has_changed = False
            self._done.clear()
            self.closers.clear()
            self._follow_story()

    def _follow_story(self) -> None:
        self._events, self.put_away, self._taken = {}, set(), set()
        for scenario in self.pack.scenarios.values():
            self._block(scenario.do, story_names())
        for paragraph in self.pack.paragraphs.values():
            names = story_names()
            self._block(paragraph.do, names)
            if isinstance(paragraph.way, story.Choices):
                for choice in paragraph.way.choices:
                    self._block((*choice.cost, *choice.do), dict(names))
            elif isinstance(paragraph.way, story.Encounter):
                self._meet(self.cards_met(paragraph.way))
        for key, card in list(self._scripts_run):
            self._block(self.table.program.scripts[key].do, story_names(card))
        for modifier, _ in self._answering.get("", ()):
            assert isinstance(modifier, Modifier)
            self._block(modifier.changes, {})

    def _call_step(self, step: steps.Call, names: Names) -> Possible:
        if STEP not in names:
            return super()._call_step(step, names)
        outer, self._events = self._events, {}
        result = super()._call_step(step, names)
        for card in (event[1] for event in self._events if event[0] == "box"):
            is_meant = ("put", card) not in self._events and card in cards_named(step)
            (self.put_away if is_meant else self._taken).add(card)
        gather(outer, self._events)
        self._events = outer
        return result

    def is_kept(self, card: str) -> bool:
        """Whether a card stays in the one sort of zone that it comes to, unless the story acts."""
        is_left = card not in self._taken and len(self.table.zones_of(card)) == 1
        return is_left and self.table.is_traceable(card)

    def cards_met(self, way: story.Encounter) -> Possible:
        deck = self.pack.decks.get(way.deck or "")
        if deck and deck.draw:
            return self.guess.value(deck.draw.node, {"you": YOU})
        return among(deck.cards) if deck else one(way.card)

    def events_of(self, block: steps.Block, names: Names) -> Events:
        self._events = {}
        self._block(block, dict(names))
        return self._events

    def playing_out(self, cards: Possible, *, with_outcomes: bool) -> tuple[Events, set[str]]:
        """What the rules may do in an encounter, and how they may end it."""
        self._events = {}
        outcomes = self._meet(cards, with_outcomes)
        return self._events, outcomes

    def running(self, scripts: Possible) -> Events:
        self._events = {}
        self._run(scripts, {"you": YOU})
        return self._events

    def follows(self, script: str) -> bool:
        return self._is_story[script]

    def _run(self, scripts: Possible, given: Names) -> None:
        for member, tokens in scripts.members.items():
            if not member:
                continue
            key, card = member
            if self._is_story[key]:
                self._note(("run", key, card), tokens)
                self.table.has_changed |= member not in self._scripts_run
                self._scripts_run[member] = None
                if self._running and len(self._running[-1].takes) == 1:
                    self.runners.setdefault(key, self._running[-1])
            elif (member, "running") not in self._done:
                self._done.add((member, "running"))
                outer, self._events = self._events, {}
                self._block(self.table.program.scripts[key].do, given | {"this": one(card)})
                gather(outer, self._events, tokens)
                self._events = outer
                self._done.remove((member, "running"))

    def _meet(self, cards: Possible, with_outcomes: bool = True) -> set[str]:
        outcomes: set[str] = set()
        by_effect: dict[Effect | None, dict[str, Tokens]] = {}
        for card, tokens in cards.members.items():
            if card in self.pack.cards:
                by_effect.setdefault(self.pack.cards[card].kind.resolved_by, {})[card] = tokens
        for effect, members in by_effect.items():
            met = Possible(members, cards.is_sure)
            if effect:
                names = {"you": YOU, "this": met, next(iter(effect.takes)): met}
                outcomes.update(self._call(effect, names).members)
        for outcome in types.OUTCOME.options if with_outcomes else ():
            self._run(self.outcome_steps(cards, outcome), {"you": YOU})
        return outcomes

    def outcome_steps(self, cards: Possible, outcome: str) -> Possible:
        own = self.guess.field(cards, f"@{outcome}", types.Steps({}))
        return own if own.members else self.guess.field(cards, outcome, types.Steps({}))
