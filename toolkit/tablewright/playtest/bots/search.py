"""Monte Carlo tree search over what one seat knows.

Each descent is made in a guess at the game, so the options below the root come and go. As in
information-set MCTS, a node counts how often it was on offer as well as how often it was taken.
"""

import math
from random import Random

from tablewright.engine.state import State
from tablewright.pack.measures import SCORE
from tablewright.playtest.bots.looking import (
    LOST,
    WON,
    Guess,
    play_at_random,
    standings,
    take,
    worth_trying,
)

_DESCENTS_AN_OPTION, _FEWEST_DESCENTS, _MOST_DESCENTS = 8, 32, 128
# A guess costs more than a descent, so it serves for several.
_DESCENTS_A_GUESS = 8
# With a score to judge by, a short look beyond the tree is enough.
_SHORT_LOOK, _LONG_LOOK = 2, 150
_CURIOSITY = 0.35


class _Node:
    __slots__ = ("children", "endings", "judged", "offered", "scores", "taken")

    def __init__(self) -> None:
        self.children: dict[object, _Node] = {}
        self.offered = self.taken = self.judged = 0
        #: For the seat that chose it: the sum of the scores met, and wins less losses.
        self.scores, self.endings = 0.0, 0


class _Tree:
    def __init__(self, luck: Random) -> None:
        self.root, self._luck = _Node(), luck
        #: By seat, the least and most score met, which put scores on a scale from 0 to 1.
        self._spans: dict[int, tuple[float, float]] = {}

    def descend(self, state: State) -> None:
        node, path = self.root, []
        while state.pending is not None and (node.taken or node is self.root):
            seat, answers, _ = state.pending
            options = worth_trying(state)
            keys = options if node is self.root else [(seat, repr(answers[n])) for n in options]
            children = [node.children.get(k) or node.children.setdefault(k, _Node()) for k in keys]
            index = self._select(children, seat)
            node = children[index]
            path.append((node, seat))
            take(state, options[index])
        has_score = SCORE in state.program.pack.measures
        play_at_random(state, self._luck, _SHORT_LOOK if has_score else _LONG_LOOK)
        scores = standings(state)
        for node, seat in path:
            self._record(node, seat, scores[seat - 1])

    def _select(self, children: list[_Node], seat: int) -> int:
        for child in children:
            child.offered += 1
        if untried := [index for index, child in enumerate(children) if not child.taken]:
            return self._luck.choice(untried)

        def promise(index: int) -> float:
            child = children[index]
            doubt = math.sqrt(math.log(child.offered) / child.taken)
            return self.worth(child, seat) + _CURIOSITY * doubt

        return max(range(len(children)), key=promise)

    def _record(self, node: _Node, seat: int, score: float) -> None:
        node.taken += 1
        if score in (WON, LOST):
            node.endings += 1 if score == WON else -1
            return
        node.judged += 1
        node.scores += score
        low, high = self._spans.get(seat, (score, score))
        self._spans[seat] = min(low, score), max(high, score)

    def worth(self, node: _Node, seat: int) -> float:
        """Its average, from -0.5 for the worst score to 0.5 for the best. A win counts 1."""
        low, high = self._spans.get(seat, (0, 0))
        scaled = (node.scores - node.judged * (low + high) / 2) / (high - low or 1)
        return (scaled + node.endings) / node.taken


def choose_by_search(guess: Guess, luck: int) -> int:
    random, state = Random(luck), guess(luck)
    assert state.pending is not None
    tree, seat, options = _Tree(random), state.pending.seat, worth_trying(state)
    if len(options) == 1:
        return options[0]
    descents = min(max(_DESCENTS_AN_OPTION * len(options), _FEWEST_DESCENTS), _MOST_DESCENTS)
    for done in range(1, descents + 1):
        trial = state.clone()
        trial.random = random.getrandbits(64)
        tree.descend(trial)
        if done % _DESCENTS_A_GUESS == 0 and done < descents:
            state = guess(random.getrandbits(64))
    tried = {n: node for n in options if (node := tree.root.children[n]).taken}
    return max(tried, key=lambda n: (tried[n].taken, tree.worth(tried[n], seat)))
