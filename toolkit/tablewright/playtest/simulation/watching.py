"""Notes what happens in one game."""

from collections import Counter
from collections.abc import Mapping
from typing import Any

from tablewright.engine.state import Names, Observer, State
from tablewright.playtest.simulation.holdings import Holdings
from tablewright.program.measures import DEATHS, PARTY
from tablewright.program.ops import Leave


class GameNotes(Observer):
    """Cards are noted by copy, as in `wolf#2`."""

    def __init__(self, tiers: Mapping[str, int]) -> None:
        self.holdings = Holdings(tiers)
        self.turns = self.readings = 0
        #: The player whose turn came first.
        self.starter = ""
        self.paragraphs: set[str] = set()
        #: Cards that came into anyone's sight, and that did something; and the kinds players had.
        self.seen: set[str] = set()
        self._taken: set[str] = set()
        self.used: set[str] = set()
        #: Each zone, by its rule, with each kind of card that has been in it.
        self.visits: set[tuple[str, str]] = set()
        #: Cards that were in play for everyone, as an event or the weather is.
        self._shared: set[str] = set()
        #: Each with the size of the party, and its outcome. One that the game ends in is lost.
        self.encounters: list[tuple[str, int, str | None]] = []
        self.scenarios_won: set[str] = set()
        #: The key of the routine that ended the game.
        self.ended_by = ""
        #: Whether that routine singles out winners, so that a win for everyone is a tie.
        self.is_contest = False
        #: By scenario: its turns, and the pack's `deaths` as it ended, summed over the players.
        self.turns_in: Counter[str] = Counter()
        self.deaths: dict[str, int] = {}

    def entered(self, paragraph: str) -> None:
        self.readings += 1
        self.paragraphs.add(paragraph)

    def began_turn(self, state: State) -> None:
        self.turns += 1
        self.holdings.turn = state.stack[-1]
        self.turns_in[state.scenario] += 1
        self.starter = self.starter or state.stack[-1].names.get("you", "")

    def acted(self, state: State, names: Names) -> None:
        rows, player = state.rows, names["you"]
        for value in names.values():
            # A rival's card that is aimed at has not been played.
            row = rows.get(value) if type(value) is str else None
            if row and "@card" in row and (row.get("@owner") or player) == player:
                self.caused(value)

    def caused(self, card: str) -> None:
        self.used.add(card)
        self.holdings.keep(card)

    def shuffled(self, state: State, zone: str) -> None:
        self.holdings.shuffled(state, zone)

    def drew(self, state: State, answers: tuple[Any, ...]) -> None:
        self.holdings.drew(state, answers)

    def moved(self, state: State, card: str) -> None:
        self.holdings.moved(state, card)
        zone = state.rows[state.rows[card]["@zone"]]
        rule = state.program.zones[zone["@rule"]]
        self.visits.add((rule.id, state.rows[card]["@kind"]))
        if rule.seen_by != "nobody":
            self.seen.add(card)
            if zone["@owner"][:1] == "@":
                self._taken.add(state.rows[card]["@kind"])
                if rule.in_play:
                    self.used.add(card)
            elif rule.in_play:
                self._shared.add(card)

    def played(self, state: State) -> set[str]:
        """To lie in a shared zone is to be played, unless players take such cards from there."""
        lying = {card for card in self._shared if state.rows[card]["@kind"] not in self._taken}
        return self.used | lying

    def facing(self, state: State, card: str, player: str) -> None:
        size = len(state.players)
        if party := state.program.measures.get(PARTY):
            size = state.evaluate(party, {"you": player, "this": ""})
        self.encounters.append((card, size, None))

    def met(self, card: str, outcome: str) -> None:
        for index in reversed(range(len(self.encounters))):
            faced, size, earlier = self.encounters[index]
            if faced == card and earlier is None:
                self.encounters[index] = card, size, outcome
                return

    def ending(self, state: State, ending: str) -> None:
        self.ended_by = state.stack[-1].routine.key if state.stack else ""
        steps = state.stack[-1].routine.starts if state.stack else {}
        self.is_contest = any(
            isinstance(op, Leave) and op.winners and op.winners.text != "players" for op in steps
        )
        if deaths := state.program.measures.get(DEATHS):
            self.deaths[state.scenario] = sum(
                state.evaluate(deaths, {"you": player, "this": ""})
                for player in state.players
                if not state.rows[player].get("@scripted")
            )
        if ending == "victory":
            self.scenarios_won.add(state.scenario)
