"""An imported story offers the links that its real story format does, or says that it may not."""

import json
import os
from pathlib import Path

import pytest

from .real_formats import RECORDING, played, writer_of

RECORDED = json.loads(RECORDING.read_text())


def is_the_same(bring, format, seed, steps):
    """False if the story is marked as not wholly translated. Any other difference fails."""
    twee = writer_of(seed).as_twee(format, seed)
    story = bring(twee, format)
    # The recording stops at any error, so a warning of one excuses nothing.
    marks = [finding.message for finding in story.imported.findings if finding.code == "twine"]
    if any("error in Harlowe" not in mark for mark in marks):
        return False
    play = story.play()
    for number, step in enumerate(steps):
        links, taken = step.split(" > ")
        while play.options and play.options[0].isdecimal():
            play.take(play.options[0])  # Each way that chance can go here comes to the same.
        assert sorted({*play.options} - {"Stop here"}) == links.split(), (steps[: number + 1], twee)
        if taken:
            play.take(taken)
    return True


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
