"""Slips in a small campaign are told with their causes."""

import re
import shutil
from pathlib import Path

import pytest

from tablewright.checks.gather import gather_findings
from tablewright.pack.loader import load_pack
from tablewright.prover.findings import check_story

CAMPAIGNS = Path(__file__).parents[1] / "search/campaigns"


@pytest.fixture
def orchard(tmp_path):
    def patched(name):
        folder = shutil.copytree(CAMPAIGNS / "orchard", tmp_path / name)
        patch = (CAMPAIGNS / f"{name}.patch").read_text()
        for part in re.split("^--- a/", patch, flags=re.M)[1:]:
            head, *hunks = re.split("^@@.*\n", part, flags=re.M)
            path = folder / head.split()[0]
            for lines in (hunk.splitlines(keepends=True) for hunk in hunks):
                old, new = ("".join(s[1:] for s in lines if s[0] != sign) for sign in "+-")
                path.write_text(path.read_text().replace(old, new))
        return load_pack(folder)

    return patched


def test_five_parts_of_four_are_told_with_the_one_that_is_missing(orchard):
    (finding,) = check_story(orchard("five-of-four"))
    assert finding.code == "soft-lock"
    assert "The `done_when` of Three Living Twigs never holds" in finding.message
    assert "that takes 5 parts, and no play has more than 4" in finding.message
    assert "part 1 (from 'cross.sworn')" in finding.message
    assert "part 5 (from 'weir.friend')" in finding.message


@pytest.mark.parametrize(
    ("name", "named"),
    [
        ("swap-strands", ["Tinderbox found", "The Ash Orchard"]),
        ("exactly-three", ["Living Grafts"]),
        ("missed-window", ["Day"]),
    ],
)
def test_a_doubt_names_what_it_turns_on(orchard, name, named):
    (finding,) = [f for f in check_story(orchard(name)) if f.code == "undecided"]
    assert all(name in finding.message.partition("It turns on")[2] for name in named)
    assert "allow" not in finding.hint


def test_a_status_tested_a_chapter_too_early_is_not_taken_for_granted(orchard):
    finding = check_story(orchard("tested-too-early"))[0]
    assert (finding.code, *finding.subjects) == ("undecided", "orchard.watered")
    assert "The River Freed" in finding.message
    assert "The Ash Orchard, after that card has left play" in finding.message


def test_a_chapter_that_play_is_never_in_is_proved(orchard):
    path = orchard("carry-over").folder / "journal/book.yaml"
    ways = "branch: [{if: chapter.number == 1, goto: ending_root}, {goto: sap_rises}]"
    path.write_text(
        path.read_text().replace("pleased.\n        end: back", f"pleased.\n        {ways}")
    )
    found = {(f.code, *f.subjects): f for f in check_story(load_pack(path.parents[1]))}
    assert "branch 1 can never be taken" in found["impossible-choice", "book.second"].message


def test_an_empty_deck_and_a_place_with_no_roads_need_no_proof(orchard):
    def found(pack):
        return [(f.code, *f.subjects) for f in gather_findings(pack, True, None, proves=False)]

    assert found(orchard("empty-deck")) == [("empty-deck", "purple")]
    assert found(load_pack(CAMPAIGNS / "keyless-swap")) == [("no-roads", "coast.122")]


def test_a_card_that_a_field_goes_on_naming_is_still_seen_to_be_lost(load):
    pack = load(
        """
        zones: {bag: {holds: thing}}
        state: {sold: {type: flag}}
        kinds:
          player: {fields: {last: {type: thing, start: none}}}
          thing: {}
        cards: {key: {kind: thing}}
        effects:
          take: {takes: {what: thing}, do: [{move: what, to: bag}, {set: {you.last: what}}]}
          drop: {takes: {what: thing}, needs: what in bag, do: [{move: what, to: none}]}
        scenarios:
          day: {players: 1, do: [{while: true, do: [read: shop.counter]}]}
        journal:
          shop:
            paragraphs:
              counter:
                text: A shop.
                choices:
                  - {text: Take, if: not sold, do: [take: key], end: back}
                  - {text: Sell, cost: {drop: key}, do: [set: {sold: true}], end: back}
                  - {text: Regret, if: sold and you.last is key, end: back}
                  - {text: Unlock, if: key in bag, end: victory}
                  - {text: Wait, end: back}
        """
    )
    assert [finding.code for finding in check_story(pack)] == ["soft-lock"]
