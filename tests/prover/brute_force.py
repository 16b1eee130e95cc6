"""What the engine does when every play of a story is tried."""

from dataclasses import dataclass, field

from tablewright.engine import machine
from tablewright.engine.game import Game
from tablewright.engine.stack import begin_scenario
from tablewright.engine.state import Observer, Settings
from tablewright.lowering import program_of
from tablewright.pack.journal_model import Branch, Roll, links_of
from tablewright.program import ops


class Entered(Exception):  # noqa: N818
    pass


class Pauser(Observer):
    def entered(self, paragraph):
        raise Entered(paragraph)


@dataclass
class Truth:
    entered: set = field(default_factory=set)
    taken: set = field(default_factory=set)
    stuck: set = field(default_factory=set)
    #: The paragraphs with a step that loses the game, and "" if a scenario starts lost.
    losing: set = field(default_factory=set)
    has_lock: bool = False


def brute_force(pack):
    """Try every play on the engine, pausing at each paragraph and each question."""
    truth, moves, states, starts = Truth(), {}, {}, []

    def run(state):
        try:
            machine.run(state)
        except Entered as entered:
            truth.entered.add(entered.args[0])
        if state.result:
            truth.stuck |= {state.paragraph} if state.result.ending == "stuck" else set()
            return "defeat" if state.result.ending == "defeat" else "over"
        # A reading that never comes back leaves its callers on the stack, but only once.
        frames = [(f.routine.key, f.next, *sorted(f.names.items())) for f in state.stack]
        key = (state.scenario, *state.variables.values(), frozenset(state.watched), *frames)
        if key not in states:
            states[key] = state
            pending.append(key)
        return key

    pending = []
    for scenario in pack.scenarios:
        state = Game(
            program_of(pack), scenario, opening=(), settings=Settings(False, True, True, Pauser())
        ).state
        begin_scenario(state)
        starts.append(run(state))
    for key in pending:
        state, moves[key] = states[key], []
        for answer in state.pending.answers if state.pending else [None]:
            after = state.clone()
            after.answer, after.pending = answer, None
            if state.pending and is_choosing_a_way(state):
                truth.taken.add((asking_paragraph(state), answer + 1))
            moves[key].append(run(after))
    for id_, paragraph in pack.paragraphs.items():
        if isinstance(paragraph.way, Branch | Roll):
            links = enumerate(links_of(paragraph.way), 1)
            truth.taken |= {(id_, n) for n, link in links if link.target in truth.entered}

    chance = {key for key, state in states.items() if is_left_to_chance(state)}
    winnable = leading_to({"over"}, moves)
    traps = set(moves) - winnable
    while ended := {
        key for key in traps if not (all if key in chance else any)(m in traps for m in moves[key])
    }:
        traps -= ended
    doomed = leading_to(traps, moves) - winnable
    truth.has_lock = bool(traps)
    truth.losing = {""} if doomed.intersection(starts) else set()
    for key in winnable & moves.keys():
        if doomed.intersection(moves[key]):
            truth.losing.add(asking_paragraph(states[key]))
    return truth


def asking_paragraph(state):
    keys = [frame.routine.key for frame in state.stack if frame.routine.key.startswith("journal.")]
    return keys[-1].removeprefix("journal.")


def is_choosing_a_way(state):
    paragraph, frame = state.program.paragraphs[asking_paragraph(state)], state.stack[-1]
    is_own = frame.routine.places[frame.next - 1] == paragraph.where
    return is_own and isinstance(paragraph.way[0], ops.Decide)


def is_left_to_chance(state):
    return state.pending and (state.pending.seat == 0 or "won" in state.pending.answers)


def leading_to(goals, moves):
    before = {}
    for key, afters in moves.items():
        for after in afters:
            before.setdefault(after, []).append(key)
    reached, pending = set(goals), list(goals)
    while pending:
        fresh = set(before.get(pending.pop(), ())) - reached
        reached |= fresh
        pending += fresh
    return reached
