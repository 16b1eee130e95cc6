from textwrap import dedent, indent

import pytest

TERRAIN = """
terrain:
  turf: {}
  pool: {cost: 2}
  crag: {blocks: true}
maps:
"""


@pytest.fixture
def load_maps(load):
    """Load these maps, in a pack that has the terrain turf, pool and crag."""
    return lambda maps: load(TERRAIN + indent(dedent(maps), "  "))


@pytest.fixture
def load_grid(load_maps):
    """Load the map `moor`, from its rows and any other lines."""

    def load_grid(rows, more="", shape="square"):
        head = f'shape: {shape}\nlegend: {{".": turf, "~": pool, "#": crag}}\nrows: |\n'
        body = head + "".join(f"  {row}\n" for row in rows) + dedent(more)
        return load_maps("moor:\n" + indent(body, "  "))

    return load_grid


@pytest.fixture
def marked():
    """The text that a finding points at."""

    def marked(finding):
        path, line, column, width = finding.where
        return path.read_text("utf-8").split("\n")[line - 1][column - 1 : column - 1 + width]

    return marked
