"""Choosing several, putting in order and sharing out.

Each is a run of single choices, so that people, bots and tests all meet one kind of question.
How far it has got is kept among the frame's names, under `plan`.
"""

from collections.abc import Callable
from typing import Any

from tablewright.engine.asking import Asking, Choosing
from tablewright.engine.functions import span
from tablewright.engine.state import Names, State
from tablewright.engine.visibility import Reader
from tablewright.program import ops

Answers = tuple[Any, ...]
Limit = Callable[[Any], int] | None


class ChoosingSeveral(Choosing):
    """Its plan is what is left, and the fewest and the most to choose."""

    declining = "play_done", "done"

    def __init__(self, op: ops.Choose, plan: str) -> None:
        super().__init__(op)
        self.plan, self._name, self._is_order = plan, op.name, op.how == "order"
        self._is_open = op.at_most is None

    def begin(self, names: Names, left: Answers, fewest: int | None, most: int | None) -> None:
        most = len(left) if most is None else most
        if fewest is None:
            fewest = len(left) if self._is_order else 0
        names[self.plan], names[self._name] = (left, min(fewest, most), most), ()

    def open_answers(self, names: Names) -> Answers:
        """Empty once it is over. What must all be chosen is chosen unasked."""
        left: Answers
        (left, fewest, most), chosen = names[self.plan], len(names[self._name])
        if chosen >= most or not left:
            return ()
        if len(left) <= (1 if self._is_order else fewest - chosen):
            names[self._name] += left
            return ()
        return left if chosen < fewest else (*left, None)

    def has_run_out(self, names: Names) -> bool:
        """Whether it is over only because no candidate is left."""
        left, _, most = names[self.plan]
        return not left and not self._is_order and (self._is_open or len(names[self._name]) < most)

    def chosen(self, names: Names) -> Answers:
        return tuple(names[self._name])

    def take(self, names: Names, answer: Any) -> bool:
        """Whether to go on."""
        if answer is None:
            return False
        left, fewest, most = names[self.plan]
        index = left.index(answer)
        names[self.plan] = left[:index] + left[index + 1 :], fewest, most
        names[self._name] += (answer,)
        return True


class Sharing(Asking):
    """Its plan is what is left, each receiver with its least and most, and the shares so far."""

    def __init__(self, op: ops.Share, plan: str) -> None:
        super().__init__(op.question)
        self.plan = plan

    def begin(self, names: Names, amount: int, among: Answers, low: Limit, high: Limit) -> None:
        total, receivers = max(amount, 0), []
        for receiver in among:
            most = max(high(receiver), 0) if high else total
            least = max(low(receiver), 0) if low else 0
            receivers.append((receiver, min(least, most), most))
        names[self.plan] = min(total, sum([one[2] for one in receivers])), tuple(receivers), ()

    def open_answers(self, names: Names) -> Answers:
        """Empty once it is over. A share that can be only one amount is given unasked."""
        while True:
            left, receivers, shares = names[self.plan]
            if len(shares) == len(receivers):
                return ()
            (_, least, most), *later = receivers[len(shares) :]
            spare = over = left
            for _, their_least, their_most in later:
                spare, over = spare - their_least, over - their_most
            low, high = max(min(least, left), over), min(most, spare)
            if low < high:
                return span(low, high)[::-1]
            self.take(names, low)

    def take(self, names: Names, answer: int) -> bool:
        left, receivers, shares = names[self.plan]
        names[self.plan] = (left - answer, receivers, (*shares, answer))
        return True

    def given(self, names: Names) -> Answers:
        """Each receiver that got any, with its share."""
        _, receivers, shares = names.pop(self.plan)
        return tuple([(to[0], got) for to, got in zip(receivers, shares, strict=True) if got])

    def prompt(self, state: State, names: Names, seat: int) -> str:
        left, receivers, shares = names[self.plan]
        receiver = Reader(state, seat).name_of(receivers[len(shares)][0])
        question = state.program.phrase("play_share", left=left, receiver=receiver)
        return f"{super().prompt(state, names, seat)} {question}".strip()
