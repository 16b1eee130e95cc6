"""Steps that handle cards: `move`, `shuffle`, `create`, `destroy` and `reveal`."""

from tablewright.engine import things
from tablewright.engine.chance import shuffled
from tablewright.engine.faults import Halt
from tablewright.engine.state import Evaluator, Frame, State
from tablewright.engine.steps.assembler import Assembler
from tablewright.language import step_tree as steps
from tablewright.program.tree import Expression, Operation
from tablewright.program.types import NOTHING, ListOf


def _empty(expression: Expression) -> Halt:
    message = f"'{expression.text}' is none here: the selection is empty."
    return Halt(message, "Test that there is something first.")


def _things(lay: Assembler, expression: Expression) -> Evaluator:
    """A list may be empty, but a single thing must be there."""
    listed, node = lay.evaluator(expression), expression.node
    is_single = isinstance(node, Operation) and node.operator == "only"
    return _required(listed, expression) if is_single else listed


def _required(value: Evaluator, expression: Expression) -> Evaluator:
    def required(state: State, names: dict[str, object]) -> object:
        if found := value(state, names):
            return found
        raise _empty(expression)

    return required


def _destination(lay: Assembler, to: Expression) -> Evaluator:
    return lay.evaluator(to) if to.type == NOTHING else _required(lay.evaluator(to), to)


def move(lay: Assembler, step: steps.Move) -> None:
    cards, to, to_bottom = _things(lay, step.things), _destination(lay, step.to), step.to_bottom

    def move_each(state: State, frame: Frame) -> None:
        destination = to(state, frame.names)
        for card in cards(state, frame.names):
            if card:
                things.move(state, card, destination, to_bottom)

    lay.add(move_each)


def shuffle(lay: Assembler, step: steps.Shuffle) -> None:
    zone = _destination(lay, step.zone)

    def shuffle_zone(state: State, frame: Frame) -> None:
        id_ = zone(state, frame.names)
        state.contents[id_] = shuffled(state, state.contents[id_])
        for card in state.contents[id_]:
            if "@shown" in state.rows[card]:
                state.rows[card] = {k: v for k, v in state.rows[card].items() if k != "@shown"}

    lay.add(shuffle_zone)


def create(lay: Assembler, step: steps.Create) -> None:
    original, several = lay.evaluator(step.original), isinstance(step.original.type, ListOf)
    original = original if several else _required(original, step.original)
    to = _destination(lay, step.to) if step.to else None

    def create_cards(state: State, frame: Frame) -> None:
        given = original(state, frame.names)
        originals = filter(None, given) if several else [given]
        made = tuple(things.create(state, state.rows[card]["@card"]) for card in originals)
        if to:
            destination = to(state, frame.names)
            for card in made:
                things.move(state, card, destination)
        if step.name:
            frame.names[step.name] = made if several else made[0]

    lay.add(create_cards)


def destroy(lay: Assembler, step: steps.Destroy) -> None:
    cards = _things(lay, step.things)

    def destroy_each(state: State, frame: Frame) -> None:
        for card in filter(None, cards(state, frame.names)):
            things.move(state, card, "")
            things.update(state, card, {"@gone": True})

    lay.add(destroy_each)


def reveal(lay: Assembler, step: steps.Reveal) -> None:
    cards, to = _things(lay, step.things), lay.evaluator(step.to) if step.to else None

    def reveal_each(state: State, frame: Frame) -> None:
        players = to(state, frame.names) if to else state.players
        for card in filter(None, cards(state, frame.names)):
            shown = {*state.rows[card].get("@shown", ()), *players}
            things.update(state, card, {"@shown": tuple(sorted(shown))})

    lay.add(reveal_each)
