"""Small Tiled files for the tests. Tiles are 10 pixels square."""

from tablewright.program.coordinates import Space

TILES = """
<tile id="0" type="grass"/>
<tile id="1" class="Deep Water"><properties><property name="Cost" value="2"/></properties></tile>
<tile id="2" type="rock"><properties><property name="blocks" value="true"/></properties></tile>
"""
TILESET = f'<tileset firstgid="1" name="land" tilewidth="10" tileheight="10">{TILES}</tileset>'
SQUARES = 'orientation="orthogonal" tilewidth="10" tileheight="10"'


def tmx(*parts, size=(3, 2), head=SQUARES, tileset=TILESET):
    body = "\n".join(parts)
    return f'<map {head} width="{size[0]}" height="{size[1]}">{tileset}{body}</map>'


def properties(**values):
    written = (f'<property name="{key.strip("_")}" value="{one}"/>' for key, one in values.items())
    return f"<properties>{''.join(written)}</properties>"


def layer(tiles, attributes="", **values):
    return f'<layer {attributes}>{properties(**values)}<data encoding="csv">{tiles}</data></layer>'


def meadow(*objects, head=SQUARES, attributes=""):
    """Five by five spaces of grass, with these objects."""
    group = f"<objectgroup {attributes}>{''.join(objects)}</objectgroup>"
    return tmx(layer(",".join("1" * 25)), group, size=(5, 5), head=head)


def terrain_of(grid):
    return [
        [getattr(grid.terrain_at(Space(column, row)), "id", None) for column in range(grid.width)]
        for row in range(len(grid.rows))
    ]


def area(grid, name):
    return " ".join(sorted(space.name for space in grid.area(name)))
