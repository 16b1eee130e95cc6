"""Prose as typed, made ready to set: its quotation marks."""

from collections.abc import Sequence

from tablewright.text.markup import Run


def curled(runs: Sequence[Run], marks: Sequence[str]) -> list[Run]:
    """`marks` open and close a double quotation, then a single one. The last is the apostrophe."""
    before = " "

    def curl(run: Run) -> Run:
        nonlocal before
        if isinstance(run, str):
            letters = []
            for letter in run:
                if letter in "\"'":
                    opens = before.isspace() or before in ("(", "[", marks[0], marks[2])
                    letter = marks[2 * (letter == "'") + (not opens)]
                letters.append(before := letter)
            return "".join(letters)
        if "runs" in run and run["mark"] != "code":
            return run | {"runs": [curl(inner) for inner in run["runs"]]}
        before = " " if "break" in run else "x"
        return run

    return [curl(run) for run in runs]
