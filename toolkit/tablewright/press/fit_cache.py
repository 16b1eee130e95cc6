"""Remembers how each face was fitted, so that only the cards that changed are measured again.

It is only ever a short cut: a cache that is absent, damaged or read-only changes no result.
"""

import json
import sqlite3
from collections.abc import Iterator, Mapping, Sequence
from contextlib import closing, contextmanager, suppress

from tablewright.press.typesetter import Facts
from tablewright.source.files import cache_folder

_MOST_FACES = 300_000
_TROUBLE = (sqlite3.Error, OSError, RuntimeError, ValueError)


def recall(keys: Sequence[bytes]) -> dict[bytes, Facts]:
    with suppress(*_TROUBLE), _opened() as database:
        query = f"SELECT key, facts FROM fits WHERE key IN ({','.join('?' * len(keys))})"
        return {key: json.loads(facts) for key, facts in database.execute(query, keys)}
    return {}


def remember(fits: Mapping[bytes, Facts]) -> None:
    with suppress(*_TROUBLE), _opened() as database:
        rows = ((key, json.dumps(facts)) for key, facts in fits.items())
        database.executemany("INSERT OR REPLACE INTO fits VALUES (?, ?)", rows)
        oldest = "DELETE FROM fits WHERE rowid <= (SELECT max(rowid) FROM fits) - ?"
        database.execute(oldest, (_MOST_FACES,))


@contextmanager
def _opened() -> Iterator[sqlite3.Connection]:
    path = cache_folder() / "fits.sqlite"
    path.parent.mkdir(parents=True, exist_ok=True)
    try:
        with closing(sqlite3.connect(path, timeout=1)) as database, database:
            database.execute("PRAGMA synchronous = OFF")
            database.execute("CREATE TABLE IF NOT EXISTS fits (key BLOB PRIMARY KEY, facts TEXT)")
            yield database
    except sqlite3.DatabaseError as error:
        # A busy cache raises a subclass. A damaged one is started afresh.
        if type(error) is sqlite3.DatabaseError:
            path.unlink()
        raise
