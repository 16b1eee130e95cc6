"""Steps that choose what to do: `choices`, `may` and `offer`."""

from collections.abc import Callable, Sequence
from typing import Any

from tablewright.engine.abilities import Move
from tablewright.engine.state import Evaluator, Frame, Names, Option, State
from tablewright.engine.steps.asking import Asking, visible
from tablewright.engine.steps.assembler import Assembler, Label
from tablewright.engine.steps.costs import affordable, all_of
from tablewright.engine.steps.events import push, settle
from tablewright.engine.visibility import Reader
from tablewright.language.step_tree import Cost, Decide, Offer
from tablewright.pack.faces import wording_of
from tablewright.program.tree import Expression
from tablewright.source.spelling import label_of


def open_options(
    lay: Assembler, options: Sequence[tuple[Expression | None, Cost]]
) -> Callable[[State, Names], tuple[int, ...]]:
    """The indexes of those whose condition holds and whose cost can be paid."""
    tests = [
        all_of([lay.evaluator(condition) if condition else None, affordable(lay.program, cost)])
        for condition, cost in options
    ]
    return lambda state, names: tuple(
        [index for index, test in enumerate(tests) if test is None or test(state, names)]
    )


def jump_by_answer(lay: Assembler, labels: dict[Any, Label]) -> None:
    def jump(state: State, frame: Frame) -> None:
        frame.next = labels[state.answer].at

    lay.add(jump)


class _Deciding(Asking):
    def __init__(self, lay: Assembler, step: Decide) -> None:
        super().__init__(
            lay, step.question, lay.say("play_will_you" if step.optional else "play_choose_one")
        )
        self._step = step
        self.declining = Option(lay.say("play_no"), "no")
        scores = [option.prefer and lay.evaluator(option.prefer) for option in step.options]
        self.score = lambda state, names, n: score(state, names) if (score := scores[n]) else 0

    def option(self, state: State, frame: Frame, seat: int, answer: int) -> Option:
        option, words = self._step.options[answer], wording_of(state.program.pack)
        if option.text:
            label = Reader(state, seat).render(option.text, frame.names)
        elif self._step.optional and self.question.ask:
            label = self.say("play_yes")
        else:
            cost = words.cost(option.cost) if option.cost else ""
            label = ": ".join(filter(None, (cost, words.steps(option.do))))
        return Option(label, "yes" if self._step.optional else option.id)


def _first_targets(lay: Assembler, step: Decide) -> Evaluator | None:
    """The candidates without which a `may` would come to nothing, whatever the answer."""
    if not step.optional or step.otherwise:
        return None
    (option,) = step.options
    if option.cost or len(option.do) != 1 or not option.do[0].picks:
        return None
    return lay.program.compiler.evaluator(option.do[0].picks[0].candidates)


def decide(lay: Assembler, step: Decide) -> None:
    asking, done = _Deciding(lay, step), Label()
    are_open = open_options(lay, [(option.condition, option.cost) for option in step.options])
    labels: dict[int | None, Label] = {n: Label() for n in (*range(len(step.options)), None)}

    targets = _first_targets(lay, step)

    def ask(state: State, frame: Frame) -> None:
        answers = are_open(state, frame.names)
        if answers and (targets is None or targets(state, frame.names)):
            asking.ask(state, frame, (*answers, None) if step.optional else answers)
        else:
            state.answer = None

    lay.add(ask)
    jump_by_answer(lay, labels)
    for index, option in enumerate(step.options):
        lay.place(labels[index])
        lay.block((*option.cost, *option.do))
        lay.jump(done)
    lay.place(labels[None])
    lay.block(step.otherwise)
    lay.place(done)


class _Offering(Asking):
    def __init__(self, lay: Assembler, step: Offer) -> None:
        super().__init__(lay, step.question, lay.say("play_what"))
        self.declining = Option(step.pass_label or "", "pass")
        self.score = self._preference

    def _preference(self, state: State, names: Names, move: Move) -> int:
        code = state.program.actions[move[0]]
        own = code.names_for(self.player(state, names), move)
        prefer = code.action.prefer
        return state.program.evaluate(state, prefer, own) if prefer else 0

    def option(self, state: State, frame: Frame, seat: int, answer: Move) -> Option:
        key, card, targets = answer
        code, reader = state.program.actions[key], Reader(state, seat)
        action = code.action
        if action.text:
            label = reader.render(action.text, code.names_for(f"@{seat}", answer))
        else:
            words = wording_of(state.program.pack)
            label = (
                f"{reader.name_of(card)}: {words.ability(action)}"
                if card
                else label_of(self.say.word(action.id or ""))
            )
            label += f" ({reader.name_of(targets)})" if targets else ""
        id_ = action.id or (action.moment.id if action.moment else action.menu)
        return Option(label, id_, visible(state, seat, (card, *targets) if card else targets))


def offer(lay: Assembler, step: Offer) -> None:
    asking, channels = _Offering(lay, step), [f"menu:{menu}" for menu in step.menus]
    actions, declining = lay.program.actions, () if step.pass_label is None else (None,)
    done = Label()

    def ask(state: State, frame: Frame) -> None:
        player, rows = asking.player(state, frame.names), state.rows
        moves: list[Move] = []
        for channel in channels:
            for key, card in state.live.get(channel, ()):
                if not card or (rows[card].get("@owner") or player) == player:
                    actions[key].add_moves(state, player, card, moves)
        if moves:
            asking.ask(state, frame, (*moves, *declining))
        else:
            state.answer = None

    def take(state: State, frame: Frame) -> None:
        move = state.answer
        if step.result_name and (move is not None or not step.again):
            frame.names[step.result_name] = move is not None
        if move is None:
            frame.next = done.at
            return
        code, player = actions[move[0]], asking.player(state, frame.names)
        if code.action.limit is not None:
            state.uses += ((move[0], move[1] or player),)
        names = code.names_for(player, move)
        if observer := state.settings.observer:
            observer.acted(state, names)
        push(state, move[0], names, frame.holding)

    if step.again and step.result_name:
        lay.store(step.result_name, lambda _state, _names: False)
    lay.add(settle)
    top = lay.place()
    lay.add(ask)
    lay.add(take)
    lay.add(settle)
    if step.again:
        lay.jump_unless(lay.evaluator(step.again), done)
        lay.jump(top)
    lay.place(done)
