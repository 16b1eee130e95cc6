"""The pack's pictures that a screen shows besides faces: icons, portraits, figures, maps' art."""

import mimetypes
from collections import Counter, defaultdict
from contextlib import suppress
from functools import cache, cached_property, lru_cache
from pathlib import Path
from urllib.parse import urlencode

from tablewright.drawing.maps.art import art_png, read_art
from tablewright.drawing.maps.grid_scene import GridScene
from tablewright.pack.assets import find_picture
from tablewright.pack.model import Pack
from tablewright.press.icons import read_icons
from tablewright.press.pictures import PictureError, Prepared, prepare
from tablewright.program.maps import Grid
from tablewright.source.findings import InputError, Report
from tablewright.table.playable import Ground, Icon
from tablewright.text.markup import PICTURE

_PIXELS_A_SPACE = 128
_ROOM_MM = (16.0, 16.0)
_FIGURE_ROOM_MM = (110.0, 1.0)
# It can be seen on a light page and on a dark one.
_ICON_GREY = "#788487"


class ScreenPictures:
    """One that is missing or damaged is None here, and a finding elsewhere."""

    def __init__(self, pack: Pack) -> None:
        self.icons = read_icons(pack, Report())
        self._pack = pack
        self._uses = Counter(card.art for card in pack.cards.values())
        self._prepared: dict[tuple[Path, tuple[float, float]], Prepared | None] = {}
        self._portraits: dict[str, Prepared | None] = {}
        self._ground = cache(self._read_ground)

    def icon(self, name: str) -> Icon | None:
        if not (picture := self.icon_file(name)):
            return None
        is_stencil = b"currentColor" in picture.content
        return Icon(_address(icon=name), is_stencil, self.icons[name].color)

    def portrait(self, card_id: str) -> str | None:
        return _address(card=card_id) if self.portrait_file(card_id) else None

    def figure(self, file: str) -> str | None:
        return _address(figure=file) if self.figure_file(file) else None

    @cached_property
    def figures(self) -> dict[str, Path]:
        """The journal's pictures. A name that means a different file in each pack is left out."""
        found: dict[str, set[Path]] = defaultdict(set)
        for paragraph in self._pack.paragraphs.values():
            for passage in paragraph.text:
                for _, written, _ in PICTURE.findall(f"{passage.text} {passage.otherwise}"):
                    with suppress(InputError):
                        path = find_picture(self._pack.folders, written, paragraph.where)
                        found[written.strip()].add(path)
        return {written: paths.pop() for written, paths in found.items() if len(paths) == 1}

    def figure_file(self, file: str) -> Prepared | None:
        path = self.figures.get(file)
        return self._read(path, room=_FIGURE_ROOM_MM) if path else None

    def icon_file(self, name: str) -> Prepared | None:
        icon = self.icons.get(name)
        return self._read(icon.path, icon.is_stencil) if icon else None

    def inked_icon(self, name: str) -> tuple[bytes, str] | None:
        """Its file and media type, with a colour in place of the surrounding text's."""
        if not (picture := self.icon_file(name)):
            return None
        content, color = picture.content, self.icons[name].color or _ICON_GREY
        if picture.suffix == ".svg":
            content = content.replace(b"currentColor", color.encode())
        return content, mimetypes.types_map[picture.suffix]

    def portrait_file(self, card_id: str) -> Prepared | None:
        """A card's `art`, if that tells it from every other card."""
        card = self._pack.cards.get(card_id)
        if not card or not card.art or self._uses[card.art] > 1:
            return None
        if card_id not in self._portraits:
            picture, where = None, card.source.value_at("art")
            with suppress(InputError):
                picture = self._read(find_picture(self._pack.folders, card.art, where))
            self._portraits[card_id] = picture
        return self._portraits[card_id]

    def has_face(self, card_id: str) -> bool:
        """A card that is neither printed nor laid out is only a counter."""
        card = self._pack.cards.get(card_id)
        return bool(card and (card.count or card.layout))

    def ground(self, map_id: str) -> Ground | None:
        return found[0] if (found := self._ground(map_id)) else None

    def ground_file(self, map_id: str) -> Prepared | None:
        found = self._ground(map_id) if map_id in self._pack.maps else None
        return found[1] if found else None

    def _read_ground(self, map_id: str) -> tuple[Ground, Prepared] | None:
        grid = self._pack.maps.get(map_id)
        if not isinstance(grid, Grid) or not (art := read_art(self._pack, map_id, Report())):
            return None
        frame = GridScene(grid).bounds()
        png = art_png(art, _PIXELS_A_SPACE * (frame.right - frame.left) / art.width)
        return Ground(_address(map=map_id), frame), Prepared(png, ".png")

    def _read(
        self, path: Path, is_stencil: bool = False, room: tuple[float, float] = _ROOM_MM
    ) -> Prepared | None:
        if (path, room) not in self._prepared:
            try:
                self._prepared[path, room] = prepare(path, room, is_stencil=is_stencil)
            except PictureError:
                self._prepared[path, room] = None
        return self._prepared[path, room]


def _address(**query: str) -> str:
    return f"play/picture?{urlencode(query)}"


pictures_of = lru_cache(maxsize=1)(ScreenPictures)
