"""Secret links. Each follows from one key, so they outlast a restart and are stored nowhere."""

import base64
import hmac
import secrets
from pathlib import Path

import segno

from tablewright.source.files import cache_folder, write_atomically

_TOKEN_BYTES = 18


def private_folder() -> Path:
    """Not in the pack, which may be published, or may be a stranger's."""
    folder = cache_folder() / "host"
    folder.mkdir(mode=0o700, parents=True, exist_ok=True)
    return folder


class Tokens:
    def __init__(self) -> None:
        file = private_folder() / "key"
        if not (file.is_file() and file.stat().st_size):
            write_atomically(file, secrets.token_hex())
        self._key = file.read_bytes()

    def of(self, *names: object) -> str:
        digest = hmac.digest(self._key, ascii(names).encode(), "sha256")
        return base64.urlsafe_b64encode(digest[:_TOKEN_BYTES]).decode()


def qr_code(link: str) -> str:
    """As the address of a picture."""
    return segno.make_qr(link, error="m").svg_data_uri(omitsize=True, light="white")
