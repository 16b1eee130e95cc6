"""Pages that change between clicks: links that work once, and regions that are shown or replaced.

Each link that can come or go has a flag, which is true while it is on the page.
"""

from collections import defaultdict
from dataclasses import replace
from itertools import count

from tablewright.exchange.twine.code import unknown, variable
from tablewright.exchange.twine.pieces import (
    RESTART,
    Assignment,
    Jump,
    Kept,
    Link,
    Piece,
    Span,
    When,
    acts,
    always_leaves,
    flagged,
    jumps_in,
    rewritten,
    walk,
)
from tablewright.source.findings import Location

_REGIONS = ("region", "hidden")
_FILLING = (*_REGIONS, "replace", "append")


def with_clicks(pieces: list[Piece]) -> list[Piece]:
    """The same page, with no `Span` left."""
    if not any(isinstance(piece, Span) or _stays(piece) for piece in walk(pieces)):
        return pieces
    return _Page(pieces).pieces


def _stays(piece: Piece) -> bool:
    return isinstance(piece, Link) and _is_click(piece) and not always_leaves(piece.body)


def _is_click(link: Link) -> bool:
    return acts(link.body) or any(isinstance(piece, Span) for piece in walk(link.body))


def _links_in(pieces: list[Piece], into_links: bool = True) -> list[Link]:
    return [p for p in walk(pieces, into_links) if isinstance(p, Link) and _is_click(p)]


def _waiting_last(pieces: list[Piece], has_clicks: bool, numbers: "count[int]") -> list[Piece]:
    """With what runs once the page is up moved to its end."""
    resets: list[Piece] = []
    last: list[Piece] = []

    def moved(piece: Piece) -> list[Piece]:
        if isinstance(piece, Link):
            return [replace(piece, body=_waiting_last(piece.body, has_clicks, numbers))]
        if not isinstance(piece, Span) or piece.sort not in ("later", "event"):
            return [piece]
        body, where = piece.body, piece.where
        if piece.sort == "event" and has_clicks and acts(body):
            body = [Kept(piece.words, where, "doubt"), *body]
        if not acts(body) and not any(isinstance(part, Span) for part in walk(body)):
            return body
        if any(isinstance(part, Span) and part.where is where for part in pieces):
            last.extend(body)
            return []
        flag = f"timer {next(numbers)}"
        resets.append(flagged(flag, False, where))
        last.append(When(variable(flag), where, body))
        return [flagged(flag, True, where)]

    kept = rewritten(pieces, moved, into_links=False)
    return resets + kept + last


