"""The pack's pictures that the table uses besides card faces: icons, and portraits for pawns."""

from collections import Counter
from functools import lru_cache
from pathlib import Path

from tablewright.pack.assets import find_asset
from tablewright.pack.model import Pack
from tablewright.press.icons import read_icons
from tablewright.press.pictures import PictureError, Prepared, prepare
from tablewright.source.findings import InputError, Report

_ROOM_MM = (16, 16)


class Pictures:
    """One that is missing or damaged is None here, and a finding elsewhere."""

    def __init__(self, pack: Pack) -> None:
        self.icons = read_icons(pack, Report())
        self._pack = pack
        self._uses = Counter(card.art for card in pack.cards.values())
        self._prepared: dict[Path, Prepared | None] = {}

    def icon(self, name: str) -> Prepared | None:
        return self._read(self.icons[name].path) if name in self.icons else None

    def portrait(self, card_id: str) -> Prepared | None:
        """A card's `art`, if that tells it from every other card."""
        card = self._pack.cards.get(card_id)
        if not card or not card.art or self._uses[card.art] > 1:
            return None
        try:
            return self._read(find_asset(self._pack.folders, card.art, card.source.value_at("art")))
        except InputError:
            return None

    def has_face(self, card_id: str) -> bool:
        """A card that is neither printed nor laid out is only a counter."""
        card = self._pack.cards.get(card_id)
        return bool(card and (card.count or card.layout))

    def _read(self, path: Path) -> Prepared | None:
        if path not in self._prepared:
            try:
                self._prepared[path] = prepare(path, _ROOM_MM)
            except PictureError:
                self._prepared[path] = None
        return self._prepared[path]


pictures_of = lru_cache(maxsize=1)(Pictures)
