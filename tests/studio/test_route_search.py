"""A way to a paragraph is sought apart from the pages, and is never taken for the next save's."""

from threading import Semaphore

from tablewright.api.loading import load
from tablewright.api.routing import is_played
from tablewright.studio.route_search import RouteSearch

GAME = """
zones: {bag: {}}
cards: {key: {}}
scenarios: {main: {do: [move: key to bag], start: road}}
journal:
  road:
    paragraphs:
      gate: {text: A gate., choices: [{text: In, if: count(bag) > 0, goto: yard}]}
      yard: {text: A yard., goto: hall}
      hall: {text: A hall., end: victory}
"""


def test_one_process_answers_until_the_files_change(write_pack):
    pack, search, done = load(write_pack(GAME)), RouteSearch(), Semaphore(0)
    assert is_played(pack)
    for goal in ("road.yard", "road.hall"):
        search.seek(pack, goal, done.release, saved=True)
        assert done.acquire(timeout=60)
        way = search.last_known(pack, goal)
        assert (way.steps[-1].at, way.is_outdated) == (goal, False)
    search.outdate()
    assert search.last_known(load(pack.folder), "road.hall").is_outdated
