"""Findings for what no play was found for, each with its nearest miss."""

from collections.abc import Collection, Iterator

from tablewright.checks.need_words import NeedWords
from tablewright.graphs.groups import groups_by_cause, some_of
from tablewright.graphs.journal_checks import link_graph
from tablewright.lowering import program_of
from tablewright.pack.model import Pack
from tablewright.program import ops
from tablewright.program.analysis import cards_named, paragraph_fields, state_changed, walk
from tablewright.program.maps import Places
from tablewright.program.routines import Action
from tablewright.search.gates import Gates
from tablewright.search.hardship import name_of
from tablewright.search.misses import Miss
from tablewright.search.playing import PlayTrail
from tablewright.search.story import Goal, Storyline, wins_outright
from tablewright.search.survey import PlaySurvey
from tablewright.source.findings import Finding, Location, Severity
from tablewright.source.spelling import counted, join_words

#: By sort of goal: the code under which it is reported once every state has been visited.
_SURE: dict[str, tuple[str, Severity]] = {
    "read": ("unreachable-paragraph", "error"),
    "choice": ("impossible-choice", "warning"),
    "place": ("closed-place", "error"),
    "portal": ("closed-portal", "error"),
    "begin": ("never-given", "warning"),
}
_MEND = "Change what it needs, or let players come by that on the way."
_TRY_IT = "Play it for yourself, to see whether it can be done."


def allowances(pack: Pack, subject: str) -> Collection[str]:
    """The codes that are silenced on a paragraph, a place, a portal or a card."""
    if subject in pack.paragraphs:
        return pack.paragraphs[subject].allow
    map_id, _, name = subject.partition(".")
    if map_ := program_of(pack).maps.get(map_id):
        parts = [map_, map_.portals.get(name), isinstance(map_, Places) and map_.places.get(name)]
        return {code for part in parts if part for code in part.allow}
    return pack.cards[subject].source.get("allow", {}) if subject in pack.cards else ()


def is_allowed(pack: Pack, goal: Goal) -> bool:
    codes = {"no-play", "undecided", "unreachable-space", *_SURE.get(goal.sort, ())[:1]}
    return goal.sort != "win" and not codes.isdisjoint(allowances(pack, goal.id))


