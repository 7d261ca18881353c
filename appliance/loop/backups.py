"""Makes the automatic backups and frees the disk, on its own thread, when nobody is pressing anything."""

import sys
import time
from collections.abc import Iterable
from contextlib import suppress
from functools import partial
from pathlib import Path
from threading import Thread

from appliance.core.errors import Refusal
from appliance.core.frames import Frame
from appliance.core.inputs import Buzz, Input, MainThreadCall, News, Post, Press
from appliance.scenes.scene import Attachment, SceneStack
from appliance.storage.auto_backups import make_auto_backup
from appliance.storage.database import Database
from appliance.storage.failures import Damaged

QUIET_SECONDS = 15.0
EVERY_SECONDS = 600.0


class Backups(Attachment):
    """One soon after the start, which also checks the whole file, then one whenever it has changed."""

    def __init__(self, stack: SceneStack, files: Iterable[Database], post: Post) -> None:
        self.thread: Thread | None = None
        self._stack, self._files, self._post = stack, list(files), post
        self._due = stack.now + QUIET_SECONDS
        self._copied: dict[Path, object] = {}
        self._started = time.time()

    def intercept(self, event: Input) -> bool:
        """Never keeps an input from going further."""
        if isinstance(event, Press | Buzz):
            self._due = max(self._due, self._stack.now + QUIET_SECONDS)
        return False

    def shown(self, frame: Frame) -> None:
        if self._stack.now >= self._due:
            self._due = self._stack.now + EVERY_SECONDS
            if not (self.thread and self.thread.is_alive()):
                self.thread = Thread(
                    target=self._back_up, args=(not self._stack.unsaved().games,), name="backups", daemon=True
                )
                self.thread.start()

    def wakes_at(self) -> float:
        return self._due

    def _back_up(self, all_games_are_saved: bool) -> None:
        from appliance.night.backups import back_up_nights

        folders = {file.path.parent for file in self._files if file.path}
        for news in filter(None, map(back_up_nights, folders)):
            print(f"buzzdeck: {news}", file=sys.stderr)
            self._post(News(self._stack.now, news))
        if all_games_are_saved and not any(file.damage for file in self._files):
            from appliance.match.tidying import tidy
            from appliance.storage.leftovers import remove_leftovers

            for folder in folders:
                remove_leftovers(folder, self._started)
                tidy(folder)
        for file in self._files:
            if file.path is None or file.damage:
                continue
            stamp = _stamp(file.path)
            if not stamp or stamp == self._copied.get(file.path):
                continue
            try:
                make_auto_backup(file.path)
                self._copied[file.path] = stamp
            except Damaged as damage:
                self._post(MainThreadCall(self._stack.now, partial(file.condemn, damage)))
            except Refusal as refusal:
                print(f"buzzdeck: No automatic backup was made. {refusal}", file=sys.stderr)


def _stamp(database: Path) -> list[tuple[int, int]]:
    """Differs once the file has been written to, whichever way the wall clock has jumped."""
    stamp = []
    with suppress(OSError):
        for path in (database, Path(f"{database}-wal")):
            status = path.stat()
            stamp.append((status.st_size, status.st_mtime_ns))
    return stamp
