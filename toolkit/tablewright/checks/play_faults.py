"""Findings for what real play shows to go wrong."""

from collections.abc import Iterator
from dataclasses import replace

from tablewright.checks.need_words import NeedWords
from tablewright.checks.unplayed import allowances
from tablewright.graphs.groups import some_of
from tablewright.lowering import program_of
from tablewright.pack.model import Pack
from tablewright.program.routines import Action
from tablewright.search.evidence import FreeLoop, NoReturn
from tablewright.search.playing import PlayTrail
from tablewright.search.story import Storyline
from tablewright.search.survey import PlaySurvey
from tablewright.source.findings import Finding, Location, Severity


class PlayFaults:
    def __init__(self, pack: Pack, found: PlaySurvey) -> None:
        self._pack, self._program, self._found = pack, program_of(pack), found
        self._story, self._words = Storyline(self._program), NeedWords(pack, found)
        self._no_returns: dict[Finding, NoReturn] = {}

    def findings(self) -> Iterator[Finding]:
        found = self._found
        findings = [
            *map(self._no_return, found.no_returns),
            *map(self._free_loop, found.free_loops),
            *map(self._hopeless_deal, found.hopeless_deals),
            *self._stuck(),
            *self._cold_starts(),
        ]
        for finding in findings:
            allowed = {code for one in finding.subjects for code in allowances(self._pack, one)}
            if allowed.isdisjoint((finding.code, "soft-lock" * (finding.code == "no-return"))):
                yield finding
        for fault, trail in found.faults.items():
            yield replace(fault, play=trail.play())

    def _no_return(self, fault: NoReturn) -> Finding:
        subject, step, where = self._step(fault)
        goal, words = fault.goal, self._words
        lost = f"'{goal.id}' cannot be won"
        hint = "Add a way to put it right, or let the story end in `defeat` from there."
        if goal.sort == "finish":
            lost = f"the quest {words.name(goal.id)} cannot be finished"
            hint = "Add another way to finish it, or have the story put the quest away."
        if fault.delay:
            hint = "Let it take less time, allow more, or let the story end in `defeat` from there."
        if not self._found.states:
            lost = "no play was found that " + (
                f"wins '{goal.id}'"
                if goal.sort == "win"
                else f"finishes the quest {words.name(goal.id)}"
            )
        message = f"{step} can be a point of no return: play goes on, but {lost}."
        message += self._loss(fault)
        severity: Severity = "error" if self._found.states and goal.sort == "win" else "warning"
        subjects = tuple(dict.fromkeys((subject, goal.id)))
        play = fault.trail.play()
        finding = Finding(
            "no-return", severity, message, where, subjects, hint, play.scenario, play=play
        )
        self._no_returns[finding] = fault
        return finding

    def _loss(self, fault: NoReturn) -> str:
        if fault.delay:
            return f" {self._words.delay(*fault.delay)}"
        said = f" {self._words.loss(fault.lost)}" if fault.lost else ""
        places = [self._words.name(place) for place in fault.cut_off]
        return said + (f" Play cannot come to {some_of(places)} after it." if places else "")

    def told_as_one(self, proved: Finding, played: Finding) -> Finding | None:
        """If the proof and real play have found the same fault: the proof's, with the real play."""
        is_same = proved.where[:2] == played.where[:2]
        if proved.code == played.code == "stuck" and is_same:
            return replace(proved, play=played.play)
        fault = self._no_returns.get(played)
        if proved.code != "soft-lock" or fault is None or fault.goal.sort != "win":
            return None
        # One may blame a choice, and the other the paragraph that holds it or that it leads to.
        passed = (self._program.paragraphs.get(goal.id) for goal in fault.step.goals)
        is_same |= any(one and one.where[:2] == proved.where[:2] for one in passed)
        message = proved.message + self._loss(fault)
        return replace(proved, message=message, play=played.play) if is_same else None

    def _step(self, fault: NoReturn) -> tuple[str, str, Location]:
        """Its subject, its name, and where it is written."""
        program, step = self._program, fault.step
        done = {goal.sort: goal for goal in reversed(step.goals)}
        if fault.taker:
            return self._taker(fault.taker)
        if won := done.get("win"):
            return won.id, f"Winning '{won.id}'", program.scenarios[won.id].where
        if chosen := done.get("choice"):
            name, where = self._words.choice(chosen.id, chosen.number)
            return chosen.id, f"Taking {name}", where
        if portal := done.get("portal"):
            where = self._story.portals[portal.id].where
            return portal.id, f"Going through the portal '{portal.id}'", where
        action = program.abilities.get(step.action)
        if (step.began_turn or step.is_pass) and not (action or step.is_luck or step.about):
            conditions = (getattr(need, "expression", None) for need in fault.lost or ())
            written = next(filter(None, conditions), None) or program.routine(step.asked_in)
            return fault.goal.id, "Letting time pass", written.where
        cards = filter(None, (program.cards.get(one.partition("#")[0]) for one in step.about))
        card = next(cards, None)
        if (read := done.get("read")) and (action or not card):
            return read.id, f"Reading '{read.id}'", program.paragraphs[read.id].where
        subject = step.asked_in.partition(".")[2]
        name = f"{'Bad luck' if step.is_luck else 'A choice'} in '{subject}'"
        where = program.routine(step.asked_in).where
        if isinstance(action, Action):
            subject, name, where = action.id, f"The action '{action.id}'", action.where
        if card and not (action and self._story.is_own(where)):
            # An author mends the card, and not the system's rule that uses it.
            return card.id, f"Choosing {card.name}", card.where
        return subject, name, where

    def _taker(self, key: str) -> tuple[str, str, Location]:
        where, id_ = self._program.routine(key).where, key.partition(".")[2]
        if card := self._story.owners.get(key):
            return card.id, self._words.steps(key, card).replace("the", "The", 1), where
        verb = "Reading" if key.startswith("journal.") else "Setting up"
        return id_, f"{verb} '{id_}'", where

    def _free_loop(self, loop: FreeLoop) -> Finding:
        owner = self._story.owners.get(loop.routine)
        payer = self._program.routine(loop.routine)
        subject = owner.id if owner else loop.routine.removeprefix("journal.")
        if isinstance(payer, Action):
            subject = payer.id
        message = (
            f"'{subject}' gives {loop.number} each time, and play can come back to it again and "
            "again at no cost."
        )
        hint = "Let it pay only once, by a flag, or put a cost on the way round."
        where, play = payer.where, loop.trail.play()
        return Finding(
            "free-loop", "warning", message, where, (subject,), hint, play.scenario, play=play
        )

    def _hopeless_deal(self, trail: PlayTrail) -> Finding:
        play = trail.play()
        id_, where = play.scenario, self._program.scenarios[play.scenario].where
        message = (
            f"The shuffle as '{id_}' is set up can be a point of no return: some deals can be "
            f"won, but no play wins the one that seed {play.seed} gives."
        )
        hint = "Keep what is needed out of the shuffle, or let it land only where it can be got."
        return Finding("no-return", "warning", message, where, (id_,), hint, id_, play=play)

    def _stuck(self) -> Iterator[Finding]:
        for id_, trail in self._found.stuck.items():
            message = f"Play can be stuck at '{id_}': no way on is open."
            hint, play = "Add a way on that has no `if` or `cost`.", trail.play()
            where = self._program.paragraphs[id_].where
            yield Finding("stuck", "error", message, where, (id_,), hint, play.scenario, play=play)

    def _cold_starts(self) -> Iterator[Finding]:
        furthest, heads = self._found.furthest, self._story.heads
        in_turn = {chapter for head in heads for chapter in furthest.get(head, (None, []))[1]}
        for id_, (_, won) in furthest.items():
            if id_ in in_turn and id_ not in won and not self._found.ran_out:
                message = (
                    f"'{id_}' was won after the scenario before it, but never by a play that "
                    "begins with it."
                )
                hint = "If players may begin here, have its setup give what it relies on."
                where = self._program.scenarios[id_].where
                yield Finding("cold-start", "note", message, where, (id_,), hint)
