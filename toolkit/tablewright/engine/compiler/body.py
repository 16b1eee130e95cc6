"""The lines of one routine's function, and the positions at which it can be taken up again.

A routine is compiled in up to two ways, from the same operations:

- Framed. Its names are in its frame. It runs from any position `pc`, because each statement is
  guarded by a test of `pc`, and returns True to wait.
- Direct, for an effect. It is a plain call with its names in variables. Only if it must wait does
  it park: make the frame that it would have had, which then goes on in the framed way.

Saves hold positions, and the scratch names that are made from them. So how many positions an
operation takes is part of the save format.
"""

from collections.abc import Iterator
from contextlib import contextmanager

from tablewright.engine.compiler.expressions import Writer
from tablewright.engine.compiler.unit import Line, Unit, dict_of
from tablewright.engine.state import Site
from tablewright.program.ops import Op
from tablewright.program.tree import Expression
from tablewright.source.findings import Location
from tablewright.source.limits import STEPS_BETWEEN_CHOICES

# Python allows only so much nesting, so deeper blocks become functions of their own.
_DEEPEST = 16


class Body:
    def __init__(self, unit: Unit, key: str, where: Location, *, is_direct: bool) -> None:
        self.unit, self.key, self.is_direct = unit, key, is_direct
        #: The step that is being written. None leaves a fault to the routine's caller.
        self.where: Location | None = where
        self.writer = Writer(unit)
        self.lines: list[Line] = []
        self.places: list[Location] = []
        self.starts: dict[Op, int] = {}
        self.sites: list[Site] = []
        #: Whether what is being written must test `pc`.
        self.is_guarded = not is_direct
        self._depth = 0
        self._variables: dict[str, str] = {}

    @property
    def holding(self) -> str:
        return "holding" if self.is_direct else "frame.holding"

    @property
    def here(self) -> int:
        return len(self.places)

    def value(self, expression: Expression) -> str:
        return self.writer.write(expression.node)

    def player(self, by: Expression | None) -> str:
        return self.value(by) if by else self.writer.name("you")

    def target(self, name: str) -> str:
        """Where a name is kept. From here on it is among the routine's names."""
        if self.is_direct:
            if name not in self._variables:
                self._variables[name] = self.writer.variable()
            self.writer.names[name] = self._variables[name]
        return self.writer.name(name)

    def taken(self, name: str) -> str:
        """A scratch name's value, for the last time."""
        return self.writer.names.pop(name) if self.is_direct else f"names.pop({name!r})"

    def names(self) -> str:
        return dict_of(self.writer.names) if self.is_direct else "names"

    def wait(self, position: int, names: str = "") -> str:
        """The statement that stops here, to go on from that position."""
        if not self.is_direct:
            return f"frame.next = {position}; return True"
        return f"return park(state, {self.key!r}, {names or self.names()}, holding, {position})"

    def wait_for(self, op: Op, position: int, *starts: str) -> str:
        """The same, where the operation has started a routine of one of these sorts."""
        self.sites += (Site(op, sort, position) for sort in starts)
        return self.wait(position)

    def add(self, *texts: str) -> None:
        origin = self.where and (self.key, self.where)
        self.lines += (Line(self._depth, text, origin) for text in texts)

    def keep(self, source: str) -> str:
        """A variable that holds this value."""
        variable = self.writer.variable()
        self.add(f"{variable} = {source}")
        return variable

    def charge(self, steps: int) -> None:
        limit = f"if state.steps > {STEPS_BETWEEN_CHOICES}: raise endless()"
        self.add(f"state.steps += {steps}", limit)

    def position(self, count: int = 1) -> int:
        assert self.where is not None
        self.places += [self.where] * count
        return len(self.places) - count

    def rewrite(self, line: int, text: str) -> None:
        self.lines[line] = self.lines[line]._replace(text=text)

    @contextmanager
    def under(self, header: str) -> Iterator[int]:
        """Indents what is written within. Gives the header's line, which may be rewritten."""
        self.add(header)
        self._depth, count = self._depth + 1, len(self.lines)
        yield count - 1
        if len(self.lines) == count:
            self.add("pass")
        self._depth -= 1

    @contextmanager
    def only_if(self, test: str) -> Iterator[None]:
        with self.under(f"if {test}:") as header:
            yield
        if [line.text for line in self.lines[header + 1 : header + 3]] == ["pass"]:
            del self.lines[header:]

    @contextmanager
    def guarded(self, position: int) -> Iterator[None]:
        """What is written within runs unless play is past this position, and tests no other."""
        if not self.is_guarded:
            yield
            return
        self.is_guarded = False
        with self.only_if(f"pc <= {position}"):
            yield
        self.is_guarded = True

    @contextmanager
    def stage(self) -> Iterator[int]:
        """One position."""
        with self.guarded(position := self.position()):
            yield position

    @contextmanager
    def span(self) -> Iterator[None]:
        """Several positions, which are all passed over once play is past the last."""
        if not self.is_guarded:
            yield
            return
        with self.under("") as header:
            yield
        self.rewrite(header, f"if pc < {self.here}:")

    def unless_resumed(self, position: int, fresh: str, resumed: str) -> str:
        """A value that is worked out at a position, or else recovered if play is past that."""
        return f"({fresh} if pc <= {position} else {resumed})" if self.is_guarded else fresh

    def go_round(self) -> None:
        """At the end of a loop's body: from now on, nothing is passed over."""
        if self.is_guarded:
            self.add("pc = 0")

    @contextmanager
    def scope(self) -> Iterator[None]:
        """The names that are given within last only to its end."""
        names = dict(self.writer.names)
        if self._depth < _DEEPEST or self.is_direct:
            yield
        else:
            outer, self.lines, depth, self._depth = self.lines, [], self._depth, 0
            yield
            function = self.unit.define(["frame", "names", "pc"], self.lines)
            self.lines, self._depth = outer, depth
            self.add(f"if {function}(state, frame, names, pc): return True")
        self.writer.names = names

    @contextmanager
    def left_to_frame(self) -> Iterator[None]:
        """A direct effect parks here, and only counts the positions of what is written within."""
        self.add(self.wait(self.here))
        lines, self.lines, writer, self.writer = self.lines, [], self.writer, Writer(self.unit)
        self.is_direct = False
        yield
        self.lines, self.writer, self.is_direct = lines, writer, True
