"""Puts what the typesetter found into an author's words."""

import math
import unicodedata
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from tablewright.pack.model import Card
from tablewright.press.frame import Frame
from tablewright.press.pictures import PRINT_DPI
from tablewright.source.findings import Finding, Location
from tablewright.source.spelling import counted, join_words

LEAST_DPI = 150

_MOST_NAMED = 6


@dataclass(slots=True)
class Face:
    """One drawing, and the cards that share it."""

    size: tuple[float, float]
    cut: str
    frames: Sequence[Frame]
    pictures: Mapping[int, tuple[Path, Location]]
    is_standard: bool
    cards: list[Card] = field(default_factory=list)


def describe_overflow(face: Face, fact: Mapping[str, Any]) -> Finding:
    frame, card = face.frames[fact["frame"]], face.cards[0]
    place = "the card" if face.is_standard else frame.label
    written_at = f"({frame.where.path.name}, line {frame.where.line})"
    hint = (
        "Shorten it, or give the card a layout with more room."
        if face.is_standard
        else f"Shorten it, or give the frame more room or a lower `min_font_size` {written_at}."
    )
    if "word" in fact:
        word = fact["word"] if len(fact["word"]) <= 40 else fact["word"][:39] + "…"
        cause = f"the word '{word}' is wider than {place} at the smallest size, so it is split"
    elif "across" in fact:
        cause = f"{place} holds {_millimetres(fact['across'])} more than its width"
        if frame.type != "text":
            hint = f"Give the row `wrap: true`, or more room {written_at}."
    else:
        excess = _millimetres(fact["down"])
        cause = f"the text is {excess} too tall for {place} at the smallest size, so it is cut off"
    names = {name for inner in frame.walk() if inner.content for name in inner.content.names}
    written = [key for key in card.source if key in names or "this" in names]
    texts = {key: card.source[key] for key in written if isinstance(card.source[key], str)}
    texts = {key: text for key, text in texts.items() if fact.get("word", "") in text}
    longest = max(texts, key=lambda key: len(texts[key]), default=None)
    where = card.source.value_at(longest) if longest else card.where
    message = f"On {called(face.cards)}, {cause}."
    return Finding("text-overflow", "warning", message, where, _ids(face.cards), hint)


def describe_blur(
    path: Path, where: Location, fact: Mapping[str, Any], cards: Sequence[Card]
) -> Finding:
    width, height = fact["pixels"]
    wanted = [math.ceil(side * PRINT_DPI / fact["dpi"]) for side in (width, height)]
    return Finding(
        "low-resolution",
        "warning",
        f"The picture '{path.name}' has {width} by {height} pixels, so it prints at "
        f"{int(fact['dpi'])} dots an inch and will look blurred.",
        where,
        _ids(cards),
        f"Use one of {wanted[0]:,} by {wanted[1]:,} pixels, or an SVG.",
    )


def describe_missing(characters: Sequence[str], cards: Sequence[Card]) -> Finding:
    """These characters are missing from just these cards."""
    source = cards[0].source
    key = next((key for key in source if characters[0] in str(source[key])), None)
    where = source.value_at(key) if key else source.where
    return missing_glyphs(characters, f"on {called(cards)}", where, _ids(cards))


def missing_glyphs(
    characters: Sequence[str], place: str, where: Location, subjects: tuple[str, ...]
) -> Finding:
    named = [
        f"'{character}' (U+{ord(character):04X} {unicodedata.name(character, 'unnamed').lower()})"
        for character in characters[:_MOST_NAMED]
    ]
    if len(characters) > _MOST_NAMED:
        named.append(counted(len(characters) - _MOST_NAMED, "other character"))
    return Finding(
        "missing-glyph",
        "warning",
        f"No font has {join_words(named, 'or')}, so an empty box prints {place}.",
        where,
        subjects,
        "Add a font that has it under `fonts`, install one, or use an icon such as <star>.",
    )


def _millimetres(length: float) -> str:
    return f"{math.ceil(length):,} mm"


def called(cards: Sequence[Card]) -> str:
    first = f"'{cards[0].name.strip()[:60] or cards[0].id}'"
    others = len(_ids(cards)) - 1
    return f"{first} and {counted(others, 'other card')}" if others else first


def _ids(cards: Sequence[Card]) -> tuple[str, ...]:
    return tuple(dict.fromkeys(card.id for card in cards))
