from collections import Counter

import pytest

import tablewright
from campaign.recordings import PACK, PLAYS, ROUTES, paragraphs_read, read, replay

CHAPTER_OPENINGS = ["book.opening", "book.dry_land", "book.high_water"]


@pytest.fixture(scope="module")
def pack():
    return tablewright.load(PACK)


@pytest.mark.parametrize("name", sorted(path.name for path in ROUTES.iterdir()))
def test_a_recorded_play_wins_the_whole_campaign(pack, name):
    route, game = read(ROUTES / name), replay(pack, read(PLAYS / name))
    paragraphs = paragraphs_read(game)
    assert game.result.ending == "victory"
    assert game.state.variables["mode"] == "normal"
    assert len(game.state.players) == len(route["characters"])
    assert [p for p in dict.fromkeys(paragraphs) if p in CHAPTER_OPENINGS] == CHAPTER_OPENINGS
    assert paragraphs[-1] == route["ending"]


def test_a_recording_that_no_longer_fits_says_how_to_make_it_again(pack):
    with pytest.raises(LookupError, match=r"Day 0: 'swim' is not among .*record\.py"):
        replay(pack, {"players": 1, "seed": 0, "days": {0: ["swim"]}})


def written(pack, pattern, section):
    files = sorted(pack.folder.glob(pattern))
    return [card for path in files for card in read(path)[section].values()]


@pytest.mark.parametrize("who", ["oda", "wystan", "jennet", "tobit"])
@pytest.mark.parametrize("kind", ["combat_card", "diplomacy_card"])
def test_each_character_has_a_full_deck_and_pool(pack, who, kind):
    sizes = Counter()
    for card in written(pack, f"characters/{who}/*.yaml", "cards"):
        if card["kind"] == kind:
            part = "own" if "character" in card else "advanced" if "advanced" in card else "deck"
            sizes[part] += card.get("count", 1)
    assert sizes == {"deck": 15, "advanced": 10, "own": 15}


def test_every_deck_has_two_encounters_or_more_at_each_difficulty(pack):
    cards = written(pack, "encounters/*.yaml", "encounters")
    sizes = Counter((card["deck"], card["difficulty"]) for card in cards if "deck" in card)
    assert len(sizes) == 4 * 4
    assert min(sizes.values()) >= 2
