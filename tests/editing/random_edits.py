"""Edits of every sort, to any part of a file."""

from tablewright.exchange.editing.edits import Edit, value_at

TEXTS = ["7", "word", '"Halt," she says: #1', "Two\n\nparagraphs", "a long line " * 12 + "ends\n"]
VALUES = [*TEXTS, ["a", "b"], {"x": "1"}, [{"text": "Go, now", "goto": "gate"}], "", " é🗡"]


def paths_in(data, path=()):
    if isinstance(data, dict | list):
        for key in data if isinstance(data, dict) else range(len(data)):
            yield (*path, key)
            yield from paths_in(data[key], (*path, key))


def random_edit(data, chance):
    path = chance.choice(list(paths_in(data)))
    parent, old, value = value_at(data, path[:-1]), value_at(data, path), chance.choice(VALUES)
    edits = [Edit("set", path, value), Edit("remove", path)]
    edits.append(Edit("move", path, to=chance.randrange(len(parent))))
    if isinstance(old, list):
        edits += [Edit("add", path, value, chance.randint(0, len(old)))] * 3
    if isinstance(old, dict):
        edits.append(Edit("set", (*path, "fresh", "key"), value))
    if isinstance(parent, dict):
        edits.append(Edit("rename", path, to=f"new{chance.random()}"))
    return chance.choice(edits)
