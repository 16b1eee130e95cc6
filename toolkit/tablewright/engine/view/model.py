"""The shape of a view: plain data, ready for JSON. Text is Markdown where an author wrote it."""

from typing import Any, TypedDict

from tablewright.program.displays import TerrainLook


class ValueView(TypedDict):
    """A field, a piece of state or a term."""

    id: str
    name: str
    #: A number, a flag, text, or a list or record of those. A thing is its name.
    value: Any
    #: The value in words. Empty for a flag that is not set, none, or an empty list.
    text: str


class ThingView(TypedDict):
    """A card or a player. It has no id of its own, by which a hidden copy could be followed."""

    #: The same wherever this view shows it, and meaningless in any other.
    key: int
    #: The card's id in the pack, which all its copies share. Empty for a player.
    card: str
    kind: str
    name: str
    #: The seat that it belongs to, or 0.
    seat: int
    line: str
    face: str
    text: str
    #: Whether it is a player whom the rules play.
    scripted: bool
    #: The name of its zone; and its space or point, with its mark there.
    zone: str
    space: str
    mark: str
    #: Whether the card lies turned on its side.
    sideways: bool
    #: A few characters for its pawn to wear, such as 3/5.
    badge: str
    #: Where it stands on the card that holds it, in percent across and down. Empty for nowhere.
    spot: list[float]
    #: Whether a screen may show its printed face.
    has_picture: bool
    values: list[ValueView]
    zones: list["ZoneView"]


class ZoneView(TypedDict):
    id: str
    name: str
    #: count, names, lines, text or spread
    style: str
    #: Those that the seat can see, the top card last, and how many more there are.
    cards: list[ThingView]
    hidden: int


class SpaceView(TypedDict):
    name: str
    #: Both from 1.
    column: int
    row: int
    terrain: str
    height: int
    #: Whether this hex lies half a space right or, if flat-topped, down.
    shifted: bool
    things: list[ThingView]
    hidden: int


class PortalView(TypedDict):
    name: str
    entrances: list[str]
    exits: list[str]


class GridView(TypedDict):
    id: str
    name: str
    #: square or hex
    shape: str
    flat_topped: bool
    spaces: list[SpaceView]
    terrain: dict[str, TerrainLook]
    portals: list[PortalView]
    walls: list[list[str]]
    #: Each as its rectangles, such as A1:C2.
    areas: dict[str, list[str]]


class PlaceView(TypedDict):
    id: str
    column: int
    row: int
    card: ThingView
    #: The directions in which it has keys.
    exits: list[str]
    #: The names of those who stand here.
    present: list[str]
    #: The same, in full.
    things: list[ThingView]


class PlacesView(TypedDict):
    id: str
    name: str
    places: list[PlaceView]


class PatchView(TypedDict):
    """An obstacle or an area: a polygon, or one corner with a radius. All in centimetres."""

    id: str
    name: str
    corners: list[list[float]]
    radius: float


class StandingView(TypedDict):
    x: float
    y: float
    #: In degrees, clockwise from the top.
    facing: int
    radius: float
    #: None if the seat cannot see what it is.
    thing: ThingView | None


class TableView(TypedDict):
    id: str
    name: str
    width: float
    height: float
    obstacles: list[PatchView]
    areas: list[PatchView]
    standing: list[StandingView]


class EdgeView(TypedDict):
    column: int
    row: int
    #: From 0, clockwise from the top.
    side: int


class TileView(TypedDict):
    thing: ThingView
    column: int
    row: int
    degrees: int
    #: As it lies: the terrain of each side, and the groups of sides that join.
    edges: list[str]
    pieces: list[list[int]]
    #: Each with the side that it stands by.
    figures: list[tuple[int, ThingView]]


class PlacementView(TypedDict):
    #: From 0. Turns that look alike share one.
    option: int
    column: int
    row: int
    degrees: int


class LayingView(TypedDict):
    thing: ThingView
    #: Before it is turned.
    edges: list[str]
    pieces: list[list[int]]
    placements: list[PlacementView]


class BoardView(TypedDict):
    """A zone in which tiles are laid. A hex is two columns wide."""

    name: str
    #: square or hex
    shape: str
    terrain: dict[str, TerrainLook]
    tiles: list[TileView]
    laying: LayingView | None
    #: The options that are regions, from 0, each with where a figure would stand.
    regions: list[tuple[int, EdgeView]]


class OptionView(TypedDict):
    label: str
    #: The cards and players that it is about, and its spaces as `map.B3`.
    things: list[ThingView]
    spaces: list[str]
    #: Its points on a table, as [x, y].
    points: list[list[float]]
    #: The other values that it is about, such as a die's face or an area's name.
    words: list[str]


class ChoiceView(TypedDict):
    #: From 1, or 0 for the outcome of a roll. Other seats get no prompt and no options.
    seat: int
    prompt: str
    #: The action or card in whose course it is asked, unless the prompt says so itself.
    context: str
    options: list[OptionView]
    #: Where several are chosen one by one: those so far, in order.
    chosen: list[OptionView]
    #: The paragraph whose choice this is, as `section.paragraph`, if any.
    paragraph: str
    #: Whether it is sealed, or an option is about a card that some other seat cannot see.
    secret: bool


class ResultView(TypedDict):
    ending: str
    winners: list[int]
    #: Whether the winners take a plural verb, as several do, or one called The Trolls.
    is_plural: bool
    #: For a draft that is stuck or unwritten: lines that say why.
    why: list[str]


class View(TypedDict):
    seat: int
    title: str
    values: list[ValueView]
    zones: list[ZoneView]
    players: list[ThingView]
    #: The seats of each team of two or more.
    teams: list[list[int]]
    #: For each seat, in order: the name of its team, or "".
    team_names: list[str]
    grids: list[GridView]
    places: list[PlacesView]
    tables: list[TableView]
    boards: list[BoardView]
    choice: ChoiceView | None
    result: ResultView | None
