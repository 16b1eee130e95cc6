"""The one release of Pyodide that a web build runs on."""

import base64
import hashlib
from pathlib import Path
from typing import NamedTuple

from tablewright.source.findings import UsageError

VERSION = "314.0.8"
#: Where players' browsers get it, unless the site has a copy.
PUBLISHED = f"https://cdn.jsdelivr.net/npm/pyodide@{VERSION}/"
#: Pyodide asks for a list of the packages that it could load, and we need none.
LOCK = {"info": {"abi_version": "2026_0"}, "packages": {}}


class RuntimeFile(NamedTuple):
    size: int
    #: As a browser checks it.
    integrity: str


FILES = {
    "pyodide.mjs": RuntimeFile(17_758, "sha256-G7jMFPlAWqp81OAMEu3QqFOd6cwCZhjW7lqWY/Nn3HA="),
    "pyodide.asm.mjs": RuntimeFile(
        1_250_259, "sha256-IlFLi+aYDiigLIsdY4fOjf5mb8Tt+NVHz/Xc4p/02XI="
    ),
    "pyodide.asm.wasm": RuntimeFile(
        9_597_892, "sha256-4U1JzsqbSg4nTqkY86iY3i04gLblVzps/hoiZ+zHAyk="
    ),
    "python_stdlib.zip": RuntimeFile(
        2_545_550, "sha256-K9M5ShRb+75bvJ2darkTaru5hsb+9sFCs6KWIieqXCg="
    ),
}


def read_runtime(folder: Path) -> dict[str, bytes]:
    """UsageError unless the folder holds just this release."""
    hint = (
        f"Run `npm pack pyodide@{VERSION}`, unpack the file that it gives, "
        "and name the folder `package`."
    )
    contents = {}
    for name, (size, integrity) in FILES.items():
        path = folder / name
        if not path.is_file():
            raise UsageError(f"'{folder}' is not a copy of Pyodide: it has no {name}.", hint)
        content = path.read_bytes() if path.stat().st_size == size else b""
        if f"sha256-{base64.b64encode(hashlib.sha256(content).digest()).decode()}" != integrity:
            raise UsageError(f"'{path}' is damaged, or is not from Pyodide {VERSION}.", hint)
        contents[name] = content
    return contents
