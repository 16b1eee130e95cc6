"""Reads one YAML file, reporting as many of its faults as can be found."""

import re
from pathlib import Path
from typing import Any

import yaml

from tablewright.source import limits
from tablewright.source.decoding import decode
from tablewright.source.files import read_bytes
from tablewright.source.findings import InputError, Location, Report
from tablewright.source.limits import LimitError
from tablewright.source.merge_markers import first_versions, marker_finding
from tablewright.source.nodes import YamlMap
from tablewright.source.yaml_errors import diagnose
from tablewright.source.yaml_tree import TreeBuilder, too_deep

# Each mended line costs another reading of the file, so the tries are bounded by size too.
_MOST_MENDS = 50
_MOST_CHARACTERS_REREAD = 8_000_000
# Web pages and word processors leave no-break spaces where YAML needs plain ones.
_STRUCTURAL_SPACE = re.compile(r"^[ \xa0]*(?:-[ \xa0]+)*(?:[\w.-]+:\xa0+)?", re.MULTILINE)
_CONTROL = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\x7f-\x84\x86-\x9f\ufffe\uffff]")
_KEY = re.compile(r"(?<![\w-])([\w-]{1,200}):")


def read_yaml(path: Path, report: Report) -> list[YamlMap]:
    """The file's documents. One that cannot be read gives none, and says why."""
    try:
        content = read_bytes(path)
    except OSError as error:
        message = f"This file cannot be read: {error.strerror}."
        report.error("yaml", message, Location(path), hint="Check that you may open it.")
        return []
    return yaml_in(content, path, report)


def yaml_in(content: bytes, path: Path, report: Report) -> list[YamlMap]:
    try:
        text = decode(content, path, report)
    except InputError as error:
        report.add(*error.findings)
        return []
    return parse_yaml(text, path, report)


def parse_yaml(text: str, path: Path, report: Report) -> list[YamlMap]:
    if len(text) > limits.YAML_VALUES and sum(map(text.count, "\n,[{")) > limits.YAML_VALUES:
        message = (
            f"This file is past the limit of {limits.YAML_VALUES:,} lines, commas and brackets."
        )
        raise LimitError(message, Location(path), "Split it into smaller files.")
    if "\xa0" in text:
        text = _STRUCTURAL_SPACE.sub(lambda space: space[0].replace("\xa0", " "), text)
    if "<<<<<<< " in text:
        first, starts = first_versions(text)
        report.add(*(marker_finding("yaml", Location(path, line)) for line in starts))
        report.unread_names.update(set(_KEY.findall(text)) - set(_KEY.findall(first)))
        text = first
    documents = []
    for node, where in _parse_with_mends(_without_controls(text, path, report), path, report):
        if isinstance(node, YamlMap):
            documents.append(node)
        elif node is not None:
            message = "A pack's file holds sections, and this one holds none."
            hint = "Start it with a section such as `cards:`, or list it in the pack's `ignore`."
            report.error("schema", message, where, hint=hint)
    return documents


def _without_controls(text: str, path: Path, report: Report) -> str:
    if control := _CONTROL.search(text):
        before = text[: control.start()]
        report.error(
            "yaml",
            f"There is an invisible control character here (U+{ord(control[0]):04X}).",
            Location(path, before.count("\n") + 1, len(before) - before.rfind("\n")),
            hint="Delete it. It often comes with text pasted from a word processor.",
        )
        return _CONTROL.sub(" ", text)
    return text


def _parse_with_mends(text: str, path: Path, report: Report) -> list[tuple[Any, Location]]:
    mended_lines = set()
    for _ in range(max(1, min(_MOST_MENDS, _MOST_CHARACTERS_REREAD // (len(text) + 1)))):
        try:
            return TreeBuilder(text, path, report).documents()
        except yaml.MarkedYAMLError as error:
            finding, mended = diagnose(error, text, path)
            # The scanner reads ahead, so it can meet its own limit before the builder meets ours.
            if "nesting depth" in (error.problem or ""):
                raise too_deep(finding.where) from None
        if finding.where.line in mended_lines:
            break
        report.add(finding)
        if mended is None:
            break
        mended_lines.add(finding.where.line)
        text = mended
    report.unread_names.update(_KEY.findall(text))
    return []
