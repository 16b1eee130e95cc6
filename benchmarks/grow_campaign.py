"""Grows The Long Ebb into a longer campaign, by chaining copies of it.

Each later copy has its own places, journal, statuses, chapters and story cards. The characters and
a few statuses are common to all. One road joins each copy's map to the next.
"""

import re
from pathlib import Path

import yaml

SHARED = {"confessed", "bell_hung", "true_light", "seals_sworn", "dryshod_warned"}
PROSE = {"text", "else", "flavor", "name", "title", "goal", "id", "epithet", "flaw", "kind"}
PROSE |= {"tags", "of"}
LINKS = {"goto", "won", "lost", "escaped", "then", "read", "dream", "nightmare", "introduction"}
LINKS |= {"journal"}
PLACES = {"north", "east", "south", "west", "replaces", "start", "at", "to", "replace_location"}
PLACES |= {"go_to", "light_menhir", "put_out_menhir"}


class Dumper(yaml.SafeDumper):
    def ignore_aliases(self, data):
        return True


class Copier:
    """Copies are numbered from 0, which is the source itself."""

    def __init__(self, documents):
        self.once = {path for path in documents if path.parts[0] in ("characters", "pack.yaml")}
        copied = [document for path, document in documents.items() if path not in self.once]

        def ids(*sections):
            return [id_ for one in copied for section in sections for id_ in one.get(section, {})]

        self.names = set(ids("cards", "encounters", "state", "scenarios")) - SHARED
        self.sections, self.scenarios = set(ids("journal")), ids("scenarios")
        [self.map] = [one for document in copied for one in document.get("maps", {}).values()]
        self.places = dict(self.map["places"])
        cards = (card for path in self.once for card in documents[path].get("cards", {}).values())
        self.letters = {card["letter"] for card in cards if "letter" in card}

    def clone(self, node, copy, key=None, local=()):
        tail = f"_c{copy + 1}"
        if isinstance(node, dict):
            return {
                name + tail if name in self.names else name: self.clone(
                    value, copy, "goto" if key == "bands" else name, local
                )
                for name, value in node.items()
            }
        if isinstance(node, list):
            return [self.clone(item, copy, key, local) for item in node]
        if key in PLACES and node in self.places:
            return node + 100 * copy
        if not isinstance(node, str) or key in PROSE:
            return node
        if key in LINKS:
            head, dot, rest = node.partition(".")
            is_section = head in self.sections and (dot or head not in local)
            return head + tail + dot + rest if is_section else node
        return re.sub(r"\w+", lambda word: word[0] + tail * (word[0] in self.names), node)

    def definition(self, section, name, thing, copy):
        if section == "journal":
            paragraphs = thing["paragraphs"].items()
            kept = {id_: one for id_, one in paragraphs if f"{name}.{id_}" not in self.letters}
            cloned = {id_: self.clone(one, copy, None, kept) for id_, one in kept.items()}
            thing = thing | {"paragraphs": cloned}
        else:
            thing = self.clone(thing, copy)
        if thing.get("kind") == "chapter":
            if thing["number"] == 1:
                thing["setup"] = [{"go_to": thing["start"]}, {"light_menhir": thing["start"]}]
            thing["number"] += len(self.scenarios) * copy
        elif thing.get("kind") == "secret":
            thing["number"] += 10 * copy
        return thing | {k: f"{thing[k]} {copy + 1}" for k in ("name", "title") if k in thing}

    def document(self, document, copy):
        return {
            section: {
                f"{name}_c{copy + 1}": self.definition(section, name, thing, copy)
                for name, thing in things.items()
                if section != "state" or name not in SHARED
            }
            for section, things in document.items()
        }

    def extend_the_map(self, copy):
        places, grown = self.places, self.map["places"]
        for number, place in places.items():
            grown[number + 100 * copy] = self.definition("places", number, place, copy)
        replaced = {place.get("replaces") for place in places.values()}
        plain = [n for n, place in places.items() if "replaces" not in place and n not in replaced]
        way_out = max(n for n in plain if "east" not in places[n]) + 100 * (copy - 1)
        way_in = min(n for n in plain if "west" not in places[n]) + 100 * copy
        return way_out, way_in


def grow(source: Path, copies: int, out: Path) -> None:
    paths = sorted(source.rglob("*.yaml"))
    documents = {p.relative_to(source): yaml.safe_load(p.read_text("utf-8")) for p in paths}
    copier, files = Copier(documents), dict(documents)
    roads = [copier.extend_the_map(copy) for copy in range(1, copies)]
    for copy in range(1, copies):
        for path, document in documents.items():
            if path not in copier.once and "maps" not in document:
                files[f"part-{copy + 1:02}" / path] = copier.document(document, copy)
    scenarios = {id_: s for one in files.values() for id_, s in one.get("scenarios", {}).items()}
    for copy, (west, east) in enumerate(roads, 1):
        last = copier.scenarios[-1] + f"_c{copy}" * (copy > 1)
        scenarios[last]["next"] = f"{copier.scenarios[0]}_c{copy + 1}"
        copier.map["places"][west]["east"], copier.map["places"][east]["west"] = east, west
    for path, document in files.items():
        (out / path).parent.mkdir(parents=True, exist_ok=True)
        text = yaml.dump(document, Dumper=Dumper, sort_keys=False, allow_unicode=True)
        (out / path).write_text(text, "utf-8")
