"""A list of steps as a page shows it: each in the book's words, with those that it holds."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Any, NamedTuple

from tablewright.api.step_headings import heading_of, listed
from tablewright.api.story_rules import Setting, Sort, rule_words, setting_within
from tablewright.exchange.editing.edits import Edit, KeyPath
from tablewright.pack.model import Pack
from tablewright.text.markup import Run

_LABELS = {"may": "The player may", "together": "All at once"}


class Option(NamedTuple):
    """What a player picks, to have some steps carried out."""

    path: KeyPath
    text: str
    #: The words of its `if` and its `cost`. They are empty for one that it may have, and has not.
    rules: dict[str, Sequence[Run]]
    may_go: bool = False


class Block(NamedTuple):
    path: KeyPath
    lines: list["Line"]
    label: str = ""
    option: Option | None = None


class Line(NamedTuple):
    path: KeyPath
    #: What its words are, or None if they cannot be changed.
    sort: Sort | None
    words: Sequence[Run]
    removal: Edit
    blocks: Sequence[Block] = ()
    #: Whether it is a choice among options, to which more can be added.
    has_options: bool = False


def outline(
    pack: Pack, path: KeyPath, steps: Any, setting: Setting, emptied: Edit | None = None
) -> Block:
    """`emptied` takes the last step out. By default it leaves an empty list."""
    steps, lines = listed(steps), []
    for index, step in enumerate(steps):
        at, before = (*path, index), steps[:index]
        removal = Edit("remove", at) if steps[1:] else emptied or Edit("set", path, [])
        if heading := heading_of(step):
            sort: Sort | None = None
            words: Sequence[Run] = [_LABELS.get(heading.verb, "")]
            if heading.verb not in _LABELS:
                sort = "loop" if heading.verb == "loop" else "condition"
                words = rule_words(pack, sort, heading.text, setting, before)
                words = words if sort == "loop" else [f"{heading.verb.capitalize()} ", *words]
            blocks = [*_blocks(pack, at, step, setting_within(pack, setting, before, step))]
            lines.append(Line(at, sort, words, removal, blocks))
        elif options := options_of(step):
            inner = setting_within(pack, setting, before, step)
            blocks = [*_options(pack, (*at, "choices"), options, inner)]
            lines.append(Line(at, None, ["The player chooses one"], removal, blocks, True))
        else:
            words = rule_words(pack, "effect", step, setting, before)
            lines.append(Line(at, "effect", words, removal))
    return Block(path, lines)


def options_of(step: Any) -> list[Mapping[str, Any]]:
    options = step.get("choices") if isinstance(step, Mapping) else None
    is_sound = isinstance(options, list) and all(isinstance(one, Mapping) for one in options)
    return options if options and is_sound else []


def _blocks(pack: Pack, at: KeyPath, step: Mapping[str, Any], setting: Setting) -> Iterator[Block]:
    heading = heading_of(step)
    assert heading
    body = outline(pack, (*at, heading.body), step[heading.body], setting)
    is_optional = heading.verb == "may"
    yield body._replace(option=_option(pack, at, step, setting, "cost") if is_optional else None)
    if is_optional or heading.verb == "if":
        path = (*at, "else")
        otherwise = outline(pack, path, step.get("else"), setting, Edit("remove", path))
        yield otherwise._replace(label="Otherwise")


def _options(
    pack: Pack, at: KeyPath, options: Sequence[Mapping[str, Any]], setting: Setting
) -> Iterator[Block]:
    for index, written in enumerate(options):
        option = _option(pack, (*at, index), written, setting, "if", "cost")
        block = outline(pack, (*at, index, "do"), written.get("do"), setting)
        yield block._replace(option=option._replace(may_go=len(options) > 1))


def _option(
    pack: Pack, at: KeyPath, written: Mapping[str, Any], setting: Setting, *keys: str
) -> Option:
    rules = {
        key: rule_words(pack, "cost" if key == "cost" else "condition", written[key], setting)
        if written.get(key)
        else ()
        for key in keys
    }
    return Option(at, str(written.get("text") or ""), rules)
