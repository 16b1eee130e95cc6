"""Harlowe's `(click:)`, whose link stands wherever its hook or its words are shown."""

from collections.abc import Iterator

from tablewright.exchange.twine.pieces import Kept, Link, Piece, Span, Text, When, acts, walk
from tablewright.source.findings import Location

#: The blocks that hold a piece, outermost first, but for those that are always run in their place.
_Holders = tuple[list[Piece], ...]
_EVERYWHERE = ("page", "passage", "link", "sidebar")


def place_clicks(pieces: list[Piece], clicks: dict[Link, tuple[str, Location]]) -> None:
    """`clicks` has each one's hook, as `?door`, or else its words; and its place."""
    placed = list(_placed(pieces, ()))
    for link, block, holders in [entry for entry in placed if entry[0] in clicks]:
        assert isinstance(link, Link)
        sought, where = clicks[link]
        name = sought[1:].lower().replace("_", "") if sought.startswith("?") else None
        if name in _EVERYWHERE:
            link.label = ""
            continue
        found = [entry for entry in placed if _is_sought(entry[0], name, sought)]
        if found and isinstance(hook := found[0][0], Span):
            words = (piece.text for piece in walk(hook.body, False) if isinstance(piece, Text))
            link.label = "".join(words).strip() or link.label
        if not acts(link.body) or any(_is_within(holders, its) for _, _, its in found):
            continue
        if len(found) == 1 and _is_within(found[0][2], holders) and not _holds(link, found[0][0]):
            block.remove(link)
            found[0][1].insert(found[0][1].index(found[0][0]) + 1, link)
        else:
            block.insert(
                block.index(link), Kept(f"'{link.label}' may not be there to click", where, "doubt")
            )


def _is_sought(piece: Piece, hook: str | None, words: str) -> bool:
    if hook:
        return isinstance(piece, Span) and piece.sort == "region" and piece.name == hook
    return isinstance(piece, Text) and words in piece.text


def _holds(link: Link, piece: Piece) -> bool:
    return piece in walk(link.body)


def _is_within(inner: _Holders, outer: _Holders) -> bool:
    return len(outer) <= len(inner) and all(a is b for a, b in zip(inner, outer, strict=False))


def _placed(
    pieces: list[Piece], holders: _Holders
) -> Iterator[tuple[Piece, list[Piece], _Holders]]:
    for piece in pieces:
        yield piece, pieces, holders
        if isinstance(piece, When):
            for arm in (piece.then, piece.otherwise):
                yield from _placed(arm, (*holders, arm))
        elif isinstance(piece, Link | Span):
            is_sure = isinstance(piece, Span) and piece.sort in ("region", "later")
            yield from _placed(piece.body, holders if is_sure else (*holders, piece.body))
