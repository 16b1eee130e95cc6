"""The game that one test plays, and what a script can ask of it."""

from collections.abc import Iterable
from typing import Any, NamedTuple

from tablewright.engine import machine
from tablewright.engine.game import Game, Option
from tablewright.engine.stack import begin_scenario
from tablewright.language.step_tree import Block
from tablewright.lowering import lower_steps, program_of
from tablewright.pack.model import Pack
from tablewright.pack.rule_tests.model import RuleTest
from tablewright.playtest.rule_tests.describing import describe_options, situation
from tablewright.playtest.rule_tests.outcome import MismatchError
from tablewright.program.tree import Expression, Named, Operation


class Wanted(NamedTuple):
    """A thing or value that a line names."""

    value: Any
    #: If any copy will do, the card's id.
    card: str | None = None


class RuleTestRun:
    def __init__(self, pack: Pack, test: RuleTest) -> None:
        self.game = Game(
            program_of(pack), test.scenario, test.players, test.seed, opening=(), dice=test.dice
        )
        self._pack, self._test, self._has_started = pack, test, False

    def begin(self) -> None:
        self.run(self._test.given)
        self._start_when_idle()

    def run(self, steps: Block) -> None:
        self.game.run(lower_steps(self._pack, steps))

    def choose(self, index: int) -> None:
        self.game.choose(index)
        self._start_when_idle()

    def _start_when_idle(self) -> None:
        """The steps of `given` may ask questions of their own, which come first."""
        game = self.game
        if self._has_started or game.pending or game.result:
            return
        self._has_started = True
        if self._test.start is None:
            begin_scenario(game.state)
            machine.run(game.state)
        else:
            self.run(self._test.start)

    def value_of(self, expression: Expression) -> Any:
        try:
            return self.game.evaluate(expression)
        except KeyError as missing:
            if self._has_started:
                raise
            actual = f"`given` has not got as far as naming {missing}"
            raise MismatchError(f"a value for {expression.text}", actual) from None

    def remember(self, name: str, expression: Expression) -> None:
        self.game.name(name, self.value_of(expression))

    def seats(self, expression: Expression) -> list[int]:
        """The seats that a number, a player or a list of them stands for."""
        value, players = self.value_of(expression), self.game.state.players
        seats = []
        for item in value if isinstance(value, tuple) else () if value == "" else (value,):
            if item not in (*players, *range(1, len(players) + 1)):
                raise MismatchError(f"a player for {expression.text}", f"there is no seat {item}")
            seats.append(players.index(item) + 1 if item in players else item)
        return seats

    def wanted(self, expressions: Iterable[Expression]) -> list[Wanted]:
        found = []
        for expression in expressions:
            node, value = expression.node, self.value_of(expression)
            if isinstance(node, Operation) and node.operator == "only":
                node = node.operands[0]
            card = node.id if isinstance(node, Named) and node.sort == "card" else None
            # A refusal that names nothing would pass whatever was on offer.
            if value == "" and expression.text != "none":
                raise MismatchError(f"something for {expression.text}", "it is none")
            found += [Wanted(v, card) for v in (value if isinstance(value, tuple) else (value,))]
        return found

    def matches(self, wanted: Wanted, value: Any) -> bool:
        return self.card_of(value) == wanted.card if wanted.card else bool(value == wanted.value)

    def card_of(self, value: Any) -> str | None:
        return self.game.state.rows.get(value, {}).get("@card") if isinstance(value, str) else None

    def options(self) -> list[Option]:
        """What is on offer. A test can name even the cards that the seat must pick unseen."""
        pending = self.game.state.pending
        pairs = zip(self.game.options(), pending.answers if pending else (), strict=True)
        return [
            option._replace(values=_things_in(answer)) if "" in option.values else option
            for option, answer in pairs
        ]

    def mismatch(self, expected: str, *remarks: str) -> MismatchError:
        """An error that shows who is being asked what, and all that is on offer."""
        offered = describe_options(self.options())
        return MismatchError(expected, *remarks, situation(self.game), *offered)


def _things_in(answer: Any) -> tuple[Any, ...]:
    if not isinstance(answer, tuple):
        return (answer,)
    _, card, targets = answer
    return (card, *targets) if card else tuple(targets)
