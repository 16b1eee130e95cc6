"""What a PDF says of itself."""

from tablewright.pack.edition import edition_of
from tablewright.pack.model import Pack


def document_info(pack: Pack) -> dict[str, str]:
    """The entries of its information dictionary."""
    edition = edition_of(pack)
    entries = {
        "/Title": pack.title,
        "/Author": ", ".join(edition.authors),
        "/Version": edition.version,
        "/Licence": edition.licence,
        "/Credits": "\n".join(edition.credits),
    }
    return {key: value for key, value in entries.items() if value}
