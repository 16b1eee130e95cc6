import pytest

from tablewright.api.explanations import explanations
from tablewright.pack.bundled import bundled_packs


def test_list_names_every_bundled_pack(run):
    status, out, _ = run("list")
    assert (status, [line.split()[0] for line in out.splitlines()]) == (0, list(bundled_packs()))
    assert "lantern-market" in out


@pytest.mark.parametrize("name", bundled_packs())
def test_every_bundled_pack_passes_a_strict_check(run, name):
    status, out, _ = run("check", name, "--strict")
    assert status == 0, out


@pytest.mark.parametrize("typed", ["no-exit", "NO_EXIT", "error[no-exit]:"])
def test_explain_gives_the_meaning_an_example_and_the_fix(run, typed):
    status, out, _ = run("explain", typed)
    assert status == 0
    assert out.startswith("no-exit (error)\nA paragraph has no way on.\n")
    assert "For example\n  journal:\n" in out
    assert "To mend it\nGive it one of `goto`" in out


def test_explain_alone_lists_every_code(run):
    listed = [line.split()[0] for line in run("explain").out.splitlines() if line.startswith(" ")]
    assert listed == list(explanations())


def test_explain_mends_a_slip(run):
    status, _, err = run("explain", "noexit")
    assert (status, "Did you mean 'no-exit'?" in err) == (2, True)
