import pytest

import tablewright
from tablewright.source.findings import InputError

PACK = """
terrain: {grass: {}}
maps:
  vale: {shape: square, legend: {.: grass}, rows: '..', areas: {orchard: A1}}
  field:
    shape: table
    size: {width: 9, height: 9}
    starts:
      west: {circle: {x: 4, y: 4, radius: 2}}
kinds:
  banner: {fields: {ground: {type: text}}}
cards:
  flag: {kind: banner, ground: orchid}
scenarios:
  main:
    map: vale
    do:
      - if: %s
        then: [{end: victory}]
"""


@pytest.mark.parametrize(
    ("condition", "meant"),
    [
        ("any(area('orchid'))", "orchard"),
        ("inside(point(1, 1), 'wets')", "west"),
        ("any(points_in('wets', 1))", "west"),
        ("inside(middle('wets'), 'west')", "west"),
    ],
)
def test_a_misspelt_area_is_found_on_loading(load, condition, meant):
    (finding,) = load(PACK % condition).findings
    assert (finding.code, finding.hint) == ("bad-expression", f"Did you mean '{meant}'?")


def test_an_area_that_a_map_has_is_fine(load):
    assert not load(PACK % "any(area('orchard')) or inside(point(1, 1), 'west')").findings


def test_a_misspelt_area_on_a_card_stops_play(load):
    with pytest.raises(InputError, match="No map has an area called 'orchid'"):
        tablewright.Game.start(load(PACK % "any(area(flag.ground))"), "main")
