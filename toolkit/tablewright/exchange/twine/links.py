"""Settles where each link, jump and include leads. Afterwards every target is a paragraph's id."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import replace
from functools import cache, partial
from itertools import count
from typing import NamedTuple

from tablewright.exchange.twine.code import (
    CHANCE,
    HERE,
    SEEN,
    VISITS,
    StoryCode,
    literal,
    variable,
)
from tablewright.exchange.twine.formats.reader import MARKUP
from tablewright.exchange.twine.logic import substituted
from tablewright.exchange.twine.naming import Ids, slug
from tablewright.exchange.twine.pieces import (
    BACK,
    RESTART,
    UNDO,
    Assignment,
    Jump,
    Kept,
    Link,
    Piece,
    Shown,
    Span,
    Text,
    When,
    always_leaves,
    code_of,
    codes_in,
    is_blank,
    is_code,
    jumps_in,
    recoded,
    rewritten,
    walk,
    weight,
)
from tablewright.exchange.twine.script import Script
from tablewright.exchange.twine.story import Allowance, name_key
from tablewright.source.findings import Location, Report

_QUOTED = re.compile(r"""(?=["']([^"'\n]{1,200}+)["'])|\[\[(?:[^\[\]|>]*+[|>])?([^\[\]]++)\]""")
_LOOKS_LIKE_CODE = re.compile(r"""[$"'`]|_\w|[\w.]++\(""")
_DEEPEST = 30


#: What is being filled at the end of a link's steps, before any region is.
_CLICK = "\1click"
_PLAIN = ("value", "==", "!=", "and", "or", "not")


class _Place(NamedTuple):
    """Where pieces are being put."""

    page: str
    #: The passages and widgets that they are copied through, and a blank for each other level.
    within: tuple[str, ...]
    #: Whether their words are left out, as a header's are; and whether their links are too.
    is_wordless: bool = False
    is_silent: bool = False
    #: What a widget was given.
    arguments: tuple[StoryCode, ...] = ()
    #: The regions that hold every link of the page, and the one that is being replaced.
    sole: tuple[str, ...] = ()
    filling: str = ""

    def deeper(self, name: str = "") -> "_Place":
        return self._replace(within=(*self.within, name))


class Linker:
    def __init__(
        self, script: Script, start: str, ids: Ids, allowance: Allowance, report: Report
    ) -> None:
        self._script, self._directory, self._parsed = script, script.directory, script.parsed
        self._ids, self._allowance, self._report = ids, allowance, report
        self._unwritten: dict[str, str] = {}
        self._warned: set[Location] = set()
        self._numbers = count(1)
        jumps = [piece for piece in script.pieces if isinstance(piece, Jump)]
        codes = [part for piece in script.pieces for c in code_of(piece) for part in c.walk()]
        named = [str(code.value) for code in codes if code.form == "value"]
        #: The passages that may be pages. One that is only ever included is a part of others.
        self._pages = {
            start,
            *script.roles,
            *self._found(j.target for j in jumps if not j.is_include),
        }
        self._pages |= {
            id_ for p in script.pieces if isinstance(p, Kept) for id_ in self._named_in(p.words)
        }
        self._pages |= self._found(named) | self._parsed.keys() - self._found(
            j.target for j in jumps
        )
        asked = (
            c.value for c in codes if c.form == "variable" and c.value.startswith((SEEN, VISITS))
        )
        #: Those whose visits may be counted.
        self._counted = self._found(name.partition(" ")[2] for name in asked) | self._found(named)
        self._counts_all = any(code.value == VISITS + HERE for code in codes)
        around = list(walk([*script.header, *script.footer]))
        self._is_framed = any(not isinstance(piece, Text | When | Span) for piece in around)
        self._returns_anywhere = any(j.target in (BACK, UNDO) for j in jumps_in(around))
        self._is_bound = cache(self._depends_on_its_page)
        #: The ids of the parts that paragraphs lead to, by passage and the region that it fills.
        self._parts: dict[tuple[str, str], str] = {}
        self._due: list[tuple[str, str]] = []
        #: The passages that were copied into those that show them.
        self.copied: set[str] = set()
        #: The pages that hold such a copy.
        self.copying: set[str] = set()
        #: The pages that have a way on for each value of a variable.
        self.spare: set[str] = set()
        #: Whether some code leads to passages that it does not name.
        self.has_hidden_ways = False

    def linked(self) -> dict[str, list[Piece]]:
        passages = {id_: self._page(id_) for id_ in self._parsed if id_ in self._pages}
        self._link_parts(passages)
        for id_ in self._parsed:
            if id_ not in passages and id_ not in self.copied:
                passages[id_] = self._page(id_)
                self._link_parts(passages)
        for id_, passage in self._directory.passages.items():
            if "widget" in passage.tags and all(map(is_blank, passages.get(id_, [Text("x")]))):
                del passages[id_]
        ordered = {id_: passages[id_] for id_ in self._directory.passages if id_ in passages}
        return self._with_named_ways(ordered)

    def _found(self, names: Iterable[object]) -> set[str]:
        found = (self._directory.find(name) for name in names if isinstance(name, str))
        return set(filter(None, found))

    def _page(self, id_: str) -> list[Piece]:
        place, script = _Place(id_, (id_,)), self._script
        if id_ in script.roles or not self._is_framed:
            return self._passage(self._parsed[id_], place, is_last=True)
        header, footer = (
            self._block(pieces, place._replace(is_wordless=True), is_last=False)
            for pieces in (script.header, script.footer)
        )
        is_last = not footer and not any(map(self._offers_links, walk(header)))
        body = self._passage(self._parsed[id_], place, is_last)
        if not jumps_in(body) and any(isinstance(p, Link) for p in walk([*header, *footer])):
            where = self._directory.passages[id_].where
            footer.append(Link("Stop here", [Jump(RESTART, where)], is_shown=False))
        return [*header, *body, *footer]

    def _link_parts(self, passages: dict[str, list[Piece]]) -> None:
        while self._due:
            id_, region = key = self._due.pop()
            pieces, where = self._parsed[id_], self._directory.passages[id_].where
            pieces = [Span("region", region, pieces, where)] if region else pieces
            part = self._parts[key]
            passages[part] = self._passage(pieces, _Place(part, (id_,)), is_last=True)

    def _part(self, id_: str, region: str = "") -> str:
        """The paragraph that shows a passage with no header or footer, and counts no visit."""
        revised = {p.name for p in walk(self._parsed[id_]) if isinstance(p, Span)}
        is_leaf = not any(isinstance(p, Jump) and p.is_include for p in walk(self._parsed[id_]))
        key = id_, region if region in revised or not is_leaf else ""
        is_counted = self._counts_all or id_ in self._counted
        if id_ in self._pages and not (key[1] or self._is_framed or is_counted):
            return id_
        if key not in self._parts:
            is_taken = id_ in self._pages or id_ in self._parts.values()
            self._parts[key] = self._ids.fresh(id_) if is_taken else id_
            self._directory.passages[self._parts[key]] = self._directory.passages[id_]
            self.copied.add(id_)
            self._due.append(key)
        return self._parts[key]

    def _depends_on_its_page(self, id_: str) -> bool:
        """Whether a passage, or any that it includes, plays differently within different pages."""
        pending, seen = [self._parsed[id_]], {id_}
        for pieces in pending:
            self._allowance.spend(len(pieces))
            for code in (part for whole in codes_in(pieces) for part in whole.walk()):
                name = code.value if code.form == "variable" else ""
                if code.form in ("here", "tags", "history") or HERE in name or name[:1] == "_":
                    return True
            for piece in walk(pieces):
                if isinstance(piece, Kept) and self._script.calls_widget(piece):
                    pending += (
                        [] if f" {piece.macro}" in seen else [self._script.widgets[piece.macro]]
                    )
                    seen.add(f" {piece.macro}")
                elif isinstance(piece, Jump) and piece.is_include:
                    pending += (self._parsed[other] for other in self._found([piece.target]) - seen)
                    seen |= self._found([piece.target])
                elif isinstance(piece, Jump) and self._may_return(piece):
                    return True
        return False

    def _may_return(self, jump: Jump) -> bool:
        there = [p for id_ in self._found([jump.target]) for p in self._parsed[id_]]
        targets = [jump.target, *(other.target for other in jumps_in(there))]
        return self._returns_anywhere or BACK in targets or UNDO in targets

    def _passage(self, pieces: list[Piece], place: _Place, is_last: bool) -> list[Piece]:
        inner = pieces
        while is_last:
            match [piece for piece in inner if any(map(self._offers_links, walk([piece])))]:
                case [Span("region", name, inner)]:
                    place = place._replace(sole=(*place.sole, name))
                case _:
                    break
        return self._block(pieces, place, is_last)

    def _block(self, pieces: list[Piece], place: _Place, is_last: bool) -> list[Piece]:
        """`is_last` says that the page offers no link before these pieces, and ends with them."""
        last = max((n for n, piece in enumerate(pieces) if not is_blank(piece)), default=0)
        is_last = is_last and not any(map(self._offers_links, walk(pieces[:last])))
        linked: list[Piece] = []
        for number, piece in enumerate(pieces):
            self._allowance.spend(weight(piece))
            piece = recoded(piece, partial(self._settled, place=place))
            is_tail = number == last
            if isinstance(piece, Span):
                linked += self._span(piece, place, is_last and is_tail, is_tail)
            else:
                here = place if is_tail or isinstance(piece, Link) else place._replace(filling="")
                linked += self._piece(piece, here, is_last and is_tail)
        return linked

    def _offers_links(self, piece: Piece) -> bool:
        if isinstance(piece, Jump) and piece.is_include:
            found = self._found([piece.target])
            return not found or not all(map(self._only_tells, found))
        if isinstance(piece, Jump):
            return piece.is_command and self._script.format == "sugarcube"
        if isinstance(piece, Span):
            return piece.sort in ("later", "event")
        return isinstance(piece, Link) or is_code(piece) or self._prints_markup(piece)

    def _only_tells(self, id_: str) -> bool:
        """Whether a passage has no way on, and leaves the rest of the page alone."""
        return not any(
            isinstance(piece, Jump | Link | Span) or is_code(piece) or self._prints_markup(piece)
            for piece in walk(self._parsed[id_])
        )

    def _prints_markup(self, piece: Piece) -> bool:
        if not isinstance(piece, Shown):
            return False
        values = (
            self._script.given.get(piece.code.value, ()) if piece.code.form == "variable" else ()
        )
        parts = (part for code in (piece.code, *values) for part in code.walk())
        return any(part.form == "value" and MARKUP.search(str(part.value)) for part in parts)

    def _settled(self, code: StoryCode, place: _Place) -> StoryCode:
        """With what is known once the page and a widget's arguments are."""
        page, words = self._directory.passages[place.page], code.words
        whole, item = {"contains": code.parts, "in": code.parts[::-1]}.get(code.form, (code, code))
        if code.form == "here":
            return literal(page.name)
        if code.form == "variable" and HERE in code.value:
            return code._replace(value=code.value.replace(HERE, page.name))
        if code.form == "argument" and code.value < len(place.arguments):
            return place.arguments[int(code.value)]
        if item.form == "value" and whole.form == "tags":
            return literal(item.value in page.tags)
        if item.form == "value" and whole.form == "history" and item.value == page.name:
            return StoryCode(">", None, (variable(VISITS + page.name), literal(1)), words)
        if item.form == "value" and whole.form == "history":
            return variable(f"{SEEN}{item.value}")._replace(words=words)
        if code.form == "attached" and self._holds_only(code.parts[0], "style", "+"):
            return literal(True)
        return code

    def _holds_only(self, code: StoryCode, *forms: str) -> bool:
        values = self._script.given.get(code.value, []) if code.form == "variable" else []
        return any(v.form == forms[0] for v in values) and all(v.form in forms for v in values)

    def _piece(self, piece: Piece, place: _Place, is_last: bool) -> list[Piece]:
        is_unseen = place.is_wordless or place.is_silent
        match piece:
            case When(test, where):
                if (holds := self._decided(test, place)) is not None:
                    arm = piece.then if holds else piece.otherwise
                    return self._block(arm, place.deeper(), is_last)
                arms = [
                    self._block(a, place.deeper(), is_last) for a in (piece.then, piece.otherwise)
                ]
                return [When(test, where, *arms)] if any(arms) or not is_unseen else []
            case Link():
                return [] if place.is_silent else self._link(piece, place)
            case Jump():
                return self._jump(piece, place, is_last)
            case Assignment(value=StoryCode("style")):
                return []
            case Assignment(name) if HERE in name:
                page = self._directory.passages[place.page].name
                return [replace(piece, name=name.replace(HERE, page))]
            case Shown() if self._prints_markup(piece):
                return self._printed(piece, place)
            case Kept() if self._script.calls_widget(piece):
                return self._widget(piece, place, is_last)
            case Kept(sort="code"):
                return [piece, *self._perhaps(self._named_in(piece.words), piece.where)]
            case Kept(sort="passage"):
                named = self._named_in(piece.words.replace("[[", ""))
                return [piece, *self._perhaps(named, piece.where)]
            case Text() | Shown() | Kept(sort="shown" | "picture") if is_unseen:
                return []
            case Shown(StoryCode("value", value)):
                return [Text(str(value))]
        return [piece]

    def _decided(self, test: StoryCode, place: _Place) -> bool | None:
        if all(part.form in _PLAIN for part in test.walk()):
            value = substituted(test, {}).value
            return value if type(value) is bool else None
        # A header's switch that is never on, as for debugging, would clutter every paragraph.
        if place.is_wordless and self._holds_only(test, "value"):
            is_off = all(code.value is False for code in self._script.given[test.value])
            return False if is_off and test.value not in self._script.meddled else None
        return None

    def _link(self, link: Link, place: _Place) -> list[Piece]:
        def argument(match: re.Match[str]) -> str:
            given = place.arguments[int(match[1]) :][:1]
            return "".join(str(code.value) if code.form == "value" else "…" for code in given)

        inner = place.deeper()._replace(is_wordless=False, filling=_CLICK)
        body = self._block(link.body, inner, is_last=False)
        label = re.sub(r"[$_]args\[(\d)\]", argument, link.label)
        link = replace(
            link, label=label, body=body, is_shown=link.is_shown and not place.is_wordless
        )
        match body:
            case [*steps, Jump(StoryCode("variable") as target, where, is_command=False)]:
                # A link's target is worked out as it is shown, and may have changed by the click.
                own = walk([*steps, *self._parsed[place.within[0]]])
                if any(isinstance(p, Assignment) and p.name == target.value for p in own):
                    held = f"way {next(self._numbers)}"
                    link.body = [*steps, Jump(variable(held)._replace(words=target.words), where)]
                    return [Assignment(held, target, target.words, where), link]
        return [link]

    def _span(self, span: Span, place: _Place, is_last: bool, is_tail: bool) -> list[Piece]:
        """`is_tail` says that nothing follows it in its block."""
        inner = place.deeper()._replace(filling=place.filling if is_tail else "")
        if span.sort == "widget":
            return []
        if span.sort == "silent":
            return self._block(span.body, inner._replace(is_silent=True), is_last)
        if span.sort in ("replace", "append"):
            # A click that ends by replacing every link leaves the page to what it puts there.
            is_last = span.sort == "replace" and span.name in place.sole and inner.filling == _CLICK
            inner = inner._replace(is_silent=False, filling=span.name if is_last else "")
        elif span.sort != "region":
            is_last = False
        body = self._block(span.body, inner, is_last)
        if span.sort == "replace" and is_last and always_leaves(body):
            return body
        return [replace(span, body=body)]

    def _widget(self, call: Kept, place: _Place, is_last: bool) -> list[Piece]:
        if f" {call.macro}" in place.within or len(place.within) > _DEEPEST:
            self.has_hidden_ways = True
            return [replace(call, sort="doubt")]
        steps: list[Piece] = []
        arguments = [code.mapped(partial(self._settled, place=place)) for code in call.arguments]
        for index, code in enumerate(arguments):
            if code.form != "value":
                name = f"_{call.macro} {next(self._numbers)}"
                steps.append(Assignment(name, code, call.words, call.where))
                arguments[index] = variable(name)._replace(words=code.words)
        inner = place.deeper(f" {call.macro}")._replace(arguments=tuple(arguments))
        return steps + self._block(self._script.widgets[call.macro], inner, is_last)

    def _printed(self, shown: Shown, place: _Place) -> list[Piece]:
        """A string that holds links or macros is run where it is printed."""
        code, where = shown.code, shown.where
        inner = place.deeper(f" {code.words}")
        is_fixed = code.form == "value" or self._holds_only(code, "value")
        if not is_fixed or inner.within[-1] in place.within or len(inner.within) > _DEEPEST:
            self.has_hidden_ways = True
            return [Kept(code.words, where, "doubt")]
        if code.form == "value":
            return self._block(self._script.read(code.value, where), inner, is_last=False)
        pieces: list[Piece] = []
        for value in dict.fromkeys(given.value for given in self._script.given[code.value]):
            test = StoryCode("==", None, (code, literal(value)), f"{code.words} is {value!r}")
            pieces.append(When(test, where, self._script.read(str(value), where)))
        return self._block(pieces, inner, is_last=False)

    def _named_in(self, words: str) -> list[str]:
        names = (self._directory.exactly(a or b) for a, b in _QUOTED.findall(words))
        return list(dict.fromkeys(filter(None, names)))

    def _perhaps(self, targets: list[str], where: Location) -> Iterator[Piece]:
        for target in targets:
            name = self._directory.passages[target].name.strip()
            link = Link(name, [Jump(target, where)], is_shown=False)
            self._allowance.spend()
            yield When(StoryCode("question", f"the code here leads to {name}"), where, [link])

    def _jump(self, jump: Jump, place: _Place, is_last: bool) -> list[Piece]:
        target, where = jump.target, jump.where
        is_named = isinstance(target, StoryCode) or self._directory.find(target)
        if not is_named and _LOOKS_LIKE_CODE.match(str(target).strip()):
            target = self._script.target(str(target), where)
        if isinstance(target, StoryCode):
            target = target.mapped(partial(self._settled, place=place))
            if target.form != "value":
                return self._computed(target, jump)
            target = str(target.value)
        if target in (BACK, UNDO, RESTART):
            return [replace(jump, target=target, is_include=False)]
        id_ = self._directory.find(target)
        if id_ is None:
            missing = self._missing(target, where)
            return [replace(jump, target=missing, is_include=jump.is_include and not is_last)]
        if not jump.is_include:
            is_endless = place.is_wordless and id_ == place.page
            return [] if is_endless else [replace(jump, target=id_)]
        if not (place.is_wordless or place.is_silent or self._is_bound(id_)):
            if is_last:
                return [Jump(self._part(id_, place.filling), where)]
            if self._only_tells(id_):
                return [Jump(self._part(id_), where, is_include=True)]
        if id_ in place.within or len(place.within) > _DEEPEST:
            return [Kept(f"'{target}' is included within itself, or too deeply", where, "doubt")]
        self.copied.add(id_)
        self.copying.add(place.page)
        return self._block(self._parsed[id_], place.deeper(id_), is_last)

    def _computed(self, code: StoryCode, jump: Jump) -> list[Piece]:
        """The reader picks among the passages that the code could name."""
        where, kept = jump.where, Kept(code.words, jump.where, "doubt")
        named = self._named_in(code.words)
        if code.form == "either" and named and not jump.is_include:
            return _by_chance(named, jump)
        is_fixed = self._holds_only(code, "value", "here") or self._holds_only(code, "here")
        if (
            is_fixed
            and not jump.is_include
            and code.value.split(".")[0] not in self._script.meddled
        ):
            return [replace(jump, target=code)]
        given = (
            value for name in sorted(code.variables()) for value in self._script.given.get(name, ())
        )
        held = (
            self._directory.exactly(str(p.value))
            for v in given
            for p in v.walk()
            if p.form == "value"
        )
        self.has_hidden_ways = True
        ways = list(self._perhaps(list(dict.fromkeys([*named, *filter(None, held)])), where))
        return [kept, *ways] if ways or jump.is_include else [kept, Jump(BACK, where)]

    def _with_named_ways(self, passages: dict[str, list[Piece]]) -> dict[str, list[Piece]]:
        """A jump to the passage that a variable names becomes one for each name it is given."""
        given: dict[str, list[StoryCode]] = defaultdict(list)
        for id_, pieces in passages.items():
            if self._script.roles.get(id_, "opening") == "opening":
                for piece in walk(pieces):
                    if isinstance(piece, Assignment):
                        given[piece.name].append(piece.value)

        def ways(piece: Piece, id_: str) -> list[Piece]:
            if not isinstance(piece, Jump) or not isinstance(code := piece.target, StoryCode):
                return [piece]
            copies = [v for c in given[code.value] if c.form == "variable" for v in given[c.value]]
            values = dict.fromkeys(
                v.value for v in (*given[code.value], *copies) if v.form == "value"
            )
            self._allowance.spend(4 * len(values))
            self.spare.add(id_)
            named: list[When] = []
            for value in values:
                if target := self._directory.find(str(value)):
                    test = StoryCode("==", None, (code, literal(value)), f"{code.words} is {value}")
                    named.append(When(test, piece.where, [replace(piece, target=target)]))
            return [*named, replace(piece, target=RESTART)]

        return {id_: rewritten(pieces, partial(ways, id_=id_)) for id_, pieces in passages.items()}

    def _missing(self, name: str, where: Location) -> str:
        if (key := name_key(name)) not in self._unwritten:
            self._unwritten[key] = self._ids.fresh(slug(name, "passage"))
        message = f"There is no passage called '{name.strip()}'."
        hint = f"Write the paragraph '{self._unwritten[key]}', or lead the link elsewhere."
        if where not in self._warned:
            self._warned.add(where)
            self._report.warning("unknown-reference", message, where, hint=hint)
        return self._unwritten[key]


def _by_chance(targets: list[str], jump: Jump) -> list[Piece]:
    roll = StoryCode("random", None, (literal(1), literal(len(targets))))
    tests = (StoryCode("==", None, (variable(CHANCE), literal(n))) for n in range(1, len(targets)))
    jumps = [replace(jump, target=target) for target in targets]
    whens = [When(test, jump.where, [way]) for test, way in zip(tests, jumps, strict=False)]
    return [Assignment(CHANCE, roll, CHANCE, jump.where), *whens, jumps[-1]]
