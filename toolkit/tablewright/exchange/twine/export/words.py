"""SugarCube's markup, in which authors' words stay words."""

import json
import re
from collections.abc import Callable, Iterable, Sequence
from typing import Any

#: Gives the blocks of runs that the book would set for some Markdown in a section.
Blocks = Callable[[str, str], Sequence[dict[str, Any]]]

_MARKUP = re.compile(
    r"""[<>&$_\[\]{}\\@`*^~=|]|[/'"\-:](?=[/'"\-:%*])|/(?=[%*])|\?(?=\w)|\A[#!'/]|['/]\Z"""
    r"|(?:(?<=mailto)|(?<=javascript)|(?<=data)|(?<=file)|(?<=news)|(?<=irc)|(?<=ftp)|(?<=http)):"
)
_PLAIN_LABEL = re.compile(r"[A-Z][a-z]*+(?: [A-Za-z][a-z]*+)*+")
_MARKS = {"strong": "''{}''", "em": "//{}//", "s": "<s>{}</s>", "code": "<code>{}</code>"}


def plain(text: str) -> str:
    return _MARKUP.sub(lambda mark: f"&#{ord(mark[0])};", text)


def quoted(text: str) -> str:
    """A JavaScript string that cannot close the macro that holds it."""
    return re.sub(
        "[<>`\u2028\u2029]", lambda m: f"\\u{ord(m[0]):04x}", json.dumps(text, ensure_ascii=False)
    )


def link(label: str, passage: str, steps: str = "") -> str:
    """Twine's map draws only links in brackets, but SugarCube first tries their label as code."""
    if _PLAIN_LABEL.fullmatch(label):
        return (
            f"<<link [[{label}|{passage}]]>>{steps}<</link>>" if steps else f"[[{label}|{passage}]]"
        )
    label = label.replace('"', "&#34;")
    return f'<<link "{label}" "{passage}">>{steps}<</link>>'


def include(name: str) -> str:
    return f'<<include "{name}">>'


def if_else(test: str, then: str, otherwise: str = "") -> str:
    return chain([(test, then), *([(None, otherwise)] if otherwise else [])])


def chain(arms: Iterable[tuple[str | None, str]]) -> str:
    code = ""
    for test, body in arms:
        if not test and not code:
            return body
        code += f"<<{'else' if code else ''}if {test}>>{body}" if test else f"<<else>>{body}"
        if not test:
            break
    return f"{code}<</if>>\\\n"


def prose(blocks: Sequence[dict[str, Any]]) -> str:
    lines = []
    for block in blocks:
        line = "----" if "rule" in block else _runs(block["runs"])
        if "depth" in block:
            bullet = "*" if block["marker"] in ("•", "+", "") else "#"
            lines.append(f"{bullet * block['depth']} {line}\n")
        else:
            lines.append(f"{line}\n\n")
    return "".join(lines)


def one_line(blocks: Sequence[dict[str, Any]]) -> str:
    return " ".join(" ".join(_runs(block.get("runs", ())) for block in blocks).split())


def _runs(runs: Sequence[Any]) -> str:
    return "".join(map(_run, runs))


def _run(run: Any) -> str:
    if isinstance(run, str):
        return plain(run)
    if "runs" in run:
        return _MARKS.get(run["mark"], "{}").format(_runs(run["runs"]))
    return "\n" if "break" in run else f"({plain(run['icon'])})"
