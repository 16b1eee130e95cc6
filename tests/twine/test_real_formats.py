"""An imported story offers the links that its real story format does, or says that it may not."""

import json
import os
from itertools import islice
from pathlib import Path

import pytest

from . import generated_code
from .real_formats import RECORDING, played, writer_of

RECORDED = json.loads(RECORDING.read_text())
_MOST_WAYS = 300


def _answered(game):
    """Each way that play may stand once chance and the reader's answers have been settled."""
    options = game.options() if game.pending else []
    if options and options[0].isdecimal():
        options = options[:1]  # Each way that chance can go here comes to the same.
    elif options != ["Yes", "No"]:
        yield game
        return
    for number in range(len(options)):
        (other := game.clone()).choose(number)
        yield from _answered(other)


def is_the_same(bring, format, seed, steps):
    """False if the story is marked as not wholly translated. Any other difference fails.

    Where its code is what is marked, some answers to its questions must still give the same links.
    """
    twee = writer_of(seed).as_twee(format, seed)
    story = bring(twee, format)
    # The recording stops at any error, so a warning of one excuses nothing.
    marks = [finding.message for finding in story.imported.findings if finding.code == "twine"]
    is_marked = any("error in Harlowe" not in mark for mark in marks)
    if is_marked and writer_of(seed) is not generated_code:
        return False
    games = [story.play().game]
    for number, step in enumerate(steps):
        links, taken = step.split(" > ")
        ways = list(islice((way for game in games for way in _answered(game)), _MOST_WAYS))
        if len(ways) == _MOST_WAYS:
            break
        offered = [way.options() if way.pending else [] for way in ways]
        games = [
            way
            for way, options in zip(ways, offered, strict=True)
            if sorted({*options} - {"Stop here"}) == links.split()
        ]
        assert games, (steps[: number + 1], offered[0], twee)
        assert is_marked or len(ways) == 1
        for game in games if taken else ():
            game.choose(game.options().index(taken))
    return not is_marked


@pytest.mark.parametrize("format", RECORDED)
def test_the_recorded_links_are_offered(bring, format):
    same = [is_the_same(bring, format, int(n), steps) for n, steps in RECORDED[format].items()]
    assert sum(same) >= len(same) / 2


def test_the_real_formats_offer_the_same_links(bring, request, tmp_path):
    if not (folder := os.environ.get("TABLEWRIGHT_STORY_FORMATS")):
        pytest.skip("TABLEWRIGHT_STORY_FORMATS names no folder of story formats")
    count = int(os.environ.get("TABLEWRIGHT_STORIES", "500"))
    plays = played(request.getfixturevalue("browser"), Path(folder), count, tmp_path)
    for format, stories in plays.items():
        same = [is_the_same(bring, format, *play) for play in stories.items()]
        assert sum(same) >= len(same) / 2
