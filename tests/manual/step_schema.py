"""`schema/steps.json`, with the keys that the primitive steps declare."""

import json

from tablewright.program.primitives import PRIMITIVES
from tablewright.program.types import ListOf
from tablewright.source.files import data_folder

STEPS = data_folder("schema") / "steps.json"


def step_schema():
    schema = json.loads(STEPS.read_text(encoding="utf-8"))
    keys = schema["definitions"]["step"]["properties"]
    for verb, primitive in PRIMITIVES.items():
        for argument in primitive.takes.values():
            shape = "value" if isinstance(argument.type, ListOf) else "expression"
            description = primitive.description if argument.key == verb else argument.description
            if description:
                reference = f"common.json#/definitions/{shape}"
                keys[argument.key] = {"description": description, "$ref": reference}
    return json.dumps(schema, indent=2, ensure_ascii=False) + "\n"
