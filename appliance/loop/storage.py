"""The scoreboard's two databases: opening them, warning when they fail, and catching up."""

import sys
from contextlib import ExitStack, closing, suppress
from functools import partial
from pathlib import Path
from random import Random

from appliance.cards.buffered_shelf import BufferedShelf
from appliance.core.errors import Refusal
from appliance.core.frames import Frame
from appliance.core.later import imported_later
from appliance.loop.flushing import Flusher
from appliance.match.buffered_store import BufferedStore
from appliance.match.unsaved import Unsaved
from appliance.scenes.director import Director
from appliance.scenes.menu_item import Item
from appliance.scenes.scene import Attachment, Scene
from appliance.scenes.services import Services
from appliance.storage.auto_backups import AUTO_BACKUPS, set_aside
from appliance.storage.connections import has_content
from appliance.storage.database import Database
from appliance.storage.failures import Damaged, DiskTrouble
from appliance.storage.lock import DataLock

with imported_later():
    from appliance.scenes import playing

RETRY_SECONDS = 5.0
BUSY_WAIT_SECONDS = 0.05  # what can't be written now is written later, so no press need wait


class Storage(Attachment):
    """With no `folder`, nothing is stored. Refuses only a file of another format."""

    def __init__(self, folder: Path | None, lock: DataLock | None, chance: Random, now: float) -> None:
        self._claim = lock.claim if lock else lambda: None
        with ExitStack() as parts:
            self._store = parts.enter_context(closing(BufferedStore(folder, self._claim)))
            self._shelf = parts.enter_context(closing(BufferedShelf(folder)))
            self._flusher = parts.enter_context(closing(Flusher(self._store.file)))
            self.files = {"saved games": self._store.file, "installed decks": self._shelf.file}
            for file in self.files.values():
                _examine(file)
            self.director = Director(Services(self._store, self._shelf, chance), now)
            self._parts = parts.pop_all()
        self._stack = self.director.stack
        self._stack.attachments.append(self)
        self._stack.unsaved = self.unsaved
        self._shelf_failure: Refusal | None = None
        self._tried = False
        self._retry_at: float | None = None
        self._on_screen = self._logged = ""
        self._offer: Scene | None = None
        self._put_off: set[str] = set()

    def trouble(self) -> str:
        if self._offer in self._stack.scenes:
            return ""
        if failure := self._store.failure or self._store.file.damage or self._flusher.failure:
            return f"Scores aren't being saved, but play can go on. {_cause(failure)}"
        failure = self._shelf_failure or self._shelf.file.damage
        if failure and not (isinstance(failure, DiskTrouble) and failure.busy):  # a deck is being installed
            return f"Cards taught or asked aren't being saved, but play can go on. {_cause(failure)}"
        return ""

    def works(self) -> bool:
        failure = self._store.failure or self._shelf_failure or self._damaged()
        return self._store.folder is not None and not failure

    def unsaved(self) -> Unsaved:
        store = self._store
        games = store.unsaved_games(unsynced_too=store.folder is None or self._flusher.failure is not None)
        taught, asked = self._shelf.waiting() if self._shelf_failure else ((), ())
        return Unsaved(games, taught, asked, store.unsaved_preferences())

    def items(self) -> list[Item]:
        hint = "Set the damaged file aside, and use its backup."
        return [Item(f"Mend the {what}", partial(self._ask, what), hint=hint) for what in self._damaged()]

    def tick(self) -> None:
        if self._retry_at is not None and self._stack.now >= self._retry_at:
            self.catch_up()
        if (what := self._to_offer()) is not None:
            self._ask(what)

    def dress(self, frame: Frame) -> Frame:
        self._on_screen = self.trouble()
        return frame

    def shown(self, frame: Frame) -> None:
        if not self._tried:  # only a write tells whether the disk takes one, and no first frame should wait
            self._tried = True
            self._store.save_preferences(self._store.preferences())
        self._store.write_what_was_put_off()
        if self._flusher.synced:
            self._store.note_synced()
        if self._shelf.behind and not self._shelf_failure:
            self._save_shelf()
        if self._retry_at is None and (self._store.behind or self._shelf.behind or self._flusher.failure):
            self._retry_at = self._stack.now + RETRY_SECONDS
        cause = str(self._store.failure or self._shelf_failure or "")
        if cause != self._logged:
            self._logged = cause
            with suppress(OSError):  # the log may be on the same disk
                print(f"buzzdeck: {cause or 'Saving has caught up.'}", file=sys.stderr)

    def wakes_at(self) -> float | None:
        has_news = self.trouble() != self._on_screen or self._to_offer() is not None
        return 0.0 if has_news else self._retry_at

    def flush(self) -> None:
        """Start putting what has been saved beyond a power cut."""
        self._flusher.flush()

    @property
    def holds_up_the_frame(self) -> bool:
        return self._flusher.behind

    def wait_for_the_disk(self) -> None:
        self._flusher.wait()

    def catch_up(self) -> None:
        self._retry_at = None
        self._store.catch_up()
        self._flusher.flush(again=self._flusher.failure is not None)
        self._flusher.wait()
        self._save_shelf()

    def keep_elsewhere(self) -> None:
        """A closed window or Ctrl-C asks no question, and the temporary folder may be on a sound disk."""
        if (unsaved := self.unsaved()).words:
            from appliance.match.unsaved_file import write_unsaved

            try:
                outcome = f"To bring it back, run: buzzdeck restore {write_unsaved(unsaved)}"
            except Refusal as refusal:
                outcome = str(refusal)
            with suppress(OSError):  # the log may be on the same disk
                print(f"buzzdeck: Not saved: {unsaved.words}. {outcome}", file=sys.stderr)

    def close(self) -> None:
        self._parts.close()

    def _save_shelf(self) -> None:
        try:
            self._claim()
            self._shelf.catch_up()
        except Refusal as refusal:
            self._shelf_failure = refusal
        else:
            self._shelf_failure = None

    def _damaged(self) -> list[str]:
        return [what for what, file in self.files.items() if file.damage]

    def _to_offer(self) -> str | None:
        if self._offer in self._stack.scenes:
            return None
        return next((what for what in self._damaged() if what not in self._put_off), None)

    def _ask(self, what: str) -> None:
        from appliance.scenes.recovery import Recovery

        if path := self.files[what].path:
            replace = partial(self._replace, self.files[what], path)
            self._offer = Recovery(self._stack, what, path, replace, partial(self._put_off.add, what))
            self._stack.push(self._offer)

    def _replace(self, file: Database, path: Path, backup: Path | None) -> None:
        from appliance.night.backups import back_up_nights

        self._claim()
        aside = set_aside(path, backup)
        file.damage = None
        self._put_off.intersection_update(self._damaged())
        if file is self._store.file:
            game = playing.playing_on(self._stack)
            self._store.refill(game.live.match if game else None)
        self.catch_up()
        news = "The backup is in place." if backup else "", back_up_nights(path.parent)
        self._stack.tell(" ".join([*filter(None, news), f"The damaged file is in {aside}."]))


def _examine(file: Database) -> None:
    """Reads only the file's head, however large it has grown. Each backup checks the rest."""
    file.wait_seconds = BUSY_WAIT_SECONDS
    with suppress(Damaged, DiskTrouble, OSError):
        if file.path and has_content(file.path):
            file.check()
        elif file.path and any(file.path.parent.glob(f"{AUTO_BACKUPS}/{file.path.stem}-*.db")):
            file.condemn(Damaged(file.path, "it is missing or empty"))


def _cause(failure: Refusal) -> str:
    if isinstance(failure, Damaged):
        return "The file is damaged: mend it from the menu."
    if isinstance(failure, DiskTrouble) and not failure.busy:
        return "The disk is full." if failure.full else "The disk is full, read-only or failing."
    return str(failure)
