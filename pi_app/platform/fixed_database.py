"""Reads an SQLite file that is never changed, but that another process may replace or delete."""

import sqlite3
import sys
from collections.abc import Sequence
from pathlib import Path


class _Cursor(sqlite3.Cursor):
    def __del__(self) -> None:
        self.close()
        self.connection.close()


class OpenedPerQuery:
    """Windows cannot replace an open file, so each query has a connection that ends with its cursor."""

    def __init__(self, address: str) -> None:
        self._address = address

    def execute(self, query: str, values: Sequence[object] = ()) -> sqlite3.Cursor:
        return _connect(self._address).cursor(_Cursor).execute(query, values)

    def close(self) -> None:
        """Nothing is open between queries."""


FixedDatabase = sqlite3.Connection | OpenedPerQuery


def open_fixed(path: Path) -> FixedDatabase:
    address = f"{path.resolve().as_uri()}?mode=ro&immutable=1"
    return OpenedPerQuery(address) if sys.platform == "win32" else _connect(address)


def _connect(address: str) -> sqlite3.Connection:
    return sqlite3.connect(address, uri=True, check_same_thread=False)
