"""Looks for points of no return in a game that is too large to visit whole.

It does what would most likely spoil a winning play, as early as it can, and tries to win from
there. A step is blamed only if every try fails and the chart shows why.
"""

from collections.abc import Iterator
from itertools import islice
from math import inf

from tablewright.engine.catalog import zone_id
from tablewright.program.model import first_copy
from tablewright.search.carrying import Carrier
from tablewright.search.chart_parts import ChartEdge, SeenEffect
from tablewright.search.covering import Coverer, Success
from tablewright.search.evidence import NoReturn, StepTaken, step_between
from tablewright.search.exploring import Explorer
from tablewright.search.needs import Clause, Condition, Failing, Holding, gap_of
from tablewright.search.planning import Planner, undoes
from tablewright.search.playing import Position
from tablewright.search.prospects import Prospect, prospect
from tablewright.search.pursuit import Aim, Pursuit
from tablewright.search.second_opinion import SecondOpinion
from tablewright.search.state_keys import StateKeys
from tablewright.search.story import Goal, wins_outright

#: How many ways of undoing each need are tried, and how many times a goal is tried after one.
_WAYS, _TRIES = 3, 5
_EFFORT, _OFTEN = 700, 12
_MOST_TOLD, _STATES_AHEAD, _CHAPTERS_AHEAD = 3, 500, 2


