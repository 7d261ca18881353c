"""Everything in the data folder, and the box's settings, as one zip file."""

import os
import sqlite3
from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import closing, nullcontext
from pathlib import Path
from tempfile import TemporaryDirectory
from zipfile import ZIP_DEFLATED, ZIP_STORED, ZipFile

from appliance.core.errors import Refusal
from appliance.core.words import plain
from appliance.storage.auto_backups import AUTO_BACKUPS
from appliance.storage.backup_archive import (
    DATA,
    SETTINGS,
    WHOLE_FOLDER,
    is_backup,
    is_clutter,
    is_plain_name,
    write_manifest,
)
from appliance.storage.connections import is_sound, open_to_copy
from appliance.storage.exchanging import contents
from appliance.storage.failures import DiskTrouble, refusing_errors
from appliance.storage.media_store import MEDIA, MediaStore
from appliance.storage.migration import OLD_COPIES
from appliance.storage.whole_file import THIS_BOX_ONLY, whole_file

RESTORED_SETTINGS = "restored-settings"
_COPIES = (AUTO_BACKUPS, OLD_COPIES, RESTORED_SETTINGS)
_SIDE_FILES = (".db-wal", ".db-shm", ".db-journal", ".part")


def back_up(
    folder: Path,
    path: Path,
    settings: Mapping[str, Path] | None = None,
    scratch_in: Path | None = None,
    on_progress: Callable[[float], object] = lambda share: None,
) -> list[str]:
    """Safe while the box runs. Returns a warning for anything left out."""
    warnings: list[str] = []
    unpruned = MediaStore(folder).adding() if (folder / MEDIA).is_dir() else nullcontext()
    with unpruned, whole_file(path) as file, TemporaryDirectory(dir=scratch_in) as scratch:
        if path.exists() and not is_backup(path):
            raise Refusal(f"{path} already exists and isn't a backup. Choose another name.")
        try:
            # The databases first, so that every picture that they name is there to be listed.
            databases = _stored_files(folder.glob("*.db"), [])
            copies = {each: _snapshot(each, Path(scratch)) for each in databases if each.parent == folder}
            sources = [
                each for each in files_to_back_up(folder, warnings) if each.resolve() != path.resolve()
            ]
        except OSError as error:
            raise Refusal(f"Can't read {error.filename}: {error.strerror}.") from error
        if not sources:
            raise Refusal(f"Nothing is stored in {folder} yet.")
        with ZipFile(file, "w", ZIP_DEFLATED, strict_timestamps=False) as archive:
            for done, source in enumerate(sources):
                on_progress(done / len(sources))
                copy = copies.get(source, source)
                packing = ZIP_STORED if source.parent.name == MEDIA else None  # which is packed already
                archive.write(copy, f"{DATA}/{source.relative_to(folder).as_posix()}", packing)
            for name, source in (settings or {}).items():
                if os.access(source, os.R_OK) and source.is_file() and is_plain_name(source.name):
                    archive.write(source, f"{SETTINGS}/{name}")
                else:
                    warnings.append(f"{plain(str(source))} is left out: it can't be read.")
            write_manifest(archive, WHOLE_FOLDER)
    return warnings


def files_to_back_up(folder: Path, warnings: list[str]) -> Iterator[Path]:
    return _stored_files((each for each in contents(folder) if not each.name.startswith(_COPIES)), warnings)


def check_whole(connection: sqlite3.Connection, database: Path) -> None:
    if not is_sound(connection):
        raise Refusal(f"{database} is damaged.")


def _stored_files(paths: Iterable[Path], warnings: list[str]) -> Iterator[Path]:
    for path in sorted(paths):
        if path.name.endswith(_SIDE_FILES) or path.name.startswith(THIS_BOX_ONLY) or is_clutter(path.name):
            continue
        if path.is_symlink() and not path.exists():
            warnings.append(f"{plain(str(path))} is left out: it is a link to something that isn't there.")
        elif path.is_symlink() and any(
            each.resolve().is_relative_to(path.resolve()) for each in path.parents
        ):
            warnings.append(f"{plain(str(path))} is left out: it is a link to a folder that it is in.")
        elif not is_plain_name(path.name):
            warnings.append(f"{plain(str(path))} is left out: rename it without odd characters.")
        elif path.is_dir():
            yield from _stored_files(path.iterdir(), warnings)
        elif path.is_file():
            yield path


def _snapshot(database: Path, scratch: Path) -> Path:
    copy = scratch / database.name
    try:
        with (
            refusing_errors(database),
            closing(open_to_copy(database)) as source,
            closing(sqlite3.connect(copy)) as target,
        ):
            source.backup(target)
            check_whole(target, database)
    except DiskTrouble as trouble:
        if trouble.full:  # only the copy is written to
            raise Refusal(
                f"The temporary folder {scratch.parent} has no room for a copy of {database.name}."
                " Free some there, or name another in TMPDIR."
            ) from trouble
        raise
    return copy
