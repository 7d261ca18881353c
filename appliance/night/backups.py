"""The automatic backups of saved nights and drafts."""

import re
from codecs import BOM_UTF16_BE, BOM_UTF16_LE
from pathlib import Path

from appliance.core.errors import Refusal
from appliance.core.words import counted
from appliance.match.toml_file import parse_toml
from appliance.night.drafts.draft import Draft
from appliance.storage.file_backups import Files, back_up_or_mend
from appliance.storage.kept_file import recall
from appliance.storage.media_pruning import DRAFTS, SAVED_NIGHTS


def back_up_nights(data_folder: Path) -> str:
    """Says what had to be put back, if anything did."""
    nights = Files(data_folder / SAVED_NIGHTS, "[!.]*.toml", _is_toml, _may_be_typed)
    drafts = Files(data_folder / DRAFTS, "d*.json", lambda path: bool(recall(path, Draft)))
    mended = {"saved night": back_up_or_mend(nights), "draft": back_up_or_mend(drafts)}
    what = " and ".join(counted(len(paths), noun) for noun, paths in mended.items() if paths)
    return what and f"The automatic backup has brought back {what}."


def _is_toml(path: Path) -> bool:
    try:
        return bool(parse_toml(path))
    except Refusal:
        return False


def _may_be_typed(content: bytes) -> bool:
    """It is text with keys in it, in whatever encoding an editor saved it."""
    is_text = content.startswith((BOM_UTF16_LE, BOM_UTF16_BE)) or not re.search(rb"[\x00-\x08]", content)
    return is_text and b"=" in content
