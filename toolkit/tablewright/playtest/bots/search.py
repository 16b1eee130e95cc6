"""Monte Carlo tree search over what one seat knows.

Each descent is made in a guess at the game, so the options below the root come and go. As in
information-set MCTS, a node counts how often it was on offer as well as how often it was taken.
At the root, every option meets the same guesses and the worse half is dropped in turn. On a small
budget that tells them apart far better than UCB does, since guesses differ more than options do.
"""

import math
from random import Random

from tablewright.engine.state import State
from tablewright.playtest.bots.guessing import Guess
from tablewright.playtest.bots.looking import (
    finish_action,
    play_at_random,
    standing,
    take,
    worth_trying,
)
from tablewright.playtest.bots.rounds import choose_for_round, is_bid
from tablewright.program.measures import SCORE

_DESCENTS_AN_OPTION, _FEWEST_DESCENTS, _MOST_DESCENTS = 6, 16, 96
# With a score to judge by, a short look beyond the tree is enough.
_SHORT_LOOK, _LONG_LOOK = 2, 150
_GUESSES_IN_A_ROUND = 6
_CURIOSITY, _WORTH_OF_A_WIN = 0.35, 2


class _Node:
    __slots__ = ("children", "offered", "outcomes", "scores", "taken")

    def __init__(self) -> None:
        self.children: dict[object, _Node] = {}
        self.offered = self.taken = 0
        #: For the seat that chose it: the sum of the scores met, and wins less losses.
        self.scores = self.outcomes = 0


class _Tree:
    def __init__(self) -> None:
        #: By seat, the least and most score met, which put scores on a scale from 0 to 1.
        self._spans: dict[int, tuple[int, int]] = {}

    def descend(self, state: State, option: int, node: _Node, luck: Random) -> None:
        assert state.pending is not None
        path = [(node, state.pending.seat)]
        take(state, option)
        while state.pending is not None and node.taken:
            seat, answers, _ = state.pending
            options = worth_trying(state)
            keys = [(seat, repr(answers[n])) for n in options]
            children = [node.children.get(k) or node.children.setdefault(k, _Node()) for k in keys]
            index = self._select(children, seat, luck)
            node = children[index]
            path.append((node, seat))
            take(state, options[index])
        has_score = SCORE in state.program.measures
        play_at_random(state, luck, _SHORT_LOOK if has_score else _LONG_LOOK)
        finish_action(state, luck)
        standings = {seat: standing(state, seat) for seat in {seat for _, seat in path}}
        for node, seat in path:
            self._record(node, seat, *standings[seat])

    def _select(self, children: list[_Node], seat: int, luck: Random) -> int:
        for child in children:
            child.offered += 1
        if untried := [index for index, child in enumerate(children) if not child.taken]:
            return luck.choice(untried)

        def promise(index: int) -> float:
            child = children[index]
            doubt = math.sqrt(math.log(child.offered) / child.taken)
            return self.worth(child, seat) + _CURIOSITY * doubt

        return max(range(len(children)), key=promise)

    def _record(self, node: _Node, seat: int, outcome: int, score: int) -> None:
        node.taken += 1
        node.outcomes += outcome
        node.scores += score
        low, high = self._spans.get(seat, (score, score))
        self._spans[seat] = min(low, score), max(high, score)

    def worth(self, node: _Node, seat: int) -> float:
        """Its average. A win is worth more than the gap between the worst score and the best."""
        low, high = self._spans[seat]
        return (node.scores / (high - low or 1) + _WORTH_OF_A_WIN * node.outcomes) / node.taken


def choose_by_search(guess: Guess, luck: int) -> int:
    random, state = Random(luck), guess(luck)
    assert state.pending is not None
    has_score = SCORE in state.program.measures
    if guess.is_sealed or (has_score and is_bid(state)):
        # In a tree, later seats would answer a choice that they cannot see, or bid at random.
        return choose_for_round(guess, luck, _GUESSES_IN_A_ROUND, 0 if has_score else _LONG_LOOK)
    tree, seat, options = _Tree(), state.pending.seat, worth_trying(state)
    left = {n: _Node() for n in random.sample(options, min(len(options), _MOST_DESCENTS // 2))}
    descents = min(max(_DESCENTS_AN_OPTION * len(left), _FEWEST_DESCENTS), _MOST_DESCENTS)
    halvings = (len(left) - 1).bit_length()
    while len(left) > 1:
        for _ in range(max(descents // (halvings * len(left)), 1)):
            seed = random.getrandbits(64)
            state = guess(seed)
            for option, node in left.items():
                tree.descend(state.clone(), option, node, Random(seed))
        ranked = sorted(left.items(), key=lambda entry: -tree.worth(entry[1], seat))
        left = dict(ranked[: (len(left) + 1) // 2])
    return next(iter(left))
