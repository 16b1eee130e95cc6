from rich.console import Console

import tablewright
from tablewright.cli.play.plane import draw_plane

STEPS = """
- {place: ant, at: "point(10, 20)", facing: 90}
- {place: bee, at: "point(99, 59)", facing: 300}
- {place: copies(mob), at: "point(30, 30)"}
- choose: goal
  from: points_around(ant, 9, 2)
"""


def drawn(pack, width):
    view, console = tablewright.Game.start(pack).view(1), Console(width=width, color_system=None)
    with console.capture() as capture:
        for part in draw_plane(view["tables"][0], view["choice"]["options"], width):
            console.print(part)
    return capture.get()


def test_things_options_and_obstacles_are_drawn_in_their_places(table_pack):
    text = drawn(table_pack(STEPS), 80)
    [line] = [line for line in text.splitlines() if "An→" in line]
    assert line.startswith("20 │")
    assert line.index("#2") < line.index("An→") < line.index("#1") < line.index("▒")
    assert "↖Be│" in text
    assert text.count("Mo↑") == 6
    assert len({len(line) for line in text.splitlines()[:-1]}) == 1


def test_nothing_is_lost_in_a_narrow_terminal(table_pack):
    text = drawn(table_pack(STEPS), 14)
    assert "Too crowded" in text
    assert text.count("Mo↑") == 6


def test_a_thin_wall_still_shows(table_pack):
    thin = """
        maps:
          field:
            override: true
            obstacles: {fence: {rectangle: {x: 60.1, y: 0, width: 0.1, height: 60}}}
        """
    rows = [line for line in drawn(table_pack(STEPS, thin), 80).splitlines() if "│" in line]
    assert all("▒" in row for row in rows)
