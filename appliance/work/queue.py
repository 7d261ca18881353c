"""Slow work waits its turn here, and a worker process does it.

A decoder that crashes or runs out of memory then takes no game with it, and what it used is given back.
"""

import os
import subprocess
import sys
from collections.abc import Callable
from concurrent.futures import Future
from contextlib import suppress
from queue import Empty, SimpleQueue
from threading import Event, Lock, Thread, Timer
from typing import Any, Generic, TypeVar

from appliance.core.errors import Refusal
from appliance.core.later import imported_later
from appliance.work import memory
from appliance.work.progress import Progress

with imported_later():
    import pickle

    from appliance.work import worker

T = TypeVar("T")

PREVIEW_LINGER_SECONDS = 20.0  # a host who is writing will soon want another
SPEECH_LINGER_SECONDS = 90.0  # the voice is slow to load, and the next card will want it
LINGER_SECONDS = 2.0  # a worker is slow to start, and tasks come in runs
# With no word from it for this long, a worker has hung. Copying the largest clip takes a Pi minutes.
PATIENCE_SECONDS, SPEECH_PATIENCE_SECONDS = 600.0, 120.0
TIDYING_SECONDS = 2.0  # for a worker that is asked to end


class Stopped(Refusal):
    """The worker ended in the middle of a task, or hung."""


class Task(Generic[T]):
    def __init__(
        self, doing: str, call: Callable[[], T], is_preview: bool = False, is_speech: bool = False
    ) -> None:
        self.progress, self.is_preview, self.is_speech = Progress(doing), is_preview, is_speech
        self.outcome: Future[T] = Future()
        self._request = pickle.dumps((os.getcwd(), call))  # noqa: PTH109
        self._process: subprocess.Popen[bytes] | None = None
        self._has_hung = False

    @property
    def linger_seconds(self) -> float:
        """How long its worker waits for another task."""
        return (
            SPEECH_LINGER_SECONDS
            if self.is_speech
            else PREVIEW_LINGER_SECONDS
            if self.is_preview
            else LINGER_SECONDS
        )

    def cancel(self) -> None:
        if not self.outcome.cancel() and self._process and not self.outcome.done():
            self._process.terminate()
            timer = Timer(TIDYING_SECONDS, self._process.kill)  # a decoder that is stuck heeds no request
            timer.daemon = True
            timer.start()

    def carry_out(self, process: "subprocess.Popen[bytes]", on_progress: Callable[[], object]) -> Any:
        """Returns the worker's last word: the result, or an exception."""
        assert process.stdin and process.stdout
        self._process, heard, over = process, Event(), Event()
        Thread(target=self._kill_if_silent, args=(process, heard, over), name="patience", daemon=True).start()
        try:
            process.stdin.write(self._request)
            process.stdin.flush()
            while isinstance(news := pickle.load(process.stdout), Progress):
                self.progress = news
                heard.set()
                on_progress()
        except (EOFError, OSError, pickle.UnpicklingError):
            process.kill()
            process.wait()
            how = "hung" if self._has_hung else "stopped short"
            return Stopped(
                f"{self.progress.doing} {how}: a file is damaged, or too much for this box's memory."
            )
        finally:
            over.set()
            heard.set()
        return news

    def _kill_if_silent(self, process: "subprocess.Popen[bytes]", heard: Event, over: Event) -> None:
        while not over.is_set():
            if not heard.wait(SPEECH_PATIENCE_SECONDS if self.is_speech else PATIENCE_SECONDS):
                self._has_hung = True
                process.kill()
                return
            heard.clear()


class WorkQueue:
    """Any thread may use it. A task's `call` is pickled, so it is a function of a module, or a partial."""

    def __init__(self) -> None:
        self.on_news: Callable[[], object] = lambda: None  # called on the queue's thread
        self._waiting: SimpleQueue[Task[Any]] = SimpleQueue()
        self._current: Task[Any] | None = None
        self._thread, self._starting = Thread(target=self._serve, name="slow work", daemon=True), Lock()

    @property
    def progress(self) -> Progress | None:
        task = self._current
        return task.progress if task and not (task.is_preview or task.is_speech) else None

    def add(
        self, doing: str, call: Callable[[], T], is_preview: bool = False, is_speech: bool = False
    ) -> Task[T]:
        """`doing` may be shown on the TV, so it names no file. Previews and speech show no progress."""
        self._waiting.put(task := Task(doing, call, is_preview, is_speech))
        with self._starting:
            if self._thread.ident is None:
                self._thread.start()
        return task

    def run(self, doing: str, call: Callable[[], T]) -> T:
        """Waits for it, so it is not for the game's main thread."""
        return call() if worker.is_this_process() else self.add(doing, call).outcome.result()

    def _serve(self) -> None:
        program = f"import sys; sys.path[:] = sys.argv[1:]; from {worker.__name__} import serve; serve()"
        command = [sys.executable, "-P", "-c", program, *sys.path]
        passed_on: Task[Any] | None = None
        while True:
            task, passed_on = passed_on or self._waiting.get(), None
            try:
                process = subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE)
            except OSError as error:
                if task.outcome.set_running_or_notify_cancel():
                    task.outcome.set_exception(
                        Stopped(f"{task.progress.doing} can't start: {error.strerror}.")
                    )
                continue
            with suppress(Empty, BrokenPipeError), process:
                while self._carry_out(task, process):
                    last, task = task, self._waiting.get(timeout=task.linger_seconds)
                    # The voice and a decoder never share the memory, and a lack of it can end an idle worker.
                    if task.is_speech != last.is_speech or process.poll() is not None:
                        passed_on = task
                        break

    def _carry_out(self, task: Task[Any], process: "subprocess.Popen[bytes]") -> bool:
        """Whether the worker lives on."""
        if task.outcome.set_running_or_notify_cancel():
            self._current = task
            if not task.is_speech:
                memory.trim()  # the worker may want all that there is
            self.on_news()
            result = task.carry_out(process, lambda: self.on_news())
            self._current = None
            (task.outcome.set_exception if isinstance(result, Exception) else task.outcome.set_result)(result)
            self.on_news()
        return process.poll() is None


SLOW_WORK = WorkQueue()
