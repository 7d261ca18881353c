"""Restoring a backup, or a download of what was unsaved, once its games and decks are known to open."""

import os
import sqlite3
from collections.abc import Callable
from contextlib import closing
from pathlib import Path
from tempfile import TemporaryDirectory

from msgspec import Struct

from appliance.cards.shelf import Shelf
from appliance.core.errors import Refusal
from appliance.match.store import Store
from appliance.match.toml_file import within
from appliance.match.unsaved_file import add_unsaved
from appliance.storage.backup import RESTORED_SETTINGS, check_whole
from appliance.storage.backup_archive import ONLY_UNSAVED, opened
from appliance.storage.exchanging import carry_out_exchange, plan_exchange
from appliance.storage.failures import Unusable, refusing_errors
from appliance.storage.lock import DataLock
from appliance.storage.restoring import unpack
from appliance.storage.whole_file import THIS_BOX_ONLY, make_folder


class Restored(Struct, frozen=True):
    aside: Path | None = None  # where the data that was there is now, if any was replaced
    added: list[str] = []
    settings: Path | None = None  # where the backup's settings are, if it had any


def restore(folder: Path, path: Path) -> Restored:
    try:
        with within(f"Can't restore {path}"), opened(path):  # which also names any damage that is found later
            make_folder(folder)
            with closing(DataLock(folder)), TemporaryDirectory(".part", THIS_BOX_ONLY, folder) as scratch:
                return _restore_through(Path(scratch), folder, path)
    except OSError as error:
        raise Refusal(f"Can't restore {path}: {error.strerror or error}.") from error


def unpack_and_check(
    path: Path, scratch: Path, on_progress: Callable[[float], object] = lambda share: None
) -> int:
    """Returns the backup's format."""
    manifest = unpack(path, scratch, on_progress)
    _open_and_migrate(scratch)
    return manifest.format


def _restore_through(scratch: Path, folder: Path, path: Path) -> Restored:
    if unpack_and_check(path, scratch) == ONLY_UNSAVED:
        return Restored(added=add_unsaved(folder, scratch))
    settings = folder / RESTORED_SETTINGS if (scratch / RESTORED_SETTINGS).exists() else None
    plan_exchange(folder, scratch)
    return Restored(carry_out_exchange(folder), settings=settings)


def _open_and_migrate(scratch: Path) -> None:
    try:
        for database in scratch.glob("*.db"):
            with refusing_errors(database), closing(sqlite3.connect(database)) as connection:
                check_whole(connection, database)
        with closing(Store(scratch)), closing(Shelf(scratch)) as shelf:
            shelf.listing()
    except Refusal as refusal:
        fault = refusal.fault if isinstance(refusal, Unusable) else str(refusal)
        cause = fault.replace(f"{scratch}{os.sep}", "its ")
        raise Refusal(cause[0].upper() + cause[1:]) from refusal
