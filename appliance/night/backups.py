"""The automatic backups of saved nights and drafts."""

from pathlib import Path

from appliance.core.errors import Refusal
from appliance.core.words import counted
from appliance.match.toml_file import parse_toml
from appliance.night.drafts.draft import Draft
from appliance.storage.file_backups import back_up_or_mend
from appliance.storage.kept_file import recall
from appliance.storage.media_pruning import DRAFTS, SAVED_NIGHTS


def back_up_nights(data_folder: Path) -> str:
    """Says what had to be put back, if anything did."""
    mended = {
        "saved night": back_up_or_mend(data_folder / SAVED_NIGHTS, "[!.]*.toml", _is_toml),
        "draft": back_up_or_mend(data_folder / DRAFTS, "d*.json", lambda path: bool(recall(path, Draft))),
    }
    what = " and ".join(counted(len(paths), noun) for noun, paths in mended.items() if paths)
    return what and f"The automatic backup has brought back {what}."


def _is_toml(path: Path) -> bool:
    try:
        return bool(parse_toml(path))
    except Refusal:
        return False
