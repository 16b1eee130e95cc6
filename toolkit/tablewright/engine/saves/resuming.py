"""Takes up a save in a pack that may have been edited since, and notes what that took."""

from contextlib import suppress
from typing import Any

from tablewright.engine import machine
from tablewright.engine.compiler import runtime_of
from tablewright.engine.faults import RuleError
from tablewright.engine.game import Game
from tablewright.engine.saves.cuts import Cuts
from tablewright.engine.saves.frames import ChangedRulesError, restore_stack
from tablewright.engine.saves.renames import Renames
from tablewright.engine.saves.restoring import MisfitError, hold_to_bounds, renamable, restore
from tablewright.engine.saves.saved_state import outline_of
from tablewright.engine.stack import begin_scenario
from tablewright.engine.state import LogEntry, State
from tablewright.program.model import Program
from tablewright.source import limits
from tablewright.source.spelling import join_words


class Resumption:
    def __init__(self, program: Program, content: dict[str, Any], *, may_adapt: bool) -> None:
        """A save of some other game is not adapted: it fits as it is, or is refused."""
        self._program, self._content, self._may_adapt = program, content, may_adapt
        self._runtime, self._renames = runtime_of(program), Renames(program)
        self.notes: list[str] = []
        self.has_lost = False
        scripted = [len(scenario.scripted_seats) for scenario in program.scenarios.values()]
        if content["players"] not in range(1, limits.SEATS + max(scripted, default=0) + 1):
            raise ValueError("players")
        self._log = self._read_log()

    def state(self) -> State:
        """Ready to run on to its open choice."""
        game, checkpoint = self._content["game"], self._content["checkpoint"]
        self._follow_scenario()
        try:
            state, notes = self._restored("game", self._frames_under_checkpoint())
        except ChangedRulesError as changed:
            return self._going_back(changed.key)
        self.notes += notes
        if checkpoint:
            with suppress(ChangedRulesError, MisfitError):
                state.checkpoint, _ = self._restored("checkpoint", len(checkpoint["stack"]) - 1)
        if game["stack"]:
            state.withdraw_question()
        return state

    def _read_log(self) -> list[LogEntry | None]:
        log: list[LogEntry | None] = [None]
        for sort, text, by_seat, paragraph in self._content["log"]:
            is_text = all(isinstance(one, str) for one in (sort, text, *by_seat, paragraph))
            if not is_text or len(by_seat) not in (0, self._content["players"] + 1):
                raise ValueError("log")
            log.append(LogEntry(sort, text, tuple(by_seat), self._renames.word(paragraph), log[-1]))
        return log

    def _follow_scenario(self) -> None:
        """One that is gone has been renamed if just one new one has its steps, or one is new."""
        game = self._content["game"]
        old = game["scenario"]
        if not old or old in self._program.scenarios or not self._may_adapt:
            return
        # One that stood beside it is another scenario, however alike. Older saves list none.
        beside = self._content.get("scenarios", ())
        scenarios = {id_: s for id_, s in self._program.scenarios.items() if id_ not in beside}
        then = game["outlines"].get(f"scenarios.{old}")
        alike = [id_ for id_, s in scenarios.items() if outline_of(self._runtime, s.key) == then]
        if len(found := alike or list(scenarios)) == 1:
            self._renames.scenarios.setdefault(old, found[0])
        if new := self._renames.scenarios.get(old):
            self.notes.append(f"The scenario '{old}' is now '{new}', so play goes on in that.")

    def _frames_under_checkpoint(self) -> int:
        """Going back to the checkpoint would not help if these have changed."""
        game, checkpoint = self._content["game"], self._content["checkpoint"]
        if not checkpoint:
            return 0 if self._has_turns else len(game["stack"]) - 1
        pairs = zip(game["stack"], checkpoint["stack"][:-1], strict=False)
        differing = (depth for depth, (now, then) in enumerate(pairs) if now[:2] != then[:2])
        return next(differing, len(checkpoint["stack"]) - 1)

    @property
    def _has_turns(self) -> bool:
        """If so, a save with no checkpoint was made while the game was being set up."""
        return any(effect.checkpoint for effect in self._program.effects.values())

    def _restored(self, part: str, movable: int) -> tuple[State, list[str]]:
        stored, notes = self._renames.applied_to(self._content[part]), list[str]()
        is_last_resort = part == "checkpoint" or not self._content["checkpoint"]
        if self._may_adapt:
            cuts = Cuts(self._program, stored)
            if cuts.are_in_hand() and not is_last_resort:
                raise ChangedRulesError("")
            stored, notes = cuts.applied(), cuts.notes()
            self.has_lost |= bool(notes)
        for key, *_ in stored["stack"] if part == "checkpoint" else ():
            section, _, id_ = key.partition(".")
            if section == "journal" and id_ not in self._program.paragraphs:
                raise renamable("paragraph", id_)
        state = restore(self._runtime, self._content["players"], stored)
        state.log = self._log[
            -1 - (part == "checkpoint") * self._content["logged_since_checkpoint"]
        ]
        try:
            hold_to_bounds(state, stored)
            moved = restore_stack(state, stored, movable if self._may_adapt else 0)
        except RuleError as error:
            raise machine.fault_from(error, state) from None
        if moved:
            notes.append(
                f"The steps of {join_words(moved)} have changed since this game was saved. "
                "Play goes on from the same point in the new ones, and runs none that come before."
            )
        return state, notes

    def _going_back(self, key: str) -> State:
        checkpoint = self._content["checkpoint"]
        told = f"The steps of {key} have changed since this game was saved"
        told = told if key else "What was happening needs a card that has left the game"
        if checkpoint:
            with suppress(ChangedRulesError):
                state, notes = self._restored("checkpoint", len(checkpoint["stack"]) - 1)
                start = (
                    "paragraph" if state.stack[-1].routine.key.startswith("journal.") else "turn"
                )
                self.notes += [f"{told}, so play goes back to the start of the {start}.", *notes]
                return state
        elif self._has_turns and self._may_adapt:
            self.notes.append(f"{told}, so the game is set up again from the start.")
            return self._set_up_again()
        hint = "Undo that edit to finish this game, or start a new one."
        raise MisfitError(f"{told}, and it has no earlier point to go back to.", hint)

    def _set_up_again(self) -> State:
        saved = self._renames.applied_to(self._content["game"])["scenario"]
        people = self._content["players"] - len(self._program.scenarios[saved].scripted_seats)
        state = Game(self._program, saved, people, int(self._content["seed"]), opening=()).state
        begin_scenario(state)
        return state
