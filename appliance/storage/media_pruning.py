"""Deleting the media that nothing in the data folder names."""

import sqlite3
from collections.abc import Iterator
from contextlib import closing, suppress
from pathlib import Path

from appliance.storage.auto_backups import AUTO_BACKUPS
from appliance.storage.connections import read_only
from appliance.storage.media_store import FILE_NAME, MediaStore

SAVED_NIGHTS, DRAFTS = "nights", "drafts"  # in the data folder


def prune_media(folder: Path) -> None:
    """If anything that might name a file can't be read, all stay: a leftover costs only disk space."""
    store = MediaStore(folder)
    with suppress(OSError, sqlite3.Error, UnicodeDecodeError):
        # A link leads nowhere while the stick that holds the nights or the games is out.
        if not store.files() or not all(path.exists() for path in folder.iterdir() if path.is_symlink()):
            return
        with store.alone():
            unused = store.files() - store.held()
            for files in _named(folder):
                unused -= files
                if not unused:
                    break
            store.delete(unused)


def named_by_a_file(path: Path) -> set[str]:
    return set(FILE_NAME.findall(path.read_text("latin-1")))


def named_by_a_database(path: Path) -> set[str]:
    return {file for text in _values_with_media(path) for file in FILE_NAME.findall(text.decode("latin-1"))}


def _named(folder: Path) -> Iterator[set[str]]:
    for each in (folder, folder / AUTO_BACKUPS):
        yield from map(named_by_a_file, (*each.glob("*/*.toml"), *each.glob(f"{DRAFTS}/*.json")))
    yield from map(named_by_a_database, (*folder.glob("*.db"), *folder.glob(f"{AUTO_BACKUPS}/*.db")))
    for set_aside in folder.glob("damaged-*/*-*.db"):  # backups that were turned down, and may yet be wanted
        with suppress(sqlite3.Error, UnicodeDecodeError):
            yield named_by_a_database(set_aside)


def _values_with_media(path: Path) -> Iterator[bytes]:
    """From every table, so that a new place to store a Media needs nothing here."""
    with closing(read_only(path)) as database:
        columns = database.execute(
            "SELECT tables.name, columns.name FROM sqlite_master AS tables, pragma_table_info(tables.name)"
            " AS columns WHERE tables.type = 'table' AND columns.type != 'INTEGER'"
        ).fetchall()
        if not columns:
            raise sqlite3.DatabaseError("it has been emptied")
        for table, column in columns:
            value = f'CAST("{column}" AS BLOB)'
            query = f'SELECT {value} FROM "{table}" WHERE instr({value}, ?) OR instr({value}, ?)'
            # The second is how format 1 names a copy.
            yield from (found for (found,) in database.execute(query, (b'"file":"', b"pictures/")))
