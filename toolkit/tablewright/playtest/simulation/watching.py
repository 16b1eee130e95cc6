"""Notes what happens in one game."""

from collections import Counter

from tablewright.engine.state import Names, Observer, State
from tablewright.program.measures import DEATHS, PARTY


class GameNotes(Observer):
    """Cards are noted by copy, as in `wolf#2`."""

    def __init__(self) -> None:
        self.turns = self.readings = 0
        #: The player whose turn came first.
        self.starter = ""
        self.paragraphs: set[str] = set()
        #: Cards that came into anyone's sight; into a player's hands; and that did something.
        self.seen: set[str] = set()
        self.had: set[tuple[str, str]] = set()
        self.used: set[str] = set()
        #: Cards that were in play for everyone, as an event or the weather is.
        self._shared: set[str] = set()
        #: Each with the size of the party, and its outcome. One that the game ends in is lost.
        self.encounters: list[tuple[str, int, str | None]] = []
        self.scenarios_won: set[str] = set()
        #: The key of the routine that ended the game.
        self.ended_by = ""
        #: By scenario: its turns, and the pack's `deaths` as it ended, summed over the players.
        self.turns_in: Counter[str] = Counter()
        self.deaths: dict[str, int] = {}

    def entered(self, paragraph: str) -> None:
        self.readings += 1
        self.paragraphs.add(paragraph)

    def began_turn(self, state: State) -> None:
        self.turns += 1
        self.turns_in[state.scenario] += 1
        self.starter = self.starter or state.stack[-1].names.get("you", "")

    def acted(self, state: State, names: Names) -> None:
        rows, player = state.rows, names["you"]
        for value in names.values():
            # A rival's card that is aimed at has not been played.
            row = rows.get(value) if type(value) is str else None
            if row and "@card" in row and (row.get("@owner") or player) == player:
                self.used.add(value)

    def caused(self, card: str) -> None:
        self.used.add(card)

    def moved(self, state: State, card: str) -> None:
        zone = state.rows[state.rows[card]["@zone"]]
        rule = state.program.zones[zone["@rule"]]
        if rule.seen_by != "nobody":
            self.seen.add(card)
            if zone["@owner"][:1] == "@":
                self.had.add((card, zone["@owner"]))
                if rule.in_play:
                    self.used.add(card)
            elif rule.in_play:
                self._shared.add(card)

    def played(self, state: State) -> set[str]:
        """To lie in a shared zone is to be played, unless players take such cards from there."""
        taken = {state.rows[card]["@kind"] for card, _ in self.had}
        return self.used | {card for card in self._shared if state.rows[card]["@kind"] not in taken}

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
        if deaths := state.program.measures.get(DEATHS):
            self.deaths[state.scenario] = sum(
                state.evaluate(deaths, {"you": player, "this": ""})
                for player in state.players
                if not state.rows[player].get("@scripted")
            )
        if ending == "victory":
            self.scenarios_won.add(state.scenario)
