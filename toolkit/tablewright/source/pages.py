"""Our own HTML templates. What fills them is escaped, so an author's text stays text."""

from typing import TYPE_CHECKING

from tablewright.source.files import data_folder
from tablewright.source.spelling import counted, join_words

if TYPE_CHECKING:
    import jinja2


def page_templates(*folders: str) -> "jinja2.Environment":
    """Of two templates with one name, that of the earlier folder is used."""
    import jinja2

    environment = jinja2.Environment(
        loader=jinja2.FileSystemLoader([data_folder("templates") / one for one in folders]),
        autoescape=True,
        undefined=jinja2.StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    environment.filters.update(counted=counted, listed=join_words)
    return environment
