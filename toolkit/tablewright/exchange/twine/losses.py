"""A change that is not translated costs a variable only from there until it is next set.

The variable stays state. For now a flag says while its value is unknown, and each condition that
reads it names that flag. `loss_flow` finds where the flag can be true, and there asks the reader.
"""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace
from functools import cache, partial
from types import UnionType
from typing import TypeGuard

from tablewright.exchange.twine.code import MERGED, StoryCode, owners_of, variable
from tablewright.exchange.twine.logic import by_parts, joined
from tablewright.exchange.twine.meddling import Meddled
from tablewright.exchange.twine.pieces import (
    Assignment,
    Jump,
    Kept,
    Passages,
    Piece,
    Shown,
    When,
    all_pieces,
    all_rewritten,
    code_of,
    flagged,
    is_loss,
    loss,
    rewritten,
    steps_in,
    walk,
)
from tablewright.exchange.twine.shapes import Shapes, is_literal
from tablewright.exchange.twine.story import Allowance
from tablewright.exchange.twine.temporaries import whole_page

#: What stands before a variable's name to make its flag.
UNKNOWN = "unknown "
#: The `value` of an `or` whose first part is a condition, and whose others are its flags.
GUARDED = "guarded"
_DEEPEST = 6


def is_unread(assign: Assignment) -> bool:
    """Whether its value has a part that no stage will make anything of."""
    # An object or an array that is written out is taken member by member.
    parts = () if is_literal(assign.value) else assign.value.walk()
    return any(part.form == "unknown" and part.value in (None, MERGED) for part in parts)


def with_loops_as_losses(passages: Passages) -> Passages:
    """What a loop that is not followed works out is unknown, both within it and after it."""

    def changed(piece: Piece) -> list[Piece]:
        if not isinstance(piece, When) or piece.test.form != "loop":
            return [piece]
        steps = steps_in(piece.then)
        # To be given a plain value many times is no different from once.
        names = {s.name: None for s in steps if s.value.form not in ("value", "unset")}
        before, after = ([loss(n, piece.where) for n in names if n[0] in "$_"] for _ in "ab")
        return [*before, piece, *after]

    return all_rewritten(passages, changed)


def with_losses(
    passages: Passages,
    is_lost: Callable[[Assignment], bool],
    meddled: Meddled,
    parts: set[str],
    adrift: Iterable[str],
    allowance: Allowance,
) -> Passages:
    """With flags in place of the losses, and of the assignments that `is_lost` picks.

    A variable for which that would gain nothing is added to `meddled`. So is one that is lost in a
    passage `adrift`, which may be run at any time.
    """
    pieces = all_pieces(passages)
    steps = [piece for piece in pieces if isinstance(piece, Assignment)]
    failing = {step for step in steps if is_loss(step) or is_lost(step)}
    stray = {s.name for id_ in adrift for s in steps_in(passages[id_]) if s in failing}
    given, tested = (
        Meddled(step.name for step in steps if step not in failing),
        read_by(pieces, When),
    )
    for name in {step.name for step in failing}:
        if (name in stray and name[0] != "_") or not (given.touches(name) and tested.touches(name)):
            meddled.add(name)
    failing = {step for step in failing if not meddled.covers(step.name)}
    shapes = Shapes(pieces) if failing else None
    # An object that is handed to an unknown value may be changed by way of that.
    lost = {
        step: [step.name, *(source for _, source in shapes.shared_by(step.name, step.value))]
        for step in failing
        if shapes
    }
    flags = _Flags(lost, [s for s in steps if tested.touches(s.name)], meddled, allowance)
    result = {}
    for id_, own in passages.items():
        page = whole_page(id_, passages, parts) if lost else [id_]
        inner = (step for part in page for step in steps_in(passages[part]))
        lingering = Meddled(step.name for step in inner if step in lost and _lingers(step))
        result[id_] = rewritten(own, partial(flags.changed, lingering=lingering))
    return _with_fresh_temporaries(result, parts) if lost else result


def _lingers(assign: Assignment) -> bool:
    """Whether it may happen at any time while its page is up."""
    return assign.value.form == "typed" or (is_loss(assign) and bool(assign.value.value))


def read_by(pieces: list[Piece], sort: type | UnionType) -> Meddled:
    """The variables that pieces of some sort read, with those that their values come from."""
    sources: dict[str, set[str]] = defaultdict(set)
    for step in (piece for piece in pieces if isinstance(piece, Assignment)):
        sources[_root(step.name)] |= step.value.variables()
    codes = (code for piece in pieces if isinstance(piece, sort) for code in code_of(piece))
    tested = Meddled(name for code in codes for name in code.variables())
    for name in (pending := list(tested)):
        pending += (fresh := sources.pop(_root(name), set()) - tested)
        tested |= fresh
    return tested


def _root(name: str) -> str:
    return name.partition(".")[0]


