"""The truth about a small adventure, from trying every option in every state on the engine.

It shares no code with the search, and leaves nothing out of a state but the log and the dice.
"""

from dataclasses import dataclass, field

from tablewright import Game

VICTORY = ("victory",)


class TooManyStatesError(Exception):
    pass


def state_of(game):
    return game._engine.state


def frozen(value):
    if isinstance(value, dict):
        return frozenset((key, frozen(item)) for key, item in value.items() if key != "@since")
    return tuple(map(frozen, value)) if isinstance(value, tuple | list) else value


def key_of(game):
    state = state_of(game)
    # The order in which a bag was filled changes nothing in these games.
    zones = frozenset((zone, frozenset(cards)) for zone, cards in state.contents.items() if cards)
    frames = [(frame.routine.key, frame.next, frame.names) for frame in state.stack]
    rows = frozenset(
        (thing, key, value)
        for thing, row in state.rows.items()
        for key, value in row.items()
        if value and key != "@since"
    )
    return state.scenario, state.result, zones, rows, frozen((state.variables, frames))


def where(adventure, game):
    """The room in which the player stands."""
    state = state_of(game)
    thing, key = {"pawn": ("pawn#1", "@space"), "player": ("@1", "@space")}.get(
        adventure.position, ("@1", "here")
    )
    spot = state.variables["here"] if adventure.position == "state" else state.rows[thing][key]
    rooms = (*range(adventure.rooms), *adventure.swaps)
    return next(room for room in rooms if adventure.spot(room) == spot.partition("#")[0])


def after_choosing(adventure, game, option, label):
    """The game after an option, and all that the option brought about."""
    after, told = game.clone(), game._logged
    after.choose(option)
    facts = set()
    if label.startswith("choice"):
        paragraph, number = label.split()[1:3]
        facts.add(("choice", paragraph, int(number)))
    for line in after.log(start=told):
        if line.sort == "story" and line.paragraph:
            facts.add(("read", line.paragraph))
        if line.text.startswith(("begin ", "finish ")):
            facts.add(tuple(line.text.split()))
    is_won = after.result and after.result.ending == "victory"
    if is_won or state_of(after).scenario != state_of(game).scenario:
        facts.add(("win", state_of(game).scenario))
    if is_won:
        facts.add(VICTORY)
    start, end = where(adventure, game), where(adventure, after)
    if start != end:
        facts.add(("place", adventure.spot(end)))
        for number, road in enumerate(adventure.roads):
            if (start, end) == road[:2] or ((end, start) == road[:2] and not road.is_one_way):
                facts.add(("portal", f"land.door{number}"))
    return after, facts


def opening_facts(adventure):
    return {("place", adventure.spot(0))}


def replay(adventure, pack, play):
    """Each game that a play passes through, and what its last choice brought about."""
    start = Game.start(pack, play.scenario, players=play.players, seed=play.seed, story=play.story)
    games, facts = [start], opening_facts(adventure)
    for option in play.choices:
        game, facts = after_choosing(adventure, games[-1], option, games[-1].options()[option])
        games.append(game)
    return games, facts


@dataclass
class Truth:
    """Every state that play comes to from the start of one chapter. The first is 0."""

    numbers: dict = field(default_factory=dict)
    games: list = field(default_factory=list)
    #: For each state: where each option leads, and what it brings about.
    ways: list = field(default_factory=list)
    facts: set = field(default_factory=set)

    def number_of(self, game):
        return self.numbers[key_of(game)]

    def leading_to(self, fact):
        """The states from which some play brings it about."""
        arriving, found = {}, set()
        for source, ways in enumerate(self.ways):
            for target, facts in ways:
                arriving.setdefault(target, []).append(source)
                if fact in facts:
                    found.add(source)
        pending = list(found)
        while pending:
            fresh = set(arriving.get(pending.pop(), ())) - found
            found |= fresh
            pending += fresh
        return found

    def losses(self, fact):
        """The states in which play goes on, just after the step that puts it out of reach."""
        hopeful = self.leading_to(fact)
        return {
            target
            for source in hopeful
            for target, facts in self.ways[source]
            if target not in hopeful and fact not in facts and self.ways[target]
        }

    def is_under_way(self, quest, number):
        return f"{quest}#1" in state_of(self.games[number]).contents["quests/"]


def every_state(adventure, pack, chapter="one", most=50_000):
    first = Game.start(pack, chapter, story=True)
    truth = Truth({key_of(first): 0}, [first], [], opening_facts(adventure))
    for game in truth.games:
        truth.ways.append([])
        for option, label in enumerate(game.options()):
            after, facts = after_choosing(adventure, game, option, label)
            number = truth.numbers.setdefault(key_of(after), len(truth.games))
            if number == len(truth.games):
                truth.games.append(after)
            truth.ways[-1].append((number, facts))
            truth.facts |= facts
        if len(truth.games) > most:
            raise TooManyStatesError
    return truth
