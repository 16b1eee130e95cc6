"""Words and layouts are dear, and bots need none, so a program works them out on request."""

from collections.abc import Callable
from functools import partial
from typing import Any, Generic, TypeVar

Value = TypeVar("Value", covariant=True)


class Deferred(Generic[Value]):
    """Call it for its value. It is stored as that value alone."""

    __slots__ = ("_make", "_value")
    _value: Value

    def __init__(self, make: Callable[..., Value], *arguments: Any) -> None:
        self._make: Callable[[], Value] | None = partial(make, *arguments)

    def __call__(self) -> Value:
        if make := self._make:
            self._value, self._make = make(), None
        return self._value

    def __getstate__(self) -> tuple[None, dict[str, object]]:
        return None, {"_make": None, "_value": self()}


NO_WORDS = Deferred(str)
