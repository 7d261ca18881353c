"""Automatic backups of a database, and putting one in the place of a damaged file."""

import shutil
from contextlib import closing, suppress
from itertools import count
from pathlib import Path

from appliance.storage.connections import copy_database, is_sound, read_only
from appliance.storage.failures import DiskTrouble, Unusable, refusing_errors
from appliance.storage.migration import OLD_COPIES
from appliance.storage.whole_file import whole_file

AUTO_BACKUPS = "automatic-backups"  # a folder beside the database
KEPT = 3
SPARED_BYTES = 20_000_000  # a backup never takes the last of the disk from the games


def auto_backups_of(database: Path) -> list[Path]:
    """The latest first. They are numbered, because a Pi may not know the date."""
    return sorted((database.parent / AUTO_BACKUPS).glob(f"{database.stem}-{'[0-9]' * 6}.db"), reverse=True)


def latest_sound_backup(database: Path) -> Path | None:
    for backup in auto_backups_of(database):
        with suppress(Unusable), refusing_errors(backup), closing(read_only(backup)) as connection:
            if is_sound(connection) and connection.execute("PRAGMA user_version").fetchone()[0]:
                return backup
    return None


def make_auto_backup(database: Path) -> None:
    """Safe while the database is in use. Raises Damaged rather than keep a damaged copy."""
    folder = database.parent / AUTO_BACKUPS
    with refusing_errors(database):
        if shutil.disk_usage(database.parent).free < 2 * database.stat().st_size + SPARED_BYTES:
            raise DiskTrouble(folder, "the disk is nearly full")
        earlier = auto_backups_of(database)
        number = int(earlier[0].stem[-6:]) + 1 if earlier else 1
        copy_database(database, folder / f"{database.stem}-{number:06}.db")
        for old in earlier[KEPT - 1 :]:
            old.unlink()


def make_folder_for_damage(data_folder: Path) -> Path:
    names = (data_folder / f"damaged-{number}" for number in count(1))
    (aside := next(name for name in names if not name.exists())).mkdir()
    return aside


def set_aside(database: Path, backup: Path | None) -> Path:
    """Returns the new folder that holds the damaged file. Cut short, it can be done again."""
    with refusing_errors(database):
        if backup and shutil.disk_usage(database.parent).free < backup.stat().st_size:
            raise DiskTrouble(backup.name, "the disk is full")
        aside = make_folder_for_damage(database.parent)
        # Backups that were turned down go too, or those of the new file would push them out.
        unwanted = [each for each in auto_backups_of(database) if backup is None or each > backup]
        for path in (*unwanted, Path(f"{database}-wal"), Path(f"{database}-shm"), database):
            with suppress(FileNotFoundError):
                path.rename(aside / path.name)
        if backup:
            # Migrating the backup would overwrite these.
            for old in database.parent.glob(f"{OLD_COPIES}*/{database.name}"):
                old.rename(aside / f"{old.parent.name}-{old.name}")
            with backup.open("rb") as source, whole_file(database) as target:
                shutil.copyfileobj(source, target)
    return aside