class _Flags:
    def __init__(
        self,
        lost: dict[Assignment, list[str]],
        steps: list[Assignment],
        meddled: Meddled,
        allowance: Allowance,
    ) -> None:
        self._lost, self._allowance = lost, allowance
        #: The flags that an earlier round has cleared already, wherever their variables are set.
        self._earlier = {step.name for step in steps if is_flag_step(step)}
        #: By variable, the parts of it that can be lost.
        self._losable: dict[str, dict[str, None]] = defaultdict(dict)
        readers: dict[str, list[Assignment]] = defaultdict(list)
        for step in steps:
            for root in {*map(_root, step.value.variables())}:
                readers[root] += [step] * (step not in lost and not meddled.covers(step.name))
        for name in (pending := sorted({name for names in lost.values() for name in names})):
            if name not in self._losable[_root(name)]:
                self._losable[_root(name)][name] = None
                allowance.spend(len(readers[_root(name)]) // 10)
                pending += (to for step in readers[_root(name)] for to in _spread(name, step))
        self._of = cache(self._flags_of)

    def _flags_of(self, name: str, is_whole: bool) -> list[StoryCode]:
        """`is_whole` says that what is within it is read too."""
        names = self._losable.get(_root(name), ())
        return [
            variable(flag_of(its))
            for its in names
            if _is_within(name, its) or (is_whole and _is_within(its, name))
        ]

    def _read_by(self, code: StoryCode) -> list[StoryCode]:
        is_whole = code.form not in ("variable", "defined")
        names = sorted(code.variables())
        return list(dict.fromkeys(flag for name in names for flag in self._of(name, is_whole)))

    def changed(self, piece: Piece, lingering: Meddled) -> list[Piece]:
        match piece:
            case When(StoryCode("loop"), _, body):
                deeds = (p for p in walk(body) if not is_flag_step(p))
                return [piece] if any(isinstance(p, Assignment | Jump) for p in deeds) else body
            case When(test) if test.form != "lost":
                return [replace(piece, test=by_parts(test, self._guarded))]
            case Shown(code, where) if flags := self._read_by(code):
                return [
                    When(
                        StoryCode("lost", None, tuple(flags)),
                        where,
                        [Kept(code.words, where, "shown")],
                        [piece],
                    )
                ]
            case Assignment(_, _, words, where) if piece in self._lost:
                kept = [] if is_loss(piece) else [Kept(words, where)]
                return [*kept, *(flagged(flag_of(n), True, where) for n in self._lost[piece])]
            case Assignment():
                return [] if is_loss(piece) else [*self._passed_on(piece, lingering), piece]
        return [piece]

    def _guarded(self, code: StoryCode) -> StoryCode:
        flags = self._read_by(code)
        return StoryCode("or", GUARDED, (code, *flags), code.words) if flags else code

    def _passed_on(self, step: Assignment, lingering: Meddled) -> Iterator[Piece]:
        """What is set is known if all that it was worked out from is."""
        read = {n: None for v in step.value.variables() for n in self._losable.get(_root(v), ())}
        for name in self._losable.get(_root(step.name), ()):
            if not _is_within(name, step.name):
                continue
            self._allowance.spend(1 + len(read) // 10)
            sources = {source for source in read if name in _spread(source, step)}
            if flag_of(name) in self._earlier or lingering.covers(name):
                sources.add(name)
            if sources != {name}:
                flags = joined("or", (variable(flag_of(source)) for source in sorted(sources)))
                yield Assignment(flag_of(name), flags, "", step.where)


def flag_of(name: str) -> str:
    return UNKNOWN + name.replace(".", " ")


def is_flag_step(piece: Piece) -> TypeGuard[Assignment]:
    return isinstance(piece, Assignment) and piece.name.startswith(UNKNOWN)


def _is_within(name: str, outer: str) -> bool:
    return name == outer or outer in owners_of(name)


def _spread(lost: str, step: Assignment) -> list[str]:
    """What a step makes unknown, if something that it may read is."""
    value = step.value.parts[0] if step.value.form == "copy" else step.value
    if value.form == "variable" and value.value in owners_of(lost) and lost.count(".") < _DEEPEST:
        return [step.name + lost.removeprefix(value.value)]
    is_read = any(_is_within(n, lost) or _is_within(lost, n) for n in value.variables())
    return [step.name] * is_read


def _with_fresh_temporaries(passages: Passages, parts: set[str]) -> Passages:
    result = dict(passages)
    for id_ in passages.keys() - parts:
        inner = [p for part in whole_page(id_, passages, parts) for p in walk(passages[part])]
        places = {
            name: piece.where
            for piece in reversed(inner)
            if isinstance(piece, When | Assignment)
            for name in sorted(code_of(piece)[0].variables())
            if name.startswith(f"{UNKNOWN}_")
        }
        result[id_] = [*(flagged(n, False, at) for n, at in places.items()), *passages[id_]]
    return result
