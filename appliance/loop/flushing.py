"""Getting commits onto the disk on another thread, while the main one draws."""

import os
from concurrent.futures import Future, ThreadPoolExecutor
from pathlib import Path
from threading import Event

from appliance.storage.database import Database
from appliance.storage.failures import DiskTrouble

_sync = getattr(os, "fdatasync", os.fsync)


class Flusher:
    """Does the one thing that synchronous=FULL adds to NORMAL, a sync of the log, once for many commits."""

    def __init__(self, file: Database) -> None:
        self.failure: DiskTrouble | None = None
        self._file, self._flushed = file, file.commits
        self._log = Path(f"{file.path and file.path.resolve()}-wal")  # SQLite follows links
        self._worker = ThreadPoolExecutor(1, "flusher")
        self._flushing: Future[None] | None = None
        file.leave_the_log_unsynced()

    @property
    def behind(self) -> bool:
        """Whether there is a commit whose sync hasn't begun."""
        return bool(self._file.path) and self._flushed != self._file.commits

    @property
    def synced(self) -> bool:
        """Whether every commit so far is beyond a power cut."""
        idle = self._flushing is None or self._flushing.done()
        return bool(self._file.path) and idle and not (self.failure or self.behind)

    def flush(self, again: bool = False) -> None:
        if self.behind or (again and self._file.path):
            self._flushed, begun = self._file.commits, Event()
            idle = self._flushing is None or self._flushing.done()
            self._flushing = self._worker.submit(self._sync_log, begun)
            if idle:
                begun.wait()  # or it would queue for the interpreter until the drawing was done

    def wait(self) -> None:
        if self._flushing:
            self._flushing.result()

    def close(self) -> None:
        self.flush()
        self._worker.shutdown()

    def _sync_log(self, begun: Event) -> None:
        path = self._log
        try:
            with path.open("r+b", buffering=0) as log:
                begun.set()
                _sync(log.fileno())
            self.failure = None
        except FileNotFoundError:
            self.failure = None  # the file was closed, which synced it
        except OSError as error:
            self.failure = DiskTrouble(path, error.strerror)
        finally:
            begun.set()