class Unplayed:
    def __init__(
        self, pack: Pack, found: PlaySurvey, skipped: set[Goal], told: set[str], budget: int | None
    ) -> None:
        """`told` are the subjects that other findings have called out of reach."""
        self._pack, self._program, self._found = pack, program_of(pack), found
        self._story, self._words = Storyline(self._program), NeedWords(pack, found)
        self._budget, self._told = budget, told
        unplayed = (g for g in found.unplayed if g not in skipped and not is_allowed(pack, g))
        self._left = [goal for goal in unplayed if goal.id not in told]
        #: By goal: the paragraphs that are out of reach with it.
        self._followers: dict[Goal, list[str]] = {}
        self._explained: set[Location] = set()

    def findings(self) -> Iterator[Finding]:
        # All that lies beyond a fault in the rules is out of reach until that is mended.
        if self._found.faults and not any(won for _, won in self._found.furthest.values()):
            return
        if self._found.ran_out:
            yield self._out_of_steps()
            return
        yield from self._unsearched_portals()
        yield from self._paragraphs()
        for goal in (one for one in self._left if one not in self._found.beyond):
            if goal.sort == "choice" and Goal("read", goal.id) in self._found.trails:
                yield from self._choice(goal)
            elif goal.sort == "place":
                yield self._place(goal)
            elif goal.sort == "portal":
                yield self._portal(goal)
            elif goal.sort == "begin" or (
                goal.sort == "finish" and Goal("begin", goal.id) in self._found.trails
            ):
                yield self._quest(goal)
        if victories := list(self._victories()):
            yield from (*self._actions(), *victories)
        else:
            yield from self._parties_too_small()

    def _unsearched_portals(self) -> Iterator[Finding]:
        goals = set(self._found.goals)
        if ids := [one for one in self._story.followed_portals if Goal("portal", one) not in goals]:
            message = (
                f"Real play did not look for a way through {some_of(ids, quote=chr(39))}, since "
                "nobody was seen to move, and it cannot tell who would."
            )
            hint = "See that the first step on the map can be taken."
            where = self._story.portals[ids[0]].where
            yield Finding("no-play", "note", message, where, tuple(ids), hint)

    def _out_of_steps(self) -> Finding:
        subjects = list(dict.fromkeys(goal.id for goal in self._left))
        message = f"The search of real play stopped after {self._found.steps:,} steps"
        if subjects:
            message += f", with no play found yet for {some_of(subjects, quote=chr(39))}."
        else:
            message += ", before it had finished looking for ways to lose."
        first = self._program.paragraphs.get(subjects[0] if subjects else "")
        where = first.where if first else Location(self._pack.folder / "pack.yaml")
        more = 4 * (self._budget or self._found.steps * 40)
        hint = f"Allow more steps, as in `tablewright check --budget {more}`."
        return Finding("no-play", "note", message, where, tuple(subjects), hint)

    def _finding(
        self,
        goal: Goal,
        what: str,
        why: str,
        where: Location,
        trail: PlayTrail | None,
        hint: str = _MEND,
    ) -> Finding:
        followers = self._followers.get(goal, [])
        code, severity = _SURE.get(goal.sort, ("no-play", "error"))
        if clock := self._found.too_late.get(goal):
            why = f"Time runs out first: it was played only when {self._words.clock(clock)}."
            hint = "Allow more time, or shorten the way there."
        message = f"No play {what}. {why}"
        if not self._found.states:
            code, severity, message = "no-play", "warning", f"No play was found that {what}. {why}"
            if self._may_hang_on_an_encounter(goal):
                severity = "note"
                message += (
                    " It may turn on what happens within an encounter, which is not searched."
                )
            elif not clock and not self._found.hard.isdisjoint(self._topics(goal)):
                severity, hint = "note", _TRY_IT
                message += " It may be only hard, and not out of reach."
        if followers:
            others = counted(len(followers), "paragraph is", "paragraphs are")
            message += f" {others} cut off with it: {some_of(followers, quote=chr(39))}."
        subjects = (goal.id, *followers)
        return Finding(code, severity, message, where, subjects, hint, play=trail and trail.play())

    def _may_hang_on_an_encounter(self, goal: Goal) -> bool:
        return not self._story.touched_in_encounters.isdisjoint({goal.id, *self._topics(goal)})

    def _topics(self, goal: Goal) -> set[str]:
        """It, and what its nearest miss turns on."""
        miss = self._nearest(goal)
        failed = (need for clause in (miss.failed if miss else ()) for need in clause)
        return {name_of(goal), f"#{goal.id}", *(topic for need in failed for topic in need.topics)}

    def _nearest(self, goal: Goal) -> Miss | None:
        misses = (miss for miss in self._found.misses.get(goal, ()) if miss.trail)
        return min(misses, key=lambda miss: miss.gap, default=None)

    def _paragraphs(self) -> Iterator[Finding]:
        lost = [goal.id for goal in self._left if goal.sort == "read"]
        if not lost:
            return
        printed = {id_: (card, field) for id_, card, field in paragraph_fields(self._program)}
        graph = link_graph(self._pack)
        for cause, *rest in groups_by_cause(graph, lost):
            goal, (card, field) = Goal("read", cause), printed.get(cause, (None, None))
            if goal in self._found.beyond:
                continue
            miss = self._nearest(goal)
            owners = [card.id] if card else [] if miss else self._cards_reading(cause)
            homes = (Goal(sort, id_) for id_ in owners for sort in ("place", "begin", "finish"))
            if home := next((one for one in homes if one in self._left), None):
                self._followers.setdefault(home, []).extend((cause, *rest))
                continue
            if not miss and not self._told.isdisjoint((*owners, *graph.predecessors(cause))):
                continue
            self._followers[goal], trail = rest, miss.trail if miss else None
            if miss:
                self._explained.add(miss.gate.where)
                why = f"{self._way_in(miss)}: {self._words.miss(miss)}."
            elif card and field:
                trail = self._found.trails.get(Goal("place", card.id))
                why = f"It is the {field.name.lower()} of {card.name}, which the rules never read."
            elif owners:
                why = f"The steps of {self._words.name(owners[0])} that read it were never set off."
            else:
                why = "Play never came to a step that leads to it."
            where = self._program.paragraphs[cause].where
            yield self._finding(goal, f"reaches '{cause}'", why, where, trail)

    def _cards_reading(self, paragraph: str) -> list[str]:
        gates, owners = Gates(self._story), self._story.owners
        scripts = (key for key in self._story.routines if key in owners)
        return [
            owners[k].id for k in scripts if any(g.goal.id == paragraph for g in gates.within(k))
        ]

    def _way_in(self, miss: Miss) -> str:
        key = miss.gate.routine
        if not key:
            return "A `when` reads it"
        if owner := self._story.owners.get(key):
            return f"The steps of {owner.name} read it"
        paragraph = self._program.paragraphs[key.removeprefix("journal.")]
        way = paragraph.way[0]
        if isinstance(way, ops.Decide) and miss.gate.after is way.question:
            assert isinstance(miss.gate.answer, int)
            self._explained.add(way.options[miss.gate.answer].where)
            return f"The way in is {self._words.choice(paragraph.id, miss.gate.answer + 1)[0]}"
        return f"Play gets as far as '{paragraph.id}'"

    def _choice(self, goal: Goal) -> Iterator[Finding]:
        name, where = self._words.choice(goal.id, goal.number)
        if where not in self._explained and (miss := self._nearest(goal)):
            why = _sentence(self._words.miss(miss))
            yield self._finding(goal, f"takes {name}", why, where, miss.trail)

    def _place(self, goal: Goal) -> Finding:
        map_id, _, name = goal.id.partition(".")
        map_, trails = self._program.maps[map_id], self._found.trails
        assert isinstance(map_, Places)
        place = map_.places[name]
        spots = {id_ for id_, other in map_.places.items() if other.spot == place.spot}
        near = [
            Goal("place", f"{map_id}.{id_}")
            for id_, other in map_.places.items()
            if any(key.target in spots for key in other.keys)
        ]
        why, trail = "Play never came to a place next to it.", None
        if shut := [id_ for id_ in self._portals_to(goal.id) if self._nearest(Goal("portal", id_))]:
            why = f"The way in is the portal '{shut[0]}', which no play went through."
        if reached := [one for one in near if one in trails]:
            names = join_words(self._words.name(one.id) for one in reached)
            actions = join_words(f"'{self._program.abilities[k].id}'" for k in self._found.movers)  # type: ignore[union-attr]
            why = f"Play gets as far as {names}, but {actions or 'the rules'} never offered it."
            trail = trails[reached[0]]
        if failing := self._found.place_tests.get(goal.id):
            meaning = self._program.terms[failing].source.get("description", "").rstrip(".")
            test = f'"{meaning}" (`{failing}`)' if meaning else f"`{failing}`"
            why += f" {test} held of every place that play came to, and never of this one."
        hint = "Bring it within the players' reach, or remove it."
        return self._finding(
            goal, f"comes to {place.name} ('{goal.id}')", why, place.where, trail, hint
        )

    def _portals_to(self, place: str) -> list[str]:
        portals = self._story.portals.items()
        return [id_ for id_, portal in portals if place in map(str, portal.exits)]

    def _portal(self, goal: Goal) -> Finding:
        portal, miss = self._story.portals[goal.id], self._nearest(goal)
        why = "Play never came to its entrance."
        if miss:
            why = f"Play comes to its entrance, but {self._words.miss(miss)}."
        what = f"goes through the portal '{goal.id}'"
        return self._finding(goal, what, why, portal.where, miss.trail if miss else None)

    def _quest(self, goal: Goal) -> Finding:
        card, miss = self._program.cards[goal.id], self._nearest(goal)
        if goal.sort == "begin":
            why, hint = (
                "No step that play came to brings it in.",
                "Begin it somewhere, or remove it.",
            )
            return self._finding(goal, f"begins the quest {card.name}", why, card.where, None, hint)
        why = "It can be begun, but no step that finishes it was played while it was under way."
        if miss and miss.failed:
            why = f"It can be begun, but {self._words.miss(miss)}."
        elif unrun := self._unrun_steps_naming(goal.id):
            miss = self._nearest(Goal("run", unrun[0]))
            needs = self._words.miss(miss) if miss and miss.failed else "see what that takes"
            why = f"It can be begun, but no play set off {self._steps(unrun[0])}: {needs}."
        trail = miss.trail if miss else self._found.trails[Goal("begin", goal.id)]
        return self._finding(goal, f"finishes the quest {card.name}", why, card.where, trail)

    def _unrun_steps_naming(self, quest: str) -> list[str]:
        story, trails = self._story, self._found.trails
        return [
            key
            for key, routine in story.routines.items()
            if (card := story.owners.get(key))
            and Goal("run", key) not in trails
            and card.id != quest
            and quest in cards_named(routine.footprint())
        ]

    def _steps(self, key: str) -> str:
        return self._words.steps(key, self._story.owners[key])

    def _action(self, goal: Goal) -> Action:
        action = self._program.abilities[goal.id]
        assert isinstance(action, Action)
        return action

    def _actions(self) -> Iterator[Finding]:
        """Those never on offer, which may be why the game cannot be won."""
        for goal in (goal for goal in self._found.misses if goal.sort == "act"):
            action, miss = self._action(goal), self._nearest(goal)
            tells = wins_outright(action) or state_changed(walk(action.do))
            if tells and miss and miss.failed and not self._found.too_late:
                why = _sentence(self._words.miss(miss))
                what, subject = f"takes the action '{action.id}'", Goal("act", action.id)
                yield self._finding(subject, what, why, action.where, miss.trail)

    def _victories(self) -> Iterator[Finding]:
        for head in self._story.heads if self._story.has_victory else ():
            trail, won = self._found.furthest.get(head, (None, []))
            chapter = next((one for one in self._story.chain(head) if one not in won), None)
            if (
                chapter is None
                or chapter in self._told
                or (chapter == head and self._found.ends_otherwise)
            ):
                continue
            what = f"wins '{chapter}'" + f", begun with '{head}'" * (chapter != head)
            if Goal("win", chapter) in self._found.trails:
                why = "It was won only by a play that begins with a later scenario."
            elif endings := self._unplayed_victories():
                why = f"Victory comes with {some_of(endings)}, and no play got that far."
            else:
                why = "No play came to a step that ends it in victory."
            if key := self._found.lost_to.get(chapter):
                why += f" Most plays that were lost in it were ended by {self._steps(key)}."
            why += self._only_with_more()
            if self._found.beyond:
                why += " What was not played in the scenarios after it is not listed."
            where = self._program.scenarios[chapter].where
            hint = "Mend what the other findings name, or lead some play to `end: victory`."
            yield self._finding(Goal("win", chapter), what, why, where, trail, hint)

    def _parties_too_small(self) -> Iterator[Finding]:
        for head in self._story.heads:
            trail, won = self._found.furthest.get(head, (None, []))
            scenario, only = self._program.scenarios[head], self._only_with_more()
            if trail and self._story.is_crowded(head, players := trail.opening.players):
                wins = ((one, self._found.trails[Goal("win", one)].opening) for one in won)
                barred = next((c for c, by in wins if self._story.is_crowded(*by[:2])), won[-1])
                few = counted(scenario.players.low, "player", "players")
                message = (
                    f"No play was found that wins '{barred}' with {few}, though {players} did."
                )
                hint = "Let so few come by what it needs, or raise the scenario's `players`."
                severity: Severity = "warning" if only or self._found.states else "note"
                yield Finding(
                    "no-play",
                    severity,
                    message + only,
                    scenario.where,
                    (head,),
                    hint,
                    play=trail.play(),
                )

    def _only_with_more(self) -> str:
        """A sentence, if there is a choice that the smallest party was never seen to take."""
        for goal, trail in self._found.trails.items():
            scenario, players, *_ = trail.opening
            if goal.sort == "choice" and self._story.is_crowded(scenario, players):
                name, _ = self._words.choice(goal.id, goal.number)
                return f" Only a party of {players} was seen to take {name}."
        return ""

    def _unplayed_victories(self) -> list[str]:
        story, trails = self._story, self._found.trails
        quests = (q for q in story.quests if Goal("begin", q) in trails)
        unfinished = [q for q in quests if Goal("finish", q) not in trails]
        if winning := [
            self._words.name(quest)
            for quest in unfinished
            if any(wins_outright(story.routines[key]) for key in story.quests[quest].rewards)
        ]:
            return winning
        actions = (self._action(goal) for goal in self._found.misses if goal.sort == "act")
        return [f"the action '{one.id}'" for one in actions if wins_outright(one)] + [
            f"'{id_}'" if key.startswith("journal.") else story.owners[key].name
            for key, routine in story.routines.items()
            if Goal("read", id_ := key.removeprefix("journal.")) not in trails
            and Goal("run", key) not in trails
            and wins_outright(routine)
        ]


def _sentence(words: str) -> str:
    return f"{words[0].upper()}{words[1:]}."
