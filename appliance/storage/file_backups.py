"""Automatic backups of small files: one copy of each, which takes its place if it is damaged or lost."""

import shutil
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from appliance.core.errors import Refusal
from appliance.storage.auto_backups import AUTO_BACKUPS, SPARED_BYTES, make_folder_for_damage
from appliance.storage.whole_file import make_folder, sync_folder, whole_file


class Files(NamedTuple):
    folder: Path  # in the data folder
    pattern: str
    is_sound: Callable[[Path], bool]
    may_be_typed: Callable[[bytes], bool] = lambda content: False  # a person's mistake is theirs to mend


def back_up_or_mend(files: Files) -> list[Path]:
    """Only what has changed is checked. Returns what was put back."""
    folder, mended = files.folder, []
    names = {path.name for each in (folder, _backup_of(folder)) for path in each.glob(files.pattern)}
    for name in sorted(names):
        path, backup = folder / name, _backup_of(folder) / name
        with suppress(OSError, Refusal):  # the next time tries again
            if (content := _content(path)) == _content(backup):
                continue
            if content and files.is_sound(path):
                _copy(path, content, backup)
            elif _mend(files, path, content, backup):
                mended.append(path)
                _copy(path, _content(path), backup)
    return mended


def delete_for_good(path: Path) -> None:
    """With its backup, which would bring it back. Raises OSError."""
    backup = _backup_of(path.parent) / path.name
    for each in (backup, path, backup):  # another may have been made meanwhile
        each.unlink(missing_ok=True)


def _mend(files: Files, path: Path, content: bytes, backup: Path) -> bool:
    kept = _content(backup)
    is_being_edited = files.may_be_typed(content) and not kept.startswith(content)
    if is_being_edited or path.is_symlink() or not (kept and files.is_sound(backup)):
        return False
    if not path.exists() and kept in map(_content, files.folder.glob(files.pattern)):  # it was renamed
        backup.unlink()
        return False
    make_folder(files.folder)
    if _content(path) != content:  # it has just been saved
        return False
    if path.exists():
        shutil.move(path, make_folder_for_damage(files.folder.parent) / path.name)
    shutil.move(backup, path)  # which needs no room, and fails if it has just been deleted for good
    sync_folder(files.folder)
    return True


def _copy(path: Path, content: bytes, backup: Path) -> None:
    make_folder(backup.parent)
    if shutil.disk_usage(backup.parent).free < len(content) + SPARED_BYTES:
        raise Refusal("The disk is nearly full.")
    with whole_file(backup) as file:
        file.write(content)
    if not path.exists():  # it was deleted meanwhile
        backup.unlink()


def _backup_of(folder: Path) -> Path:
    return folder.parent / AUTO_BACKUPS / folder.name


def _content(path: Path) -> bytes:
    """Nothing, if it is missing or the disk can't read it. Another user's file isn't damaged."""
    try:
        return path.read_bytes()
    except PermissionError:
        raise
    except OSError:
        return b""
