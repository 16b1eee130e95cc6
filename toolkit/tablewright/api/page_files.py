"""What the pages of the studio and the table are made from."""

from pathlib import Path

from tablewright.press.typesetter import sans_folder
from tablewright.source.files import data_folder

__all__ = ["sans_folder"]


def static_folder(owner: str) -> Path:
    return data_folder("templates") / owner / "static"
