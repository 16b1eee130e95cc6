"""Our own HTML templates. What fills them is escaped, so an author's text stays text."""

from typing import TYPE_CHECKING, Any

from tablewright.source.files import data_folder
from tablewright.source.spelling import counted, join_words

if TYPE_CHECKING:
    import jinja2

_OF_ANY_DICT = frozenset(dir(dict))


def page_templates(*folders: str) -> "jinja2.Environment":
    """Of two templates with one name, that of the earlier folder is used."""
    import jinja2

    class Environment(jinja2.Environment):
        def getattr(self, obj: Any, attribute: str) -> Any:
            # Jinja2 would come to the same, but only after raising an exception.
            if type(obj) is dict and attribute in obj and attribute not in _OF_ANY_DICT:
                return obj[attribute]
            return super().getattr(obj, attribute)

    environment = Environment(
        loader=jinja2.FileSystemLoader([data_folder("templates") / one for one in folders]),
        autoescape=True,
        undefined=jinja2.StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    environment.filters.update(counted=counted, listed=join_words)
    return environment
