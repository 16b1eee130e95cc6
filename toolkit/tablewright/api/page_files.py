"""What the studio's pages are made from."""

from pathlib import Path

from tablewright.press.typesetter import sans_folder
from tablewright.source.files import data_folder
from tablewright.source.pages import page_templates

__all__ = ["page_templates", "sans_folder"]


def static_folder() -> Path:
    return data_folder("templates") / "studio" / "static"
