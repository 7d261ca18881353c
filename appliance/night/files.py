"""Reading and writing a night file."""

from collections.abc import Mapping
from contextlib import suppress
from functools import cache, lru_cache
from pathlib import Path
from typing import Any

import msgspec
import tomli_w

from appliance.cards.small_copies import make_small_copies
from appliance.clips.cuts import prepare_clips
from appliance.core.errors import Refusal
from appliance.core.media import Media, media_in, with_media
from appliance.games.night.plan import Plan
from appliance.match.toml_file import MAX_BYTES, within
from appliance.night import packed
from appliance.night.checking import check_plan
from appliance.night.clips import clips_in
from appliance.night.spelling import plan_in
from appliance.storage.media_pruning import SAVED_NIGHTS
from appliance.storage.media_store import MEDIA, NO_STORE, MediaStore, cant_copy, copy_file
from appliance.storage.whole_file import whole_file
from appliance.work.worker import report


def read_night(path: Path, store: MediaStore = NO_STORE, label: str = "") -> Plan:
    """A night file, or an exported night, whose media goes into the store. A refusal names it by `label`."""
    with within(label or str(path)):
        if not packed.is_packed(path):
            return _read(path, store)
        with store.adding(), packed.unpacked(path, store) as night_file:
            plan = with_media(_read(night_file, store), cache(store.keep))
            store.hold("unpacked", (each.file for each in media_in(plan)))  # until it is saved or started
            return plan


def _read(path: Path, store: MediaStore) -> Plan:
    return check_plan(plan_in(path), path.absolute().parent, store)


def has_media(path: Path) -> bool:
    """If so, reading it is slow."""
    if packed.is_packed(path):
        return True
    with within(str(path)):
        return any(each.art is None for each in media_in(plan_in(path)))


def kinds_in(path: Path) -> tuple[str, ...]:
    """Of its rounds, without the time that checking it takes. None, if it can't be read."""
    with suppress(OSError):
        return _kinds_in(path, path.stat().st_mtime_ns)
    return ()


@lru_cache(maxsize=256)
def _kinds_in(path: Path, changed: int) -> tuple[str, ...]:
    with suppress(Refusal):
        return tuple(part.kind for part in plan_in(path).rounds)
    return ()


def bring_in_night(path: Path, store: MediaStore) -> Plan:
    """Reads it, copies its media into the store, and makes all that playing it takes. For the queue."""
    plan = read_night(path, store)
    pictures, kept = [each for each in media_in(plan) if not each.is_clip], {}
    with store.adding(), within(str(path)):
        for place, picture in enumerate(pictures):
            report("Preparing the pictures", place / len(pictures))
            with suppress(Refusal):  # it is shown from where it lies
                kept[picture] = store.keep(picture)
                make_small_copies(store, [kept[picture]])
        prepare_clips(store, clips_in(plan))
        store.hold("starting", (each.file for each in media_in(plan)))  # until the game is stored
        return with_media(plan, lambda each: store.keep(each) if each.is_clip else kept.get(each, each))


def write_night(plan: Plan, path: Path, store: MediaStore = NO_STORE) -> None:
    write_draft(check_plan(plan), path, store)


def write_draft(plan: Plan, path: Path, store: MediaStore, preface: str = "") -> None:
    """Pictures and clips from elsewhere are copied beside the file, so that its folder can travel.

    A saved night's go into the store.
    """
    folder = path.absolute().parent.resolve()
    is_saved = store.folder is not None and folder == (store.folder.parent / SAVED_NIGHTS).resolve()

    def placed(picture: Media) -> Media:
        if picture.art is not None:
            return picture
        if is_saved:
            make_small_copies(store, [kept := store.keep(picture)])
            return Media(f"../{MEDIA}/{kept.file}")
        if picture.source and Path(picture.source).is_relative_to(folder):
            return Media(Path(picture.source).relative_to(folder).as_posix())
        name = packed.name_in_a_folder(picture)
        try:
            copy_file(Path(store.located(picture).path), folder / name)
        except OSError as error:
            raise cant_copy(picture, error) from error
        return Media(name)

    with store.adding(), whole_file(path) as file:
        if is_saved:
            prepare_clips(store, clips_in(plan))
        file.write((preface + night_text(with_media(plan, cache(placed)))).encode())


def night_text(plan: Plan) -> str:
    """Every round and card under a heading of its own, where tomli-w would fold short ones into a line."""
    top = msgspec.to_builtins(with_media(plan, lambda picture: picture.name))
    tables = [("[venue]", venue)] if (venue := top.pop("venue", None)) else []
    for part in top.pop("round", ()):
        tables += [("[[round]]", part), *(("[[round.card]]", card) for card in part.pop("card", ()))]
    tables += [("[[tie_breaker]]", card) for card in top.pop("tie_breaker", ())]
    text = tomli_w.dumps({"name": plan.name} | top, indent=2)
    text += "".join(f"\n{table_text(heading, table)}" for heading, table in tables)
    if len(text.encode()) > MAX_BYTES:
        raise Refusal(f"This night is too long for a file, which holds {MAX_BYTES // 1_000_000} MB.")
    return text


def table_text(heading: str, table: Mapping[str, Any]) -> str:
    """A list of tables inside it gets headings too, as tomli-w would give a long one the wrong heading."""
    inner = {
        key: value
        for key, value in table.items()
        if isinstance(value, list | tuple) and value and isinstance(value[0], dict)
    }
    text = f"{heading}\n{tomli_w.dumps({key: table[key] for key in table if key not in inner}, indent=2)}"
    return text + "".join(
        table_text(f"[[{heading.strip('[]')}.{key}]]", each) for key in inner for each in inner[key]
    )


def is_as_we_write_it(path: Path) -> bool:
    """If so, writing it again loses no comment."""
    with within(str(path)):
        return night_text(plan_in(path)).encode() == path.read_bytes()
