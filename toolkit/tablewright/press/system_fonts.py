"""The computer's own fonts, which supply only the characters that a pack's fonts lack.

TABLEWRIGHT_FONTS names folders to search instead. Set to nothing, it turns the search off.
"""

import os
from collections import defaultdict
from collections.abc import Collection
from pathlib import Path

import typst

from tablewright.press.typesetter import Typesetter

# These languages share characters that each of them draws in its own way.
_REGIONAL = {
    "ja": ("JP", "Hiragino", "Yu Gothic", "Meiryo"),
    "ko": ("KR", "Apple SD Gothic", "Malgun"),
    "zh-tw": ("TC", "JhengHei"),
    "zh-hant": ("TC", "JhengHei"),
    "zh-hk": ("HK", "TC", "JhengHei"),
    "zh": ("SC", "YaHei"),
}
_PREFERRED = ("Color Emoji", "Segoe UI Emoji", "Noto Sans", "Segoe UI", "Arial", "Sans")


def find_system_fonts(
    folder: Path, characters: list[str], language: str, known: Collection[str]
) -> dict[str, list[Path]]:
    """The families that have these characters, each with its files. `known` ones are left out."""
    chosen = os.environ.get("TABLEWRIGHT_FONTS")
    folders = [Path(name) for name in (chosen or "").split(os.pathsep) if name]
    fonts = typst.Fonts(chosen is None, False, folders)
    files: dict[str, set[Path]] = defaultdict(set)
    for font in fonts.fonts():
        # LastResort has a box for every character.
        if font.path and font.family not in known and "LastResort" not in font.family:
            files[font.family].add(Path(font.path))
    if not files:
        return {}
    if not language.lower().startswith(tuple(_REGIONAL)):
        language = "ja" if any("\u3040" <= c <= "\u30ff" for c in characters) else "zh"
    candidates = sorted(files, key=lambda family: _rank(family, language))
    families = Typesetter(folder, fonts).families_for(candidates, characters)
    return {family: sorted(files[family]) for family in families}


def _rank(family: str, language: str) -> tuple[int, bool, bool, str]:
    tag = language.lower().replace("_", "-")
    regional = next((marks for start, marks in _REGIONAL.items() if tag.startswith(start)), ())
    place = next((n for n, mark in enumerate(_PREFERRED) if mark in family), len(_PREFERRED))
    return place, "Mono" in family, not any(mark in family for mark in regional), family
