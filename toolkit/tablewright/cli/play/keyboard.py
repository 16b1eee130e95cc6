"""What is typed, or piped in."""

import io
import re
import sys
from collections import deque
from collections.abc import Sequence
from contextlib import suppress
from importlib import import_module

from tablewright.cli.terminal import visible

_NUMBERS = re.compile(r"\d{1,9}\.?([ ,\t]+\d{1,9}\.?)*,?")
_LONGEST_LINE = 1_000_000


class Keyboard:
    def __init__(self) -> None:
        self.is_person = bool(sys.stdin) and sys.stdin.isatty()
        self._waiting: deque[str] = deque()
        if isinstance(sys.stdin, io.TextIOWrapper):
            with suppress(io.UnsupportedOperation):
                sys.stdin.reconfigure(errors="replace")
        if self.is_person:
            with suppress(ImportError):
                import_module("readline")  # Gives `input` its editing keys.

    def ask(self, prompt: str) -> str | None:
        """A person's answer, or None at the end of input."""
        try:
            return input(prompt).strip()
        except EOFError:
            sys.stdout.write("\n")
            return None

    def next_entry(self) -> str | None:
        """One choice or command, or None at the end of input. A line may hold several numbers."""
        if not self._waiting:
            line = self.ask("> ") if self.is_person else self._piped_line()
            if line is None:
                return None
            self._waiting.extend(re.findall(r"\d+", line) if _NUMBERS.fullmatch(line) else [line])
            if self.is_person:
                return self._waiting.popleft()
        sys.stdout.write(f"> {visible(self._waiting[0][:80])}\n")
        return self._waiting.popleft()

    def forget(self) -> None:
        """Drop what a person typed ahead, once it can no longer mean what they intended."""
        if self.is_person:
            self._waiting.clear()

    def _piped_line(self) -> str | None:
        sys.stdout.flush()
        while sys.stdin and (line := sys.stdin.readline(_LONGEST_LINE)):
            # The marks and zero bytes are what Windows programs add to plain text.
            line = re.sub(r"[\ufeff\ufffd\0]|(^|\s)#.*", "", line).strip()
            if line:
                return line
        return None


def matches(typed: str, labels: Sequence[str]) -> list[int]:
    """The labels that some words could mean: the whole label, else whole words, else a start."""
    words = _words(typed)
    tests = (
        lambda own: own == words,
        lambda own: all(word in own for word in words),
        lambda own: all(any(one.startswith(word) for one in own) for word in words),
    )
    found = ([i for i, label in enumerate(labels) if test(_words(label))] for test in tests)
    return next(filter(None, found), []) if words else []


def _words(text: str) -> list[str]:
    return re.findall(r"\w+", text.casefold())
