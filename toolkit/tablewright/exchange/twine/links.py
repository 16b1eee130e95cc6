"""Puts each page together from its includes and widgets. Every target becomes a paragraph's id."""

import re
from collections.abc import Callable
from contextlib import nullcontext
from dataclasses import replace
from functools import partial
from itertools import count

from tablewright.exchange.twine.bindings import Bindings
from tablewright.exchange.twine.code import (
    HERE,
    StoryCode,
    is_worded,
    literal,
    variable,
)
from tablewright.exchange.twine.idle import without_idle_temporaries
from tablewright.exchange.twine.includes import Includes
from tablewright.exchange.twine.javascript.program import EVENTS
from tablewright.exchange.twine.loops import Loops
from tablewright.exchange.twine.merges import without_renewals
from tablewright.exchange.twine.naming import Ids
from tablewright.exchange.twine.pieces import (
    BACK,
    RESTART,
    UNDO,
    Assignment,
    Jump,
    Kept,
    Link,
    Loop,
    Piece,
    Shown,
    Span,
    Text,
    When,
    acts,
    always_leaves,
    is_blank,
    jumps_in,
    recoded,
    walk,
    weight,
)
from tablewright.exchange.twine.places import DEEPEST, Place, decided, settled
from tablewright.exchange.twine.rolls import by_chance
from tablewright.exchange.twine.script import Script
from tablewright.exchange.twine.story import Allowance
from tablewright.exchange.twine.targets import Targets
from tablewright.source.findings import Location, Report

_LOOKS_LIKE_CODE = re.compile(r"""[$"'`]|_\w|[\w.]++\(""")
#: What is being filled at the end of a link's steps, before any region is.
_CLICK = "\1click"


