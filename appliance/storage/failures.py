"""The ways in which a database can fail, as refusals that name the file."""

import errno
import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from appliance.core.errors import Refusal


class Unusable(Refusal):
    """The fault lies with the file, not with what was asked of it."""

    def __init__(self, fault: str, remedy: str = "") -> None:
        """The remedy is for a file that is in use, and not for one inside a backup."""
        super().__init__(f"{fault} {remedy}".rstrip())
        self.fault = fault


class Damaged(Unusable):
    def __init__(self, path: Path | str | None, why: object) -> None:
        super().__init__(
            f"{path} is damaged ({why}).", "Move it away, or run Buzzdeck, which offers a backup."
        )


class OtherFormat(Unusable):
    pass


class DiskTrouble(Unusable):
    """It may pass."""

    def __init__(self, path: Path | str, why: object, code: int = 0) -> None:
        super().__init__(f"Can't use {path}: {why}.")
        self.busy, self.full = code == sqlite3.SQLITE_BUSY, code == sqlite3.SQLITE_FULL


@contextmanager
def refusing_errors(path: Path | None) -> Iterator[None]:
    """Turn a failure of SQLite or of the disk into a Refusal that names the file."""
    name = path or "the database in memory"
    try:
        yield
    except sqlite3.Error as error:
        primary_code = getattr(error, "sqlite_errorcode", 0) & 0xFF
        if primary_code in (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB):
            raise Damaged(name, error) from error
        if str(error).startswith("Could not decode"):  # Python's own, which has no code
            raise Damaged(name, "it holds garbled text") from error
        raise DiskTrouble(name, error, primary_code) from error
    except UnicodeDecodeError as error:  # SQLite's complaint quotes the damaged part
        raise Damaged(name, "its tables can't be read") from error
    except TypeError as error:
        if not str(error).startswith("a bytes-like object is required"):  # msgspec's, for a zeroed row's NULL
            raise
        raise Damaged(name, "a value in it is missing") from error
    except OSError as error:
        code = sqlite3.SQLITE_FULL if error.errno == errno.ENOSPC else 0
        raise DiskTrouble(name, error.strerror or error, code) from error
