"""The Python that a web build runs: the table with all below it, and the libraries that it uses."""

from collections.abc import Iterator
from functools import cache
from importlib.metadata import distribution
from pathlib import Path
from tempfile import TemporaryDirectory

from tablewright.table.browser import COMPILED
from tablewright.table.pages import templates

#: Pure Python, or able to do without its native part.
LIBRARIES = ("jinja2", "markupsafe", "markdown-it-py", "mdurl")

_PACKAGE = Path(__file__).resolve().parents[2]
_OURS = ("source", "text", "program", "engine", "graphs", "drawing", "playtest/bots", "table")


@cache
def python_files() -> dict[str, str]:
    """By their paths among Python's packages."""
    return dict(sorted([*_our_modules(), *_libraries(), *_page_templates()]))


def _our_modules() -> Iterator[tuple[str, str]]:
    paths = [_PACKAGE / "__init__.py", _PACKAGE / "playtest/__init__.py"]
    paths += (path for folder in _OURS for path in (_PACKAGE / folder).rglob("*.py"))
    for path in paths:
        yield path.relative_to(_PACKAGE.parent).as_posix(), path.read_text("utf-8")


def _libraries() -> Iterator[tuple[str, str]]:
    for library in LIBRARIES:
        for file in distribution(library).files or ():
            if file.suffix == ".py" and ".." not in file.parts:
                yield file.as_posix(), file.read_text("utf-8")


def _page_templates() -> Iterator[tuple[str, str]]:
    def is_wanted(name: str) -> bool:
        is_elsewhere = "/" in name and not name.startswith(("play/", "companion/", "table/base"))
        return name.endswith(".html") and not is_elsewhere

    with TemporaryDirectory(prefix="tablewright-") as folder:
        environment = templates("web")
        environment.compile_templates(folder, filter_func=is_wanted, zip=None, ignore_errors=False)
        for path in Path(folder).iterdir():
            yield f"tablewright/data/{COMPILED}/{path.name}", path.read_text("utf-8")
