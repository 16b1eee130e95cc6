"""Steps that choose among values: targets, `choose`, `order` and `share`.

Each is a run of single choices, so that people, bots and tests all meet one kind of question.
"""

from typing import Any

from tablewright.engine.faults import Halt
from tablewright.engine.functions import combine, span
from tablewright.engine.state import Evaluator, Frame, Names, Option, State
from tablewright.engine.steps.asking import Asking, Score
from tablewright.engine.steps.assembler import Assembler, Label
from tablewright.engine.steps.events import holding_triggers
from tablewright.engine.visibility import Reader
from tablewright.language.step_tree import Choose, Question, Share
from tablewright.program.tree import Expression, Picked
from tablewright.program.types import blank_value, item_type
from tablewright.source.spelling import label_of


def _score(lay: Assembler, each: Expression | None) -> Score | None:
    if each is None:
        return None
    make = lay.evaluator(each)
    return lambda state, names, candidate: make(state, names)(candidate)


def _choose_named(lay: Assembler, name: str) -> str:
    return lay.say("play_choose_named", what=lay.say.word(label_of(name).lower()))


def pick_target(lay: Assembler, target: Picked, without: Label) -> None:
    term, candidates = target.term, lay.program.compiler.evaluator(target.candidates)
    asking = Asking(lay, Question(term.by, False, term.ask, term.text), _choose_named(lay, term.id))
    asking.score = _score(lay, term.prefer)

    def ask(state: State, frame: Frame) -> None:
        answers = candidates(state, frame.names)
        if len(answers) > 1:
            asking.ask(state, frame, answers)
        elif answers:
            state.answer = answers[0]
        else:
            frame.names[target.name] = blank_value(target.type)
            frame.next = without.at

    lay.add(ask)
    lay.store(target.name, lambda state, _names: state.answer)


def choose(lay: Assembler, step: Choose) -> None:
    prompt = lay.say("play_next") if step.how == "order" else _choose_named(lay, step.name)
    asking = (Asking if step.how == "one" else ChoosingSeveral)(lay, step.question, prompt)
    asking.score = _score(lay, step.prefer)
    if isinstance(asking, ChoosingSeveral):
        _choose_several(lay, step, asking)
    else:
        _choose_one(lay, step, asking)


def _choose_one(lay: Assembler, step: Choose, asking: Asking) -> None:
    candidates, blank = lay.evaluator(step.candidates), blank_value(item_type(step.candidates.type))
    declining = (None,) if step.optional else ()

    def ask(state: State, frame: Frame) -> None:
        answers = candidates(state, frame.names) + declining
        if len(answers) > 1:
            asking.ask(state, frame, answers)
        elif answers:
            state.answer = answers[0]
        else:
            message = f"There is nothing to choose from: '{step.candidates.text}' is empty."
            raise Halt(message, "Test it with `any` first, or add `optional: true`.")

    lay.add(ask)
    lay.store(step.name, lambda state, _names: blank if state.answer is None else state.answer)


class ChoosingSeveral(Asking):
    """Asks for one more at a time. The frame has (left, fewest, most) under `plan`."""

    def __init__(self, lay: Assembler, question: Question, prompt: str) -> None:
        super().__init__(lay, question, prompt)
        self.declining = Option(lay.say("play_done"), "done")
        self.plan = lay.scratch()


def _choose_several(lay: Assembler, step: Choose, asking: ChoosingSeveral) -> None:
    candidates, name, plan, done = lay.evaluator(step.candidates), step.name, asking.plan, Label()
    at_least, at_most = (bound and lay.evaluator(bound) for bound in (step.at_least, step.at_most))
    is_order = step.how == "order"

    def begin(state: State, frame: Frame) -> None:
        names = frame.names
        left = candidates(state, names)
        fewest = at_least(state, names) if at_least else len(left) if is_order else 0
        most = at_most(state, names) if at_most else len(left)
        names[plan], names[name] = (left, min(fewest, most), most), ()

    def ask(state: State, frame: Frame) -> None:
        names = frame.names
        left, fewest, most = names[plan]
        needed = fewest - len(names[name])
        if len(names[name]) >= most or not left:
            frame.next = done.at
        elif len(left) <= (1 if is_order else needed):
            names[name] += left
            frame.next = done.at
        else:
            asking.ask(state, frame, left if needed > 0 else (*left, None))

    def take(state: State, frame: Frame) -> None:
        if state.answer is not None:
            names, taken = frame.names, (state.answer,)
            left, *bounds = names[plan]
            names[plan] = (combine(left, ("-", taken)), *bounds)
            names[name] += taken
            frame.next -= 2

    lay.add(begin)
    lay.add(ask)
    lay.add(take)
    lay.place(done)


class Sharing(Asking):
    """Asks how much goes to each receiver in turn. Under `plan`: (left, receivers, shares)."""

    def __init__(self, lay: Assembler, step: Share) -> None:
        super().__init__(lay, step.question, "")
        self.plan = lay.scratch()

    def prompt(self, state: State, frame: Frame, seat: int) -> str:
        left, receivers, shares = frame.names[self.plan]
        receiver = Reader(state, seat).name_of(receivers[len(shares)][0])
        question = self.say("play_share", left=left, receiver=receiver)
        return f"{super().prompt(state, frame, seat)} {question}".strip()


def share(lay: Assembler, step: Share) -> None:
    asking, decided = Sharing(lay, step), Label()
    plan = asking.plan

    def ask(state: State, frame: Frame) -> None:
        left, receivers, shares = frame.names[plan]
        if len(shares) == len(receivers):
            frame.next = decided.at
            return
        (_, least, most), *later = receivers[len(shares) :]
        low = max(min(least, left), left - sum(receiver[2] for receiver in later))
        high = max(low, min(most, left - sum(receiver[1] for receiver in later)))
        if low == high:
            state.answer = low
        else:
            asking.ask(state, frame, span(low, high)[::-1])

    def take(state: State, frame: Frame) -> None:
        left, receivers, shares = frame.names[plan]
        frame.names[plan] = (left - state.answer, receivers, (*shares, state.answer))
        frame.next -= 2

    def given(_state: State, names: Names) -> tuple[Any, ...]:
        _, receivers, shares = names.pop(plan)
        return tuple(
            (to[0], amount) for to, amount in zip(receivers, shares, strict=True) if amount
        )

    lay.store(plan, _first_plan(lay, step))
    lay.add(ask)
    lay.add(take)
    lay.place(decided)
    pair = lay.scratch() + ".pair"
    with holding_triggers(lay), lay.each(pair, given):
        lay.add(lambda _state, f: f.names.update(zip(("it", "share"), f.names[pair], strict=True)))
        lay.block(step.do)


def _first_plan(lay: Assembler, step: Share) -> Evaluator:
    amount, among = lay.evaluator(step.amount), lay.evaluator(step.among)
    at_least, at_most = _score(lay, step.at_least), _score(lay, step.at_most)

    def plan(state: State, names: Names) -> tuple[Any, ...]:
        total, receivers = max(amount(state, names), 0), []
        for receiver in among(state, names):
            most = max(at_most(state, names, receiver), 0) if at_most else total
            least = max(at_least(state, names, receiver), 0) if at_least else 0
            receivers.append((receiver, min(least, most), most))
        return min(total, sum(receiver[2] for receiver in receivers)), tuple(receivers), ()

    return plan
