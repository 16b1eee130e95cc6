"""The stated limits. Past one, Tablewright refuses at once instead of grinding on."""

from tablewright.source.findings import Finding, InputError, Location

MEGABYTE = 1024 * 1024

FILE_BYTES = 64 * MEGABYTE
PACK_BYTES = 256 * MEGABYTE
NESTING = 100
ALIAS_GROWTH = 100
CARDS = 250_000
COPIES = 250_000
PARAGRAPHS = 50_000
STORY_CHARACTERS = 16_000_000
PASSAGE_CHARACTERS = 500_000
STORY_PIECES = 1_000_000
SPACES = 1_000_000
TABLE_CORNERS = 400
POINTS = 10_000
INHERITANCE_DEPTH = 32
EXPRESSION_CHARACTERS = 16_000
EXPRESSION_DEPTH = 50
NUMBER = 10**12
SEATS = 100
YAML_VALUES = 10_000_000
CELLS = 10_000_000
COLUMNS = 16_384
ROWS = 2_000_000
PIXELS = 80_000_000
SVG_SHAPES = 200_000
WORKBOOK_TAGS = 25_000_000
JSON_VALUES = 12_000_000
JSON_BRACKETS = 3_000_000
XML_ELEMENTS = 500_000
XML_ATTRIBUTES = 3_000_000
XML_TILES = 2_000_000
MAP_OBJECTS = 20_000
MAP_CORNERS = 500_000
MAP_ART_PIXELS = 40_000_000
MAP_TILES = 20_000
SPACES_UNDER_OBJECTS = 2_000_000
STEPS_BETWEEN_CHOICES = 1_000_000

NOTE_CHARACTERS = 2_000
SEAT_NOTES = 100
PLAY_EVENTS = 20_000
FILE_PLAYS = 50
#: A longer wait between two choices counts as this long.
BREAK_SECONDS = 300
PLAYTEST_BYTES = 16 * MEGABYTE
PLAYTEST_FILES = 5_000
PLAYTEST_FOLDER_BYTES = 128 * MEGABYTE

HOSTED_GAMES = 100
REQUEST_BYTES = 32 * 1024
REQUEST_SECONDS = 10
CONNECTIONS = 800
#: For each link: how many at once, and then how many a second.
READS, WRITES = (600, 100), (40, 10)
WAITING_PAGES = 50


class LimitError(InputError):
    """A stated limit was passed. It ends the reading, and is the only finding given."""

    def __init__(self, message: str, where: Location, hint: str) -> None:
        super().__init__(Finding("limit", "error", message, where, (), hint))
