"""Slips in a small campaign are told with their causes."""

from search.conftest import CAMPAIGNS, patched_orchard
from tablewright.checks.gather import gather_findings
from tablewright.pack.loader import load_pack
from tablewright.prover.findings import check_story


def test_a_chapter_that_play_is_never_in_is_proved(tmp_path):
    path = patched_orchard(tmp_path, "carry-over") / "journal/book.yaml"
    ways = "branch: [{if: chapter.number == 1, goto: ending_root}, {goto: sap_rises}]"
    path.write_text(
        path.read_text().replace("pleased.\n        end: back", f"pleased.\n        {ways}")
    )
    found = {(f.code, *f.subjects): f for f in check_story(load_pack(path.parents[1]))}
    assert "branch 1 can never be taken" in found["impossible-choice", "book.second"].message


def test_an_empty_deck_and_a_place_with_no_roads_need_no_proof(tmp_path):
    def found(folder):
        pack = load_pack(folder)
        return [(f.code, *f.subjects) for f in gather_findings(pack, True, None, proves=False)]

    assert found(patched_orchard(tmp_path, "empty-deck")) == [("empty-deck", "purple")]
    assert found(CAMPAIGNS / "keyless-swap") == [("no-roads", "coast.122")]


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