class Linker:
    def __init__(
        self, script: Script, start: str, ids: Ids, allowance: Allowance, report: Report
    ) -> None:
        self._script, self._directory, self._parsed = script, script.directory, script.parsed
        self._allowance, self._numbers = allowance, count(1)
        self._includes = Includes(script, start, ids, allowance)
        self._bound = Bindings(script)
        self._loops = Loops(script, self._bound, self._block)
        self.targets = Targets(script, ids, allowance, report)
        #: The passages that were copied into those that show them.
        self.copied: set[str] = set()
        #: By its place, each variable that is never true and hides links around every page.
        self.switched_off: dict[Location, str] = {}
        #: The pages that hold such a copy.
        self.copying: set[str] = set()

    @property
    def parts(self) -> set[str]:
        """The paragraphs that go on with the page that led to them."""
        return set(self._includes.parts.values())

    def linked(self) -> dict[str, list[Piece]]:
        passages = {id_: self._page(id_) for id_ in self._parsed if id_ in self._includes.pages}
        self._link_parts(passages)
        for id_ in self._parsed:
            if id_ not in passages and id_ not in self.copied:
                passages[id_] = self._page(id_)
                self._link_parts(passages)
        for id_, passage in self._directory.passages.items():
            is_aside = self._script.roles.get(id_, "opening") != "opening"
            is_handler = any(tag in EVENTS for tag in passage.tags)
            if is_aside and (is_handler or all(map(is_blank, passages.get(id_, [Text("x")])))):
                passages.pop(id_, None)
        ids = (id_ for id_ in self._directory.passages if id_ in passages)
        ordered = {id_: without_renewals(passages[id_]) for id_ in ids}
        return without_idle_temporaries(self.targets.with_named_ways(ordered), self.parts)

    def _page(self, id_: str) -> list[Piece]:
        place, script = Place(id_, (id_,)), self._script
        self._bound.begin()
        if id_ in script.roles or not self._includes.is_framed:
            return self._passage(self._parsed[id_], place, is_last=True)
        around = place._replace(is_wordless=True)
        footer = self._block(script.footer, around, is_last=False)
        self._bound.forget()
        header = self._block(script.header, around, is_last=False)
        is_last = not footer and not any(map(self._includes.offers_links, walk(header)))
        body = self._passage(self._parsed[id_], place, is_last)
        if not jumps_in(body) and any(isinstance(p, Link) for p in walk([*header, *footer])):
            where = self._directory.passages[id_].where
            footer.append(Link("Stop here", [Jump(RESTART, where)], is_shown=False))
        return [*header, *body, *footer]

    def _link_parts(self, passages: dict[str, list[Piece]]) -> None:
        while self._includes.due:
            id_, region = key = self._includes.due.pop()
            pieces, where = self._parsed[id_], self._directory.passages[id_].where
            pieces = [Span("region", region, pieces, where)] if region else pieces
            part = self._includes.parts[key]
            self._bound.begin()
            passages[part] = self._passage(pieces, Place(part, (id_,)), is_last=True)

    def _part(self, id_: str, region: str = "") -> str:
        part = self._includes.part(id_, region)
        if part != id_ or id_ not in self._includes.pages:
            self.copied.add(id_)
        return part

    def _settling(self, place: Place) -> Callable[[StoryCode], StoryCode]:
        return lambda code: self._bound.read(settled(code, place, self._script), place.is_repeated)

    def _passage(self, pieces: list[Piece], place: Place, is_last: bool) -> list[Piece]:
        inner = pieces
        while is_last:
            match [
                piece for piece in inner if any(map(self._includes.offers_links, walk([piece])))
            ]:
                case [Span("region", name, inner)]:
                    place = place._replace(sole=(*place.sole, name))
                case _:
                    break
        return self._block(pieces, place, is_last)

    def _block(self, pieces: list[Piece], place: Place, is_last: bool) -> list[Piece]:
        """`is_last` says that the page offers no link before these pieces, and ends with them."""
        last = max((n for n, piece in enumerate(pieces) if not is_blank(piece)), default=0)
        is_last = is_last and not any(map(self._includes.offers_links, walk(pieces[:last])))
        linked: list[Piece] = []
        for number, piece in enumerate(pieces):
            self._allowance.spend(weight(piece))
            self._loops.spend(weight(piece), place)
            for lost in self._script.meddling.losses_at(piece):
                linked += self._bound.changed(lost)
            if isinstance(piece, When) and isinstance(piece.test.value, Loop):
                linked += self._loops.unrolled(piece, place._replace(filling=""), self._settling)
                continue
            piece = recoded(piece, self._settling(place))
            is_tail = number == last
            if isinstance(piece, Span):
                linked += self._span(piece, place, is_last and is_tail, is_tail)
            else:
                here = place if is_tail or isinstance(piece, Link) else place._replace(filling="")
                linked += self._piece(piece, here, is_last and is_tail)
        return linked

    def _piece(self, piece: Piece, place: Place, is_last: bool) -> list[Piece]:
        match piece:
            case When(StoryCode("loop", Kept() as call)) if self._script.calls_widget(call):
                return self._widget(call, place, is_last, piece.then)
            case When(StoryCode("loop"), where):
                with self._bound.repeated() as body:
                    body += self._block(piece.then, place.deeper(), is_last)
                return [When(piece.test, where, body)] if acts(body) else body
            case When():
                return self._when(piece, place, is_last)
            case Link():
                return [] if place.is_silent else self._link(piece, place)
            case Jump():
                return self._jump(piece, place, is_last)
            case Assignment(value=StoryCode("style")):
                return []
            case Assignment(name) if HERE in name:
                page = self._directory.passages[place.page].name
                return [replace(piece, name=name.replace(HERE, page))]
            case Assignment():
                return self._bound.changed(piece)
            case Kept() if self._script.calls_widget(piece):
                return [] if piece.encloses else self._widget(piece, place, is_last)
            case Kept(sort="code"):
                return [
                    piece,
                    *self.targets.perhaps(self._script.named_in(piece.words), piece.where),
                ]
            case Kept(sort="passage"):
                named = self._script.named_in(piece.words.replace("[[", ""))
                return [piece, *self.targets.perhaps(named, piece.where)]
            case Shown():
                return self._shown(piece, place, is_last)
            case Text() | Kept(sort="shown" | "picture") if place.is_unseen:
                return []
        return [piece]

    def _when(self, piece: When, place: Place, is_last: bool) -> list[Piece]:
        test, where = piece.test, piece.where
        if place.is_repeated:
            # If it becomes a question, each round must have its own.
            test = test.mapped(
                lambda code: code._replace(words=self._bound.worded(code.words, True))
            )
        if (holds := decided(test, place, self._script)) is not None:
            if test.form == "variable" and jumps_in(piece.then):
                self.switched_off[where] = test.words
            arm = piece.then if holds else piece.otherwise
            return self._block(arm, place.deeper(), is_last)
        arms = self._bound.either(
            partial(self._block, arm, place.deeper(), is_last)
            for arm in (piece.then, piece.otherwise)
        )
        return [When(test, where, *arms)] if any(arms) or not place.is_unseen else []

    def _shown(self, shown: Shown, place: Place, is_last: bool) -> list[Piece]:
        code = shown.code
        if code[:2] == ("variable", "_contents") and place.contents:
            pieces, outer = place.contents
            within = (*outer.within, *[""] * (len(place.within) - len(outer.within)))
            there = place._replace(within=within, arguments=outer.arguments)
            return self._block(pieces, there._replace(contents=outer.contents), is_last)
        if self._script.prints_markup(shown):
            return self._printed(shown, place)
        if code.form == "unknown" and self._script.named_in(code.words):
            # A function that is handed a passage's name may print a link to it.
            return self._piece(Kept(code.words, shown.where), place, is_last)
        if place.is_unseen:
            return []
        if code.form == "+" and is_worded(code):
            parts = (Shown(part, shown.where) for part in code.parts)
            return [piece for part in parts for piece in self._shown(part, place, False)]
        if code.form == "either":
            return [Kept(code.words, shown.where, "aside"), Text(str(code.parts[0].value))]
        return [Text(str(code.value)) if code.form == "value" else shown]

    def _link(self, link: Link, place: Place) -> list[Piece]:
        inner = place.deeper()._replace(is_wordless=False, filling=_CLICK)
        steps = [
            replace(p, target=self._target(p, place))
            if isinstance(p, Jump) and not p.is_command
            else p
            for p in link.body
        ]
        label = self._bound.worded(place.with_arguments(link.label), place.is_repeated)
        with self._bound.deferred(leaves=always_leaves(link.body)):
            body = self._block(steps, inner, is_last=False)
        link = replace(
            link, label=label, body=body, is_shown=link.is_shown and not place.is_wordless
        )
        match body:
            case [*steps, Jump(StoryCode("variable") as target, where, is_command=False)]:
                # A link's target is worked out as it is shown, and may have changed by the click.
                own = (p.name for p in walk(steps) if isinstance(p, Assignment))
                if target.value in own or self._includes.changes(place.within[0], target.value):
                    held = f"way {next(self._numbers)}"
                    link.body = [*steps, Jump(variable(held)._replace(words=target.words), where)]
                    return [Assignment(held, target, target.words, where), link]
        return [link]

    def _span(self, span: Span, place: Place, is_last: bool, is_tail: bool) -> list[Piece]:
        """`is_tail` says that nothing follows it in its block."""
        inner = place.deeper()._replace(filling=place.filling if is_tail else "")
        span = replace(span, name=place.with_arguments(span.name))
        if span.sort == "widget":
            return []
        if span.sort == "capture":
            return self._bound.capturing(span, partial(self._block, span.body, inner, is_last))
        if span.sort == "silent":
            return self._block(span.body, inner._replace(is_silent=True), is_last)
        if span.sort in ("replace", "append"):
            # A click that ends by replacing every link leaves the page to what it puts there.
            is_last = span.sort == "replace" and span.name in place.sole and inner.filling == _CLICK
            inner = inner._replace(is_silent=False, filling=span.name if is_last else "")
        elif span.sort != "region":
            is_last = False
        link = partial(self._block, span.body, inner, is_last)
        if span.sort in ("replace", "append"):
            body = self._bound.either([link, list])[0]
        else:
            with nullcontext() if span.sort == "region" else self._bound.deferred(leaves=False):
                body = link()
        if span.sort == "show":
            self._bound.forget()
        if span.sort == "replace" and is_last and always_leaves(body):
            return body
        return [replace(span, body=body)]

    def _widget(
        self, call: Kept, place: Place, is_last: bool, contents: list[Piece] | None = None
    ) -> list[Piece]:
        if f" {call.macro}" in place.within or len(place.within) > DEEPEST:
            self.targets.has_hidden_ways = True
            return [replace(call, sort="doubt")]
        steps: list[Piece] = []
        arguments = [code.mapped(self._settling(place)) for code in call.arguments]
        names: list[str] = []
        for index, code in enumerate(arguments):
            if code.form != "value":
                names.append(name := f"_{call.macro} {next(self._numbers)}")
                steps += self._bound.changed(Assignment(name, code, call.words, call.where))
                arguments[index] = variable(name)._replace(words=code.words)
        inner = place.deeper(f" {call.macro}")._replace(
            arguments=tuple(arguments), contents=(contents or [], place)
        )
        with self._bound.remembering(names):
            return steps + self._block(self._script.widgets[call.macro], inner, is_last)

    def _printed(self, shown: Shown, place: Place) -> list[Piece]:
        """A string that holds links or macros is run where it is printed."""
        code, where = shown.code, shown.where
        inner = place.deeper(f" {code.words}")
        is_fixed = code.form in ("value", "either") or self._script.holds_only(code, "value")
        if not is_fixed or inner.within[-1] in place.within or len(inner.within) > DEEPEST:
            self.targets.has_hidden_ways = True
            return [Kept(code.words, where, "doubt")]
        if code.form == "value":
            return self._block(self._script.read(code.value, where), inner, is_last=False)
        if code.form == "either":
            arms = [self._script.read(part.value, where) for part in code.parts]
            return self._block(by_chance(arms, where), inner, is_last=False)
        pieces: list[Piece] = []
        for value in dict.fromkeys(given.value for given in self._script.given[code.value]):
            test = StoryCode("==", None, (code, literal(value)), f"{code.words} is {value!r}")
            pieces.append(When(test, where, self._script.read(str(value), where)))
        return self._block(pieces, inner, is_last=False)

    def _target(self, jump: Jump, place: Place) -> str | StoryCode:
        target = jump.target
        is_named = isinstance(target, StoryCode) or self._directory.find(target)
        if not is_named and _LOOKS_LIKE_CODE.match(str(target).strip()):
            target = self._script.target(str(target), jump.where)
        return target.mapped(self._settling(place)) if isinstance(target, StoryCode) else target

    def _jump(self, jump: Jump, place: Place, is_last: bool) -> list[Piece]:
        target, where = self._target(jump, place), jump.where
        if isinstance(target, StoryCode):
            if target.form == "either":
                arms: list[list[Piece]] = [[replace(jump, target=to)] for to in target.parts]
                return self._block(by_chance(arms, where), place, is_last)
            if target.form != "value":
                return self.targets.computed(target, jump)
            target = str(target.value)
        if target in (BACK, UNDO, RESTART):
            return [replace(jump, target=target, is_include=False)]
        id_ = self._directory.find(target)
        if id_ is None:
            missing = self.targets.missing(target, where)
            return [replace(jump, target=missing, is_include=jump.is_include and not is_last)]
        if not jump.is_include:
            is_endless = place.is_wordless and id_ == place.page
            return [] if is_endless else [replace(jump, target=id_)]
        if not (place.is_unseen or place.is_repeated or self._includes.depends_on_its_page(id_)):
            if is_last:
                return [Jump(self._part(id_, place.filling), where)]
            if self._includes.only_tells(id_):
                self._bound.forget()
                return [Jump(self._part(id_), where, is_include=True)]
        if id_ in place.within or len(place.within) > DEEPEST:
            return [Kept(f"'{target}' is included within itself, or too deeply", where, "doubt")]
        self.copied.add(id_)
        self.copying.add(place.page)
        return self._block(self._parsed[id_], place.deeper(id_), is_last)
