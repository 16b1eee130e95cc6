"""The large files of a web build. Each is named by its content, so none is ever stale."""

import hashlib
import json
import zlib
from typing import TypedDict

FOLDER = "data"


class Packed(TypedDict):
    address: str
    size: int


class DataFiles(dict[str, bytes]):
    def add(self, content: bytes, suffix: str) -> str:
        address = f"{FOLDER}/{hashlib.sha256(content).hexdigest()[:20]}{suffix}"
        self[address] = content
        return address

    def pack(self, content: bytes) -> Packed:
        """The page unpacks it, since a host may not. As gzip, some hosts would unpack it too."""
        packed = zlib.compress(content)
        return {"address": self.add(packed, ".bin"), "size": len(packed)}

    def pack_json(self, value: object) -> Packed:
        return self.pack(json.dumps(value, separators=(",", ":")).encode())
