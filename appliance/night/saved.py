"""The nights that are saved in the data folder, a night file each."""

import re
from pathlib import Path
from urllib.parse import unquote

from msgspec.structs import replace

from appliance.core.errors import Refusal
from appliance.core.words import few, plain, spelling_key
from appliance.games.night.plan import Plan
from appliance.games.night.round import Round
from appliance.night.checking import check_plan
from appliance.night.deck_piles import THEMED_DECK
from appliance.night.files import read_night, write_night
from appliance.storage.file_backups import delete_for_good
from appliance.storage.media_pruning import SAVED_NIGHTS
from appliance.storage.media_store import MediaStore
from appliance.storage.whole_file import make_folder

_LONGEST_FILE_NAME = 255  # bytes


def saved_nights(folder: Path | None) -> list[str]:
    return sorted(map(_name, _saved_files(folder)), key=spelling_key)


def open_night(folder: Path | None, name: str) -> Plan:
    return read_night(saved_file(folder, name), MediaStore(folder))


def save_night(folder: Path | None, plan: Plan, keep_questions: bool) -> str:
    """Save it under its name, in place of any night of that name. Returns the name."""
    if folder is None:
        raise Refusal("Nothing can be saved: the box has no storage.")
    plan = check_plan(plan)
    if not keep_questions:
        plan = replace(plan, rounds=tuple(map(_format_of, plan.rounds)), tie_breakers=())
    nights = folder / SAVED_NIGHTS
    path = _find(folder, plan.name) or nights / _file_name(plan.name)
    make_folder(nights)
    write_night(plan, path, MediaStore(folder))
    return _name(path)


def remove_night(folder: Path | None, name: str) -> None:
    path = saved_file(folder, name)
    try:
        delete_for_good(path)
    except OSError as error:
        raise Refusal(f"Can't remove {path}: {error.strerror}.") from error


def _format_of(part: Round) -> Round:
    if not part.cards:
        return part
    # On a round written wholly by hand, a category is only a label, which no deck need have.
    is_dealt = part.deck or (part.questions or 0) > len(part.cards) or any(card.code for card in part.cards)
    keeps_category = is_dealt and part.deck.casefold() != THEMED_DECK  # or it is the same each time
    questions = part.questions or len(part.cards)
    return replace(part, cards=(), questions=questions, category=part.category if keeps_category else "")


def saved_file(folder: Path | None, name: str) -> Path:
    if path := _find(folder, name):
        return path
    names = saved_nights(folder)
    others = f"The saved nights are: {few(names, 12)}." if names else "None is saved yet."
    raise Refusal(f"There is no saved night called “{plain(name)[:80]}”. {others}")


def _find(folder: Path | None, name: str) -> Path | None:
    return next(
        (path for path in _saved_files(folder) if spelling_key(_name(path)) == spelling_key(name)), None
    )


def _saved_files(folder: Path | None) -> list[Path]:
    try:
        return [] if folder is None else sorted((folder / SAVED_NIGHTS).glob("[!.]*.toml"))
    except OSError as error:
        raise Refusal(f"Can't read {folder}: {error.strerror}.") from error


def _file_name(name: str) -> str:
    """Escaped, not dropped, so that two names never share a file."""
    file_name = re.sub(r'[%./\\:*?"<>|]', lambda unsafe: f"%{ord(unsafe[0]):02X}", name) + ".toml"
    if len(file_name.encode()) > _LONGEST_FILE_NAME:
        raise Refusal("The night's name is too long to save. Shorten it.")
    return file_name


def _name(path: Path) -> str:
    return plain(unquote(path.stem))