class Spoiler:
    def __init__(self, explorer: Explorer, coverer: Coverer, opinion: SecondOpinion) -> None:
        self._explorer, self._coverer, self._opinion = explorer, coverer, opinion
        self._story, self._chart = explorer.story, explorer.chart
        self._carrier = Carrier(explorer, coverer)
        self._told: set[object] = set()
        self._judged: set[tuple[str, str]] = set()
        #: The quests that nothing strands in their own chapters.
        self._unblamed: list[tuple[Goal, Success]] = []

    def no_returns(self) -> Iterator[NoReturn]:
        """Each call deals with the chapters that have been won since the last."""
        for goal, success in self._successes():
            blamed = 0
            for position in self._spoilt(goal, success):
                found = self._judge(position, goal, success)
                if found and (key := (goal, _kind_of(found.step), found.lost)) not in self._told:
                    self._told.add(key)
                    blamed += 1
                    yield found
                if blamed == _MOST_TOLD:
                    break
            if goal.sort == "finish" and not blamed:
                self._unblamed.append((goal, success))
        for goal, success in list(self._unblamed):
            first, ahead = success.start.trail.opening.scenario, self._ahead(success)
            if all((first, chapter) in self._coverer.wins for chapter in ahead):
                self._unblamed.remove((goal, success))
                yield from self._left_open(goal, success)

    def _ahead(self, success: Success) -> list[str]:
        return self._story.chain(success.chapter)[1 : 1 + _CHAPTERS_AHEAD]

    def _successes(self) -> Iterator[tuple[Goal, Success]]:
        wins = self._coverer.wins
        for head in self._story.heads:
            for chapter in self._story.chain(head):
                if (head, chapter) not in wins or (head, chapter) in self._judged:
                    continue
                self._judged.add((head, chapter))
                yield Goal("win", chapter), wins[head, chapter]
                for id_, quest in self._story.quests.items():
                    goal, begun = Goal("finish", id_), self._explorer.firsts.get(Goal("begin", id_))
                    is_aside = not any(
                        wins_outright(self._story.routines[k]) for k in quest.rewards
                    )
                    if is_aside and begun == chapter and goal in self._explorer.player.played:
                        last = self._explorer.firsts[goal]
                        if success := self._coverer.attempt(wins[head, chapter].start, goal, last):
                            yield goal, success

    def _starts(self, success: Success, chapter: str) -> Position | None:
        """Where the same line of play stood as a chapter began."""
        won = self._coverer.wins.get((success.start.trail.opening.scenario, chapter))
        is_first = won and won.start.state.scenario == chapter
        return won.start if won and is_first else self._coverer.entry(success.start, chapter)

    def _spoilt(self, goal: Goal, success: Success) -> Iterator[Position]:
        """Positions from which the goal may be out of reach."""
        last = success.chapter
        if goal.sort == "win":
            yield from self._won_too_soon(goal, success)
        own = {edge.effect for edge in success.edges}
        for clause in self._needs(success):
            for holding in self._holding(clause, success, own):
                yield from self._undone(holding, clause, goal, last, own)
        on_the_way = {p for edge in success.edges if edge.source for p in edge.source.spot}
        for edge, chapter in self._upheavals(on_the_way, success):
            start = self._starts(success, chapter)
            if start and (position := self._run(start, edge, last)):
                yield position

    def _won_too_soon(self, goal: Goal, success: Success) -> Iterator[Position]:
        """Ways into its chapter with no plan, or without what the winning play brought in."""
        last = success.chapter
        entries = self._explorer.entries[last]
        in_turn = [e for e in entries if e.trail.opening.scenario in self._story.heads]
        planless = list(islice((e for e in in_turn if not self._plan(e, goal, last)[1]), 2))
        needs = self._needs(success)
        brought = [clause for clause in success.brought if clause in needs]
        lacking = (e for e in in_turn if any(gap_of(clause, e.state) for clause in brought))
        seen = planless or list(islice(lacking, 1))
        yield from seen
        for clause in brought:
            if not any(gap_of(clause, entry.state) for entry in seen):
                first = success.start.trail.opening.scenario
                others = [other for other in brought if other is not clause]
                if entry := self._carrier.carry((Failing(clause),), first, last, others):
                    yield entry

    def _left_open(self, goal: Goal, success: Success) -> Iterator[NoReturn]:
        """A quest may be stranded by the chapters after its own."""
        first, quest = success.start.trail.opening.scenario, self._story.quests[goal.id]
        is_open = (Holding((first_copy(goal.id), "@zone"), zone_id(quest.zone)),)
        needs, ahead = self._needs(success), self._ahead(success)
        unlike: dict[tuple[bool, ...], Position | None] = {}
        for chapter in ahead:
            entries = [*self._coverer.ways_in(first, chapter), *self._explorer.entries[chapter]]
            # The plays that came this far may all have done more of it than some before them.
            if least := unlike and unlike[min(unlike, key=sum)]:
                won = self._run(least, Goal("win", least.state.scenario), least.state.scenario)
                entries = [won, *entries] if won and not won.is_over else entries
            unlike = {}
            for entry in entries:
                if entry.trail.opening.scenario == first and not gap_of(is_open, entry.state):
                    unlike.setdefault(tuple(not gap_of(c, entry.state) for c in needs), entry)
            starts = [*unlike.values()] or [self._carrier.carry(is_open, first, chapter)]
            for start in filter(None, starts[:_WAYS]):
                if found := self._judge(start, goal, success._replace(chapter=ahead[-1])):
                    yield found
                    return

    def _needs(self, success: Success) -> list[Clause]:
        clauses = {clause: 0 for edge in success.edges for clause in edge.clauses}
        places = {first_copy(c.id) for c in self._story.program.cards.values() if c.role == "place"}
        return [
            clause
            for clause in clauses
            if not self._chart.is_fuel(clause)
            and not any(
                isinstance(n, Holding) and n.cell[0] in (*places, "") and n.sign != "=="
                for n in clause
            )
            and not any(isinstance(n, Holding) and n.cell[0] in places for n in clause)
        ]

    def _holding(
        self, clause: Clause, success: Success, own: set[SeenEffect]
    ) -> Iterator[Position]:
        """Early positions at which the clause holds, in the chapters that might undo it."""
        last, failing = success.chapter, Failing(clause)
        chapters = self._coverer.leading_to(last)
        states = (stop.position.state for stop in success.stops if stop.position.spot)
        held = [state for state in states if not gap_of(clause, state)]
        changing = list(self._chart.changing(failing, chapters))
        # What the winning play itself did to it came at the right time, and needs no trying.
        others = (e for e in changing if e not in own or not e.alters(clause))
        threats = [e for e in others if not held or undoes(held[0], e, clause, _OFTEN)]
        is_number = not any(effect.alters(clause) for effect in changing)
        if not threats or (is_number and self._is_earned(clause, chapters)):
            return
        born = {source.born for e in threats if (source := e.edges[0].source) and source.is_story}
        for chapter in (*[one for one in chapters[:-1] if one in born][-2:], last):
            start = self._starts(success, chapter)
            if start and not (start.spot and not gap_of(clause, start.state)):
                start = self._run(start, clause, last)
            if start:
                yield start
        if any(isinstance(need, Condition) and need.sign == "==" for need in clause):
            entries = self._explorer.entries[last]
            first = success.start.trail.opening.scenario
            yield from (
                e
                for e in entries
                if e.trail.opening.scenario == first and not gap_of(clause, e.state)
            )

    def _is_earned(self, clause: Clause, chapters: list[str]) -> bool:
        """Whether the rules themselves give more of a number that it asks for."""
        effects = (e for need in clause for e in self._chart.changing(need, chapters))
        rules = (e for e in effects if (s := e.edges[0].source) and s.site in self._chart.hubs)
        topics = Failing(clause).topics
        is_ceiling = any(
            getattr(need, "sign", ">") in ("<", "<=", "==") and isinstance(need, Condition)
            for need in clause
        )
        changed = (change for effect in rules for change in effect.changes.values())
        return not is_ceiling and any(
            c.rise > 0 and not topics.isdisjoint((c.cell, c.cell[1])) for c in changed
        )

    def _undone(
        self, holding: Position, clause: Clause, goal: Goal, last: str, own: set[SeenEffect]
    ) -> Iterator[Position]:
        """Make the clause fail, in each of a few ways."""
        span = self._coverer.span(holding, last)
        shunned: dict[ChartEdge, float] = {}
        for _ in range(_WAYS):
            if holding.is_over:
                return
            pursuit = Pursuit(self._explorer, (Failing(clause),), span)
            pursuit.tolls |= shunned
            # With no stop, it failed by itself as play went on, and no step is to blame.
            if not (position := pursuit.run(holding, _EFFORT // 3)) or not pursuit.stops:
                return
            is_number = not any(e.effect.alters(clause) for e in pursuit.stops[-1].leg.path)
            position = self._explorer.drift(position)
            if not position.is_over:
                planner, reach = Pursuit(self._explorer, goal, span).plan(position)
                # The chart may only think that it can be got back.
                legs = planner.legs(reach) if reach else ()
                is_regained = any(leg.serves and leg.serves[0] is clause for leg, _ in legs)
                if is_number or is_regained or not reach:
                    yield position
            shunned |= dict.fromkeys(pursuit.stops[-1].leg.path[-1].effect.edges, inf)
            # Paying the very price that is needed shows nothing.
            if is_number and pursuit.stops[-1].leg.path[-1].effect not in own:
                return

    def _upheavals(self, places: set[str], success: Success) -> Iterator[tuple[ChartEdge, str]]:
        """The steps of the story that alter one of these places, or move the players one way."""
        chapters = self._coverer.span(success.start, success.chapter)
        seen: set[object] = set()
        for node in [n for n in self._chart.nodes.values() if not chapters.isdisjoint(n.chapters)]:
            for edge in node.edges:
                target = edge.target
                if target is None or edge.effect in seen or target.won or not node.spot:
                    continue
                changed = edge.effect.changes.values()
                swapped = frozenset(
                    c for c in changed if c.cell[0] in places and c.old and not c.rise
                )
                alters = bool(swapped) and swapped not in seen
                is_back = any(e.target and e.target.spot == node.spot for e in target.edges)
                is_jump = target.spot not in (node.spot, ()) and not is_back
                is_portal = any(goal.sort == "portal" for goal in edge.goals)
                if ((alters or is_jump) and node.is_story) or (is_jump and is_portal):
                    seen.update((edge.effect, swapped))
                    yield edge, min(chapters & node.chapters, key=self._story.numbers.__getitem__)

    def _run(self, start: Position, aim: Aim, last: str, effort: int = _EFFORT) -> Position | None:
        found = Pursuit(self._explorer, aim, self._coverer.span(start, last)).run(start, effort)
        return found and self._explorer.drift(found)

    def _plan(self, position: Position, goal: Goal, last: str) -> tuple[Planner, bool]:
        pursuit = Pursuit(self._explorer, goal, self._coverer.span(position, last))
        planner, reach = pursuit.plan(position)
        return planner, reach is not None

    def _is_at_stake(self, position: Position, goal: Goal, last: str) -> bool:
        if position.is_over or goal in position.goals:
            return False
        if goal.sort == "win":
            return last in self._story.chain(position.state.scenario)
        return self._story.is_under_way(goal.id, position.state)

    def _judge(self, position: Position, goal: Goal, success: Success) -> NoReturn | None:
        last, explorer = success.chapter, self._explorer
        position = explorer.to_a_hub(position)
        if (
            goal.sort == "finish"
            and not position.is_over
            and not self._is_at_stake(position, goal, last)
        ):
            position = self._run(position, Goal("begin", goal.id), last, _EFFORT // 4) or position
            position = explorer.to_a_hub(position)
        if not self._is_at_stake(position, goal, last):
            return None
        dead_ends, earlier = list[Planner](), self._coverer.leading_to(position.state.scenario)
        for attempt in range(_TRIES):
            start = self._coverer.gather(position, attempt, last) if attempt else position
            span = self._coverer.span(position, last)
            pursuit = Pursuit(explorer, goal, span, borrows=attempt > 0)
            # The chart knows a quest's roads best in the chapter that it was begun in.
            pursuit.lenders.update(earlier if attempt else ())
            if explorer.was_played_since(goal, position) or (
                not start.is_over and pursuit.run(start, _EFFORT * 2)
            ):
                return None
            if not attempt and not pursuit.was_blocked:
                return None
            dead_ends += filter(None, [pursuit.was_blocked])
        if explorer.was_played_since(goal, position):
            return None
        return self._blame(position, goal, success, dead_ends[0])

    def _prospect(self, position: Position, goal: Goal) -> Prospect:
        player, keys = self._explorer.player, StateKeys(self._story, position.state)
        return prospect(player, keys, position, lambda after: goal in after.goals, _STATES_AHEAD)

    def _blame(
        self, position: Position, goal: Goal, success: Success, dead_end: Planner
    ) -> NoReturn | None:
        """Go back to the last point from which the chart shows a way."""
        last = success.chapter
        planner, has_plan = self._plan(position, goal, last)
        planner = dead_end if has_plan else planner
        line, causes = self._explorer.replay(position.trail.play()), _causes(planner, success)
        at = len(line) - 1
        while at and not has_plan and not self._plan(line[at - 1], goal, last)[1]:
            at -= 1
        while at and has_plan and not any(_is_spent(c, line[at - 1], line[at]) for c in causes):
            at -= 1
        if not at and any(clause in causes for clause in success.brought):
            # Nothing was spent: it was never fetched, while that could still be done.
            at = next((n for n, one in enumerate(line) if one.state.scenario == last), 0)
        if not at:
            return None
        # The chart may lack a way that the game has.
        if self._prospect(line[at], goal) == "met" or self._coverer.attempt(line[at], goal, last):
            return None
        while at and self._prospect(line[at - 1], goal) in ("endless", "ends"):
            at -= 1
        if not (before := self._success_before(line, at, goal, success)):
            return None
        causes = _causes(planner, before) or causes
        if line[at].state.scenario != line[at - 1].state.scenario:
            # A victory loses what was left undone, and never what it took to win.
            causes = [c for c in causes if gap_of(c, line[at - 1].state)]
        spent = (c for c in causes if _is_spent(c, line[at - 1], line[at]))
        lost = next(spent, causes[-1] if causes else None)
        passed = {p for edge in before.edges if edge.source for p in edge.source.spot}
        beyond = passed - planner.spots()
        legs = [leg for leg in success.legs if leg.purpose is lost] or success.legs
        ends = (leg.path[-1].source for leg in legs)
        cut_off = {p: 0 for node in ends if node for p in node.spot if p in beyond}
        step = step_between(line[at - 1], line[at])
        needing = [edge for edge in success.edges if lost in edge.clauses]
        # With a plan still to be had, a step that only it needs again has lost nothing.
        if has_plan and needing and all(_kind_of(step) in e.goals for e in needing):
            return None
        # A quest is often failed for want of a plan, so only a loss shows it stranded.
        if goal.sort == "finish" and not (lost or cut_off):
            return None
        return NoReturn(line[at].trail, step, goal, lost, tuple(cut_off))

    def _success_before(
        self, line: list[Position], at: int, goal: Goal, success: Success
    ) -> Success | None:
        """The play before a step that is blamed must be one that really can succeed."""
        starts = list(dict.fromkeys(line[max(at - back, 0)] for back in (1, 2, 4, 8) if at))
        for start in starts:
            if found := self._coverer.attempt(start, goal, success.chapter):
                return found
        can_succeed = (
            _passes_through(success, start) or self._opinion.can_meet(start, goal)
            for start in starts[-2:]
        )
        return success if any(can_succeed) else None


def _passes_through(success: Success, position: Position) -> bool:
    whole, part = success.end.trail.play(), position.trail.play()
    return whole._replace(choices=whole.choices[: len(part.choices)]) == part


def _kind_of(step: StepTaken) -> Goal | None:
    """Steps that are alike in this are told as one."""
    done = {goal.sort: goal for goal in reversed(step.goals)}
    return done.get("win") or done.get("choice") or done.get("portal")


def _causes(planner: Planner, success: Success) -> list[Clause]:
    """What the goal needs that nothing now leads to, what that needs in turn, and so on."""
    # What is wanted too early, as a later chapter is, may still be had in its time.
    wanting = {clause for clause, _ in planner.waiting} - {clause for clause, _ in planner.supports}
    found, purpose = list[Clause](), None
    while True:
        legs = (leg for leg in reversed(success.legs) if leg.purpose is purpose)
        clauses = (c for leg in legs for edge in leg.path for c in edge.clauses)
        purpose = next((c for c in clauses if c in wanting and c not in found), None)
        if purpose is None:
            # A quest that finishes itself is the end of no leg, but follows on the last.
            return found or [c for edge in success.edges for c in edge.clauses if c in wanting][-1:]
        found.append(purpose)


def _is_spent(clause: Clause, before: Position, after: Position) -> bool:
    return gap_of(clause, after.state) > gap_of(clause, before.state)
