"""Applies `like`, for cards and for kinds."""

from collections.abc import Callable, Mapping

from tablewright.source import limits
from tablewright.source.findings import Report
from tablewright.source.nodes import YamlMap


def lineages(
    written: Mapping[str, YamlMap],
    what: str,
    report: Report,
    find: Callable[[str, str], str] = lambda _id, like: like,
) -> dict[str, tuple[str, ...]]:
    """For each id, itself and all that it is like, nearest first. `find` gives a `like`'s id."""
    found: dict[str, tuple[str, ...]] = {}
    for start in written:
        chain, inherited = [start], found.get(start, ())
        while not inherited and isinstance(like := written[chain[-1]].get("like"), str):
            child, parent = chain[-1], find(chain[-1], like)
            where = written[child].value_at("like")
            if parent not in written:
                report.unknown(what, like, written, where, child)
                break
            if parent in chain:
                message = f"'{child}' is like itself, by way of '{parent}'."
                hint = "Remove one `like`, and write that one out in full."
                report.error("unknown-reference", message, where, child, hint=hint)
                break
            inherited = found.get(parent, ())
            if len(chain) + max(len(inherited), 1) > limits.INHERITANCE_DEPTH + 1:
                message = f"`like` goes past the limit of {limits.INHERITANCE_DEPTH} deep."
                raise limits.LimitError(message, where, "Name one nearer the start of the chain.")
            if not inherited:
                chain.append(parent)
        for index, id_ in enumerate(chain):
            found.setdefault(id_, (*chain[index:], *inherited))
    return {id_: found[id_] for id_ in written}


def inherited(lineage: tuple[str, ...], written: Mapping[str, YamlMap]) -> YamlMap:
    node = written[lineage[-1]]
    for id_ in reversed(lineage[:-1]):
        node = node.merged_with(written[id_])
    return node
