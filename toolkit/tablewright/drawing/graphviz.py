"""Graphviz, run in a process of its own: it writes to standard error, and it can crash."""

import json
import re
import subprocess
import sys
from collections.abc import Sequence
from importlib.util import find_spec

from tablewright.drawing.svg import Picture
from tablewright.source.findings import UsageError

_PROGRAM = """
import json, sys, pygraphviz
sources = json.load(sys.stdin)
drawn = [pygraphviz.AGraph(string=s).draw(format="svg", prog="dot").decode() for s in sources]
json.dump(drawn, sys.stdout)
"""
_DRAWING = re.compile(r'<svg[^>]*viewBox="\S+ \S+ (\S+) ([^"]+)"[^>]*>(.*)</svg>', re.DOTALL)


class GraphvizError(Exception):
    """Graphviz could not lay a graph out."""


def lay_out(sources: Sequence[str]) -> list[str]:
    """An SVG for each graph written in DOT."""
    if not find_spec("pygraphviz"):
        raise UsageError(
            "Drawing a story needs pygraphviz, which is not installed.",
            "Install it with `pip install pygraphviz`. On Windows on ARM, use Python for x64. "
            "`tablewright graph --format mermaid` draws a story without it.",
        )
    # -P keeps the current folder, which may be a stranger's pack, off the import path.
    command = [sys.executable, "-P", "-c", _PROGRAM]
    done = subprocess.run(command, input=json.dumps(sources).encode(), capture_output=True)
    if done.returncode:
        last_words = done.stderr.decode(errors="replace").strip().splitlines()[-1:]
        raise GraphvizError(*last_words)
    drawings: list[str] = json.loads(done.stdout)
    return drawings


def picture_of(drawing: str) -> Picture:
    """What one of those SVGs holds, and its size."""
    parts = _DRAWING.search(drawing)
    if not parts:
        raise GraphvizError("It gave no drawing.")
    return Picture(parts[3], float(parts[1]), float(parts[2]))
