"""Automatic backups of small files: one copy of each, which takes its place if it is damaged or lost."""

import shutil
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

from appliance.core.errors import Refusal
from appliance.storage.auto_backups import AUTO_BACKUPS, SPARED_BYTES, make_folder_for_damage
from appliance.storage.whole_file import make_folder, whole_file


def back_up_or_mend(folder: Path, pattern: str, is_sound: Callable[[Path], bool]) -> list[Path]:
    """`folder` is in the data folder. Only what has changed is checked. Returns what was put back."""
    mended = []
    for name in sorted({path.name for each in (folder, _backup_of(folder)) for path in each.glob(pattern)}):
        path, backup = folder / name, _backup_of(folder) / name
        if (content := _content(path)) == _content(backup):
            continue
        with suppress(OSError, Refusal):  # the next time tries again
            if content and is_sound(path):
                _write(backup, content)
                if not path.exists():  # it was deleted meanwhile
                    backup.unlink()
            elif (content := _content(backup)) and is_sound(backup) and not path.is_symlink():
                if path.exists():
                    shutil.move(path, make_folder_for_damage(folder.parent) / name)
                _write(path, content)
                mended.append(path)
    return mended


def delete_for_good(path: Path) -> None:
    """With its backup, which would bring it back. Raises OSError."""
    path.unlink(missing_ok=True)
    (_backup_of(path.parent) / path.name).unlink(missing_ok=True)


def _backup_of(folder: Path) -> Path:
    return folder.parent / AUTO_BACKUPS / folder.name


def _content(path: Path) -> bytes:
    try:
        return path.read_bytes()
    except OSError:
        return b""


def _write(path: Path, content: bytes) -> None:
    make_folder(path.parent)
    if shutil.disk_usage(path.parent).free < len(content) + SPARED_BYTES:
        raise Refusal("The disk is nearly full.")
    with whole_file(path) as file:
        file.write(content)
