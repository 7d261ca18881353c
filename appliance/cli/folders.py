"""Where the user's games, decks and settings live, and who can read what a command writes."""

import argparse
import os
import stat
from contextlib import suppress
from pathlib import Path

from appliance.storage.exchanging import finish_exchange

_OTHERS = stat.S_IRWXG | stat.S_IRWXO


def data_folder() -> Path:
    if chosen := os.environ.get("BUZZDECK_DATA"):
        return Path(chosen).expanduser()
    from platformdirs import user_data_path  # a box names its folder

    return user_data_path("buzzdeck", appauthor=False)


def add_settings_option(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--settings",
        metavar="FILE",
        type=Path,
        default=os.environ.get("BUZZDECK_SETTINGS") or None,
        help="a settings file (default: $BUZZDECK_SETTINGS, or none)",
    )


def finish_cut_restore() -> None:
    """So that no command sees half of the old data and half of the new."""
    with suppress(RuntimeError):  # a command that needs the folder says what is wrong with it
        finish_exchange(data_folder())


def keep_files_private() -> None:
    """Nearly all that is written holds answers, and some of it the Wi-Fi password."""
    os.umask(_OTHERS)
    with suppress(OSError, RuntimeError):  # a command that needs the folder says what is wrong with it
        mode = stat.S_IMODE(data_folder().stat().st_mode)
        if mode & _OTHERS and not mode & stat.S_ISVTX:  # a folder such as /tmp is everyone's
            data_folder().chmod(mode & ~_OTHERS)
