"""The drafts in the data folder, a JSON file each. Any thread may use them."""

import re
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from copy import deepcopy
from pathlib import Path
from threading import RLock

import msgspec

from appliance.core.errors import Refusal
from appliance.night.drafts.draft import Draft, new_id
from appliance.storage.file_backups import delete_for_good
from appliance.storage.kept_file import recall
from appliance.storage.media_pruning import DRAFTS
from appliance.storage.whole_file import make_folder, whole_file

MOST_DRAFTS = 100
MOST_MEGABYTES = 4
MOST_ITEMS = 5000
_UNCHANGED_KEPT = 3  # of those that were only looked at, since another host may be looking still


class NoDraft(Refusal):
    pass


class DraftStore:
    """What the disk won't take waits in memory, so that a night can still be written and started."""

    def __init__(self, data_folder: Path) -> None:
        self._folder, self._lock = data_folder / DRAFTS, RLock()
        self._unwritten: dict[str, tuple[Draft, str]] = {}  # each with why

    def all(self) -> dict[str, Draft]:
        """The latest changed first."""
        with self._lock:
            paths = sorted(self._folder.glob("d*.json"), key=lambda path: -path.stat().st_mtime_ns)
            names = dict.fromkeys([*reversed(self._unwritten), *(path.stem for path in paths)])
            found = {}
            for name in names:
                with suppress(NoDraft):
                    found[name] = self.read(name)
            return found

    def read(self, name: str) -> Draft:
        with self._lock:
            if name in self._unwritten:
                return deepcopy(self._unwritten[name][0])
            if (draft := recall(self._path(name), Draft)) is None:
                raise NoDraft("That draft is no longer on the box.")
            return draft

    def trouble(self, name: str) -> str:
        """Why it isn't on the disk, if it isn't."""
        return self._unwritten.get(name, (None, ""))[1]

    def add(self, draft: Draft) -> str:
        with self._lock:
            drafts = self.all()
            unchanged = [name for name, each in drafts.items() if not each.is_own]
            if len(drafts) - len(unchanged) >= MOST_DRAFTS:
                raise Refusal(f"The box has {MOST_DRAFTS} drafts. Delete one first.")
            for name in unchanged[_UNCHANGED_KEPT - 1 :]:
                with suppress(Refusal):
                    self.delete(name)
            self._write(name := new_id("d"), draft)
            return name

    @contextmanager
    def changing(self, name: str) -> Iterator[Draft]:
        """Nobody else changes it meanwhile, and it stays as it was if the block fails."""
        with self._lock:
            draft = self.read(name)
            before = msgspec.json.encode(draft)
            yield draft
            if name in self._unwritten or msgspec.json.encode(draft) != before:
                self._write(name, draft)

    def delete(self, name: str) -> None:
        with self._lock:
            self._unwritten.pop(name, None)
            try:
                delete_for_good(self._path(name))
            except OSError as error:
                raise Refusal(f"Can't delete that draft: {error.strerror}.") from error

    def _write(self, name: str, draft: Draft) -> None:
        content = msgspec.json.encode(draft)
        if len(content) > MOST_MEGABYTES * 1_000_000 or len(draft.items) > MOST_ITEMS:
            raise Refusal(f"A draft holds {MOST_MEGABYTES} MB of text, and {MOST_ITEMS:,} questions.")
        try:
            make_folder(self._folder)
            with whole_file(self._path(name)) as file:
                file.write(content)
            self._unwritten.pop(name, None)
        except Refusal as refusal:
            self._unwritten[name] = draft, str(refusal)

    def _path(self, name: str) -> Path:
        if not re.fullmatch("d[0-9a-f]{10}", name):
            raise NoDraft("There is no such draft.")
        return self._folder / f"{name}.json"