class _Page:
    def __init__(self, pieces: list[Piece]) -> None:
        self._numbers = count(1)
        pieces = _waiting_last(pieces, any(map(_stays, walk(pieces))), self._numbers)
        self._spans: dict[str, list[Span]] = defaultdict(list)
        for piece in walk(pieces):
            if isinstance(piece, Span):
                self._spans[piece.name].append(piece)
        self._added_to = {
            n for n, spans in self._spans.items() if any(s.sort == "append" for s in spans)
        }
        self._where = next(
            (p.where for p in walk(pieces) if isinstance(p, Assignment | Jump)), None
        )
        #: The flags of the links that can come or go.
        self._flags: dict[Link, str] = {}
        self._resets: list[Piece] = []
        self._within: dict[str, list[Link]] = {}
        if self._where is None:
            self.pieces = rewritten(pieces, lambda p: p.body if isinstance(p, Span) else [p])
            return
        self._choose_flags(pieces)
        self._hoisted: dict[str, Link] = {}
        body = self._block(pieces, self._sure_regions(pieces), within=())
        self.pieces = [*self._resets, *body, *self._hoisted.values()]
        if self._flags and not jumps_in(pieces):
            self.pieces.append(Link("Stop here", [Jump(RESTART, self._where)], is_shown=False))

    @property
    def _at(self) -> Location:
        assert self._where is not None
        return self._where

    def _emptied(self, name: str) -> list[Link]:
        """The links that may be in a region, and so go when it is replaced."""
        if name not in self._within:
            self._within[name] = self._placed(self._fillings(name), name)
        return self._within[name]

    def _fillings(self, name: str) -> list[Span]:
        return [span for span in self._spans[name] if span.sort in _FILLING]

    def _placed(self, fillings: list[Span], name: str) -> list[Link]:
        """The links that these put in a region, with all that may come into those within it."""
        links, seen = list[Link](), {name}
        pending = [piece for span in fillings for piece in span.body]
        for piece in pending:
            if isinstance(piece, When):
                pending += (*piece.then, *piece.otherwise)
            elif isinstance(piece, Link):
                links += [piece] * _is_click(piece)
                pending += piece.body
            elif isinstance(piece, Span) and piece.sort in _REGIONS and piece.name not in seen:
                seen.add(piece.name)
                pending += (inner for span in self._fillings(piece.name) for inner in span.body)
        return links

    def _replaced(self, span: Span, within: tuple[Link | Span, ...]) -> list[Link]:
        """A link that replaces the element that holds it can find there only what came with it."""
        name, click = span.name, within[-1] if within else None
        holder = next(
            (
                s
                for s in reversed(within)
                if isinstance(s, Span) and (s.name == name or s.sort != "region")
            ),
            None,
        )
        if name[:1] != "#" or not isinstance(click, Link) or not holder or holder.name != name:
            return self._emptied(name)
        own = [p for p in walk(click.body, False) if isinstance(p, Span) and p.name == name]
        return (
            self._emptied(name)
            if own[1:] or name in self._added_to
            else self._placed([holder], name)
        )

    def _choose_flags(self, pieces: list[Piece]) -> None:
        """A page with one click at a time needs none, since each click gets its own paragraph."""
        spans = [span for spans in self._spans.values() for span in spans]
        revised = {span.name for span in spans if span.sort in ("replace", "hide", "show")}
        leaving = [link for link in _links_in(pieces) if always_leaves(link.body)]
        moot = {part for link in leaving for part in walk(link.body)}
        revised &= {span.name for span in spans if span.sort != "region" and span not in moot}
        fleeting = {link for name in revised for link in self._emptied(name)}
        if fleeting or not self._is_one_at_a_time(pieces):
            lasting = {
                link
                for link in _links_in(pieces, into_links=False)
                if (link.repeats or link in leaving) and link not in fleeting
            }
            hidden = [s.body for s in spans if s.sort == "hidden"]
            lasting -= {link for body in hidden for link in _links_in(body)}
            for link in _links_in(pieces):
                if link not in lasting and link not in moot:
                    self._flags[link] = f"link {next(self._numbers)} open"
                    self._resets.append(flagged(self._flags[link], False, self._at))

    def _is_one_at_a_time(self, pieces: list[Piece]) -> bool:
        staying = [link for link in _links_in(pieces, into_links=False) if _stays(link)]
        if all(link.repeats and not _links_in(link.body) for link in staying):
            return True
        return (
            len(staying) == 1 and not staying[0].repeats and self._is_one_at_a_time(staying[0].body)
        )

    def _sure_regions(self, pieces: list[Piece]) -> frozenset[str]:
        """The regions that these pieces always make, and that nothing takes away."""
        names: set[str] = set()
        for piece in pieces:
            if isinstance(piece, Span) and piece.sort in ("region", "hidden"):
                names.add(piece.name)
                is_kept = all(s.sort in ("region", "append") for s in self._spans[piece.name])
                names |= self._sure_regions(piece.body) if is_kept else set()
        return frozenset(names)

    def _block(
        self, pieces: list[Piece], sure: frozenset[str], within: tuple[Link | Span, ...]
    ) -> list[Piece]:
        result: list[Piece] = []
        for piece in pieces:
            match piece:
                case When(test, where, then, otherwise):
                    arms = (
                        self._block(arm, sure | self._sure_regions(arm), within)
                        for arm in (then, otherwise)
                    )
                    result.append(When(test, where, *arms))
                case Link():
                    result += self._link(piece, sure, within)
                case Span():
                    result += self._span(piece, sure, within)
                case _:
                    result.append(piece)
        return result

    def _link(
        self, link: Link, sure: frozenset[str], within: tuple[Link | Span, ...]
    ) -> list[Piece]:
        body = self._block(link.body, sure | self._sure_regions(link.body), (*within, link))
        if not (flag := self._flags.get(link)):
            return [replace(link, body=body)]
        if _stays(link) and not link.repeats:
            body.insert(0, flagged(flag, False, self._at))
            if any(isinstance(outer, Link) and outer.repeats for outer in within):
                body.insert(0, Kept(f"'{link.label}' may be shown twice", self._at, "doubt"))
        offering: list[Piece] = [flagged(flag, True, self._at)]
        if not any(isinstance(outer, Link) or outer.sort == "show" for outer in within):
            return [*offering, replace(link, body=body, offered=flag)]
        self._hoisted[flag] = replace(link, body=body, offered=flag, is_shown=False)
        return [*offering, replace(link, body=[])]

    def _span(
        self, span: Span, sure: frozenset[str], within: tuple[Link | Span, ...]
    ) -> list[Piece]:
        name, where, inner = span.name, span.where, (*within, span)
        if span.sort in ("region", "hidden"):
            return self._block(span.body, sure | {name}, inner) if span.sort == "region" else []
        if span.sort == "show":
            steps = self._shown(span, sure, inner)
        else:
            gone = self._replaced(span, within) if span.sort != "append" else []
            steps = [
                flagged(self._flags[link], False, where) for link in gone if link in self._flags
            ]
            steps += self._block(span.body, sure | self._sure_regions(span.body), inner)
        others = {other.sort for other in self._spans[name]}
        is_hidden = span.sort != "show" and {"hidden", "hide"} & others - {span.sort}
        if name in sure and not is_hidden and not {"show", "hide"} <= others:
            return steps
        # The region may not be there, or is picked out by its words or its class.
        if acts(steps):
            return [When(unknown(span.words), where, steps)]
        may_take_links = span.sort == "replace" and not others & {"region", "hidden"}
        return [Kept(span.words, where, "doubt"), *steps] if may_take_links else steps

    def _shown(
        self, show: Span, sure: frozenset[str], within: tuple[Link | Span, ...]
    ) -> list[Piece]:
        """A hidden region runs when it is first shown."""
        if any(isinstance(s, Span) and s.name == show.name for s in within[:-1]):
            return []
        hidden = (span for span in self._spans[show.name] if span.sort == "hidden")
        steps = [piece for span in hidden for piece in self._block(span.body, sure, within)]
        shows = [span for span in self._spans[show.name] if span.sort == "show"]
        if not acts(steps) or not (
            shows[1:] or any(isinstance(s, Link) and s.repeats for s in within)
        ):
            return steps
        flag = f"shown {show.name}"
        self._resets.append(flagged(flag, False, show.where))
        return [When(variable(flag), show.where, [], [flagged(flag, True, show.where), *steps])]
