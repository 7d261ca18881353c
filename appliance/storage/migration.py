"""Bringing a database to the present format. A kill or a full disk leaves it whole, old or new."""

import os
import shutil
import sqlite3
from collections.abc import Callable, Sequence
from contextlib import suppress
from pathlib import Path
from typing import Any

import msgspec

from appliance.storage.connections import copy_database
from appliance.storage.failures import DiskTrouble, OtherFormat

OLD_COPIES = "before-format-"  # and the new format's number: a folder beside the database

# One SQL statement, or a function of the connection and the data folder (None for a database in memory).
# It runs inside the step's transaction, so it never commits. It may be run again, after a kill.
# It may return the names of files in the folder that it has replaced, which then join the old copy.
Change = str | Callable[[sqlite3.Connection, Path | None], list[str] | None]
Step = Sequence[Change]
Steps = Sequence[Step]  # the first makes format 1 from nothing, and the Nth makes format N


def stored_format(connection: sqlite3.Connection, path: Path | None, steps: Steps) -> int:
    """0 for a new file. Refuses a newer one, or a stranger's."""
    # One statement, so that both values come from before or after another process creates the file.
    found, tables = connection.execute(
        "SELECT user_version, (SELECT count(*) FROM sqlite_master) FROM pragma_user_version"
    ).fetchone()
    if found > len(steps):
        raise OtherFormat(
            f"{path} was written by a newer Buzzdeck (format {found}; this one reads {len(steps)}). "
            "Update Buzzdeck to use it."
        )
    if found < 0 or (tables and not found):
        raise OtherFormat(f"{path} is not in a format that Buzzdeck reads.", "Move it away to start afresh.")
    return int(found)


def migrate(connection: sqlite3.Connection, path: Path | None, steps: Steps, *, copy: bool = True) -> None:
    """With `copy`, the file is first copied as it is. Another process may be doing the same."""
    while stored_format(connection, path, steps) < len(steps):
        with connection:
            connection.execute("BEGIN IMMEDIATE")
            found = stored_format(connection, path, steps)  # again, now that nobody else can change it
            if found == len(steps):
                return
            if found and path and copy:
                _keep_copy(path, found + 1)
            reached = found + 1 if found else len(steps)  # a new file is made all at once
            replaced = _apply(connection, steps[found:reached], path and path.parent)
            connection.execute(f"PRAGMA user_version = {reached}")
        if path and copy:
            _move_beside_the_copy(path.parent, replaced, reached)


def replaced_file(folder: Path, name: str) -> Path:
    """For a Change: a file of the old format, even if an earlier migration has moved it."""
    places = (folder / name, *(old / name for old in folder.glob(f"{OLD_COPIES}*")))
    return next(filter(os.path.exists, places), folder / name)


def rewrite_json(
    database: sqlite3.Connection, table: str, column: str, change: Callable[[Any], Any], where: str = "1"
) -> None:
    """For a Change: `change` is given each row's JSON, decoded, and returns what takes its place.

    A row that makes no sense is left as it is, so that one damaged game doesn't shut out the others.
    """
    named = database.execute("SELECT name FROM pragma_table_info(?) WHERE pk ORDER BY pk", (table,))
    key = [name for (name,) in named] or ["rowid"]
    this_row = " AND ".join(f"{name} = ?" for name in key)
    read = f"SELECT CAST({column} AS BLOB), typeof({column}) FROM {table} WHERE {this_row}"
    for row in database.execute(f"SELECT {', '.join(key)} FROM {table} WHERE {where}").fetchall():
        old, stored_as = database.execute(read, row).fetchone()
        with suppress(msgspec.DecodeError, UnicodeDecodeError, LookupError, TypeError, AttributeError):
            if (new := msgspec.json.encode(change(msgspec.json.decode(old)))) != old:
                value = new.decode() if stored_as == "text" else new
                database.execute(f"UPDATE {table} SET {column} = ? WHERE {this_row}", (value, *row))


def _keep_copy(path: Path, new_format: int) -> None:
    # Room for the copy, and for a log as large. Without it, trying would only take the last of the disk.
    if shutil.disk_usage(path.parent).free < 2 * path.stat().st_size:
        raise DiskTrouble(path, "the disk is too full to update it", sqlite3.SQLITE_FULL)
    copy_database(path, path.parent / f"{OLD_COPIES}{new_format}" / path.name)


def _move_beside_the_copy(folder: Path, names: list[str], new_format: int) -> None:
    for name in names:
        with suppress(OSError):  # one that stays is never read again
            old = folder / f"{OLD_COPIES}{new_format}" / name
            old.parent.mkdir(parents=True, exist_ok=True)
            (folder / name).rename(old)


def _apply(connection: sqlite3.Connection, steps: Steps, folder: Path | None) -> list[str]:
    replaced: list[str] = []
    # `executescript`, for one, would commit half a step.
    connection.set_authorizer(lambda action, *_: sqlite3.SQLITE_DENY * (action == sqlite3.SQLITE_TRANSACTION))
    try:
        for step in steps:
            for change in step:
                if isinstance(change, str):
                    connection.execute(change)
                else:
                    replaced += change(connection, folder) or []
    finally:
        connection.set_authorizer(None)
    return replaced
