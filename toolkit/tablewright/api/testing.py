"""Running a pack's rule tests."""

from collections.abc import Collection, Iterator

from tablewright.pack.discovery import manifest_in
from tablewright.pack.loader import load_pack
from tablewright.pack.model import Pack
from tablewright.playtest.rule_tests.outcome import Outcome
from tablewright.playtest.rule_tests.runner import run_test
from tablewright.source.files import is_inside
from tablewright.source.findings import UsageError
from tablewright.source.spelling import suggest

__all__ = ["Outcome"]


def run_tests(pack: Pack, only: Collection[str] = ()) -> list[Outcome]:
    """Run the pack's tests, and those in its `tests` pack. `only` names tests or their rules."""
    packs = list(_with_test_pack(pack))
    if broken := next(filter(None, map(failure_to_load, packs)), None):
        return [broken]
    tests = [(holder, test) for holder in packs for test in holder.tests.values()]
    known = dict.fromkeys(name for _, test in tests for name in (test.id, *test.rules))
    for name in only:
        if name not in known:
            message = f"No test is called '{name}', and none cites such a rule."
            raise UsageError(message, suggest(name, known))
    return [
        run_test(holder, test)
        for holder, test in tests
        if not only or any(name in only for name in (test.id, *test.rules))
    ]


def failure_to_load(pack: Pack) -> Outcome | None:
    """One failure to stand for all its tests, if the pack's errors leave too little to play."""
    if not pack.blockers:
        return None
    return Outcome("loading", (), pack.blockers[0].where, errors=pack.blockers)


def _with_test_pack(pack: Pack) -> Iterator[Pack]:
    yield pack
    folder = pack.folder / "tests"
    if not pack.blockers and is_inside(folder, [pack.folder]) and manifest_in(folder):
        yield load_pack(folder)
