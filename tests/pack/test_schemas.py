import json
import re

import jsonschema
import jsonschema_rs
import pytest
import yaml
from hypothesis import given
from hypothesis import strategies as st

from tablewright.language.steps import FORMS
from tablewright.pack.bundled import bundled_packs
from tablewright.pack.discovery import yaml_files
from tablewright.pack.editor_schema import editor_schema
from tablewright.pack.loader import load_pack
from tablewright.pack.schema.library import base_definitions
from tablewright.pack.schema.validation import base_validator
from tablewright.source.files import data_folder

SCHEMA_FILES = sorted(data_folder("schema").glob("*.json"))


class EditorLoader(yaml.CBaseLoader, yaml.constructor.SafeConstructor, yaml.resolver.Resolver):
    """Reads as the YAML language server does: YAML 1.2, with keys as text."""

    yaml_constructors = yaml.SafeLoader.yaml_constructors
    yaml_implicit_resolvers = {  # noqa: RUF012
        first: [] if first and first in "yYnNoO" else resolvers
        for first, resolvers in yaml.SafeLoader.yaml_implicit_resolvers.items()
    }

    def construct_mapping(self, node, deep=False):
        self.flatten_mapping(node)
        return {key.value: self.construct_object(value, deep=True) for key, value in node.value}


def editor_of(pack):
    return jsonschema_rs.Draft7Validator(editor_schema(pack))


def editor_errors(validator, text):
    return [error.message[:200] for error in validator.iter_errors(yaml.load(text, EditorLoader))]


def undescribed(schema):
    if isinstance(schema, list):
        for inner in schema:
            yield from undescribed(inner)
    elif isinstance(schema, dict):
        for key, inner in schema.items():
            if key == "properties":
                yield from (name for name, part in inner.items() if not described(part))
                yield from undescribed(list(inner.values()))
            elif key != "if":
                yield from undescribed(inner)


def described(part):
    if isinstance(part, dict) and "$ref" in part and "description" not in part:
        return described(base_definitions()[part["$ref"].rpartition("/")[2]])
    return isinstance(part, bool) or bool(part.get("description"))


@pytest.mark.parametrize("path", SCHEMA_FILES, ids=lambda path: path.name)
def test_each_schema_is_valid_and_refers_only_to_our_own(path):
    text = path.read_text(encoding="utf-8")
    jsonschema.Draft7Validator.check_schema(json.loads(text))
    for target in re.findall(r'"\$ref": "([^"#]*)', text):
        assert path.with_name(target) in SCHEMA_FILES


def test_every_property_has_a_description():
    missing = {name: list(undescribed(schema)) for name, schema in base_definitions().items()}
    assert {name: keys for name, keys in missing.items() if keys} == {}


def test_the_schema_and_the_reader_know_the_same_step_keys():
    read = {key for verb, form in FORMS.items() for key in (verb, *form.needs, *form.allows)}
    assert set(base_definitions()["steps.step"]["properties"]) == read | {"says"}


scalars = st.sampled_from([None, True, -1, 0, 3, 1.5, "", "a", "two words", "square", "victory"])


@given(st.data())
def test_both_validators_agree(data):
    name = data.draw(st.sampled_from(["kinds", "state", "decks", "maps", "journal.paragraph"]))
    keys = st.sampled_from([*base_definitions()[name]["properties"], "text", "type", "stray"])
    values = st.recursive(
        scalars, lambda v: st.lists(v, max_size=2) | st.dictionaries(keys, v, max_size=2)
    )
    value, validator = data.draw(st.dictionaries(keys, values, max_size=3)), base_validator()
    assert validator.quick_validator(name)(value) == validator.thorough_validator(name).is_valid(
        value
    )


@pytest.mark.parametrize("name", bundled_packs())
def test_an_editor_finds_no_fault_in_a_bundled_pack(name):
    folder = bundled_packs()[name]
    editor = editor_of(load_pack(folder))
    for path in yaml_files(folder):
        assert editor_errors(editor, path.read_text(encoding="utf-8")) == [], path.name


@pytest.mark.parametrize(
    ("text", "is_sound"),
    [
        ("cards: {a: {kind: item, cost: 1, name: 1984}}", True),
        ("cards: {a: {like: b, cost: 1}}", True),
        ("cards: {a: {kind: item}}", False),
        ("cards: {a: {kind: item, cost: 9}}", False),
        ("cards: {a: {cost: 1}}", False),
        ("scenarios: {s: {do: [{draw: {cards: 2}}]}}", True),
        ("scenarios: {s: {do: [{draw: {crads: 2}}]}}", False),
        ("scenarios: {s: {do: [{drw: 2}]}}", False),
    ],
)
def test_an_editor_knows_the_packs_own_fields_and_effects(load, text, is_sound):
    pack = load("extends: [common]\nkinds: {item: {fields: {cost: {type: number, max: 5}}}}")
    assert (editor_errors(editor_of(pack), text) == []) == is_sound
