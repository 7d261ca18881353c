"""A serial barcode reader, which may be plugged and unplugged at any time."""

import os
import re
from contextlib import suppress
from pathlib import Path
from threading import Event, Thread

from appliance.core.inputs import Clock, Post, Reader, Scan
from appliance.core.later import imported_later
from appliance.devices.barcodes import LONGEST_CODE, Framer

with imported_later():
    import serial

BY_ID = Path("/dev/serial/by-id")
UNPLUGGED = "Card reader unplugged. The buttons still work."
RETRY_SECONDS = 0.5
# Longer than a USB adapter's pause within one code, and shorter than any gap between two scans.
SILENCE_SECONDS = 0.06
# A faulty reader can send thousands of codes a second, which must not queue up in front of a press.
MOST_CODES_A_READ, REST_SECONDS = 3, 0.05
# A plain USB serial adapter might be anything, so it has to be named with --scanner.
_READER_NAMES = re.compile(
    "bar.?code|scan|imager|honeywell|metrologic|symbol|zebra|datalogic|newland|opticon|netum|eyoyo",
    re.IGNORECASE,
)


class Scanner:
    """With no port given, it looks for a reader by name, which survives a replug as ttyUSB0 doesn't."""

    def __init__(self, port: str, baud: int, clock: Clock, post: Post) -> None:
        self._port, self._baud, self._clock, self._post = port, baud, clock, post
        self._line: serial.Serial | None = None
        self._why_away: str | None = None
        self._closing = Event()
        self._thread = Thread(target=self._run, name="scanner", daemon=True)
        self._thread.start()

    def close(self) -> None:
        self._closing.set()
        if line := self._line:
            with suppress(OSError, TypeError):  # the thread may have just closed it
                line.cancel_read()
        self._thread.join(RETRY_SECONDS * 4)

    def _run(self) -> None:
        while not self._closing.is_set():
            if port := self._port or find_reader():
                self._serve(port)
            self._closing.wait(RETRY_SECONDS)

    def _serve(self, port: str) -> None:
        try:
            line = serial.Serial(port, self._baud, timeout=RETRY_SECONDS)
        except Exception as error:  # termios.error is no OSError
            if self._why_away != UNPLUGGED:
                why = os.strerror(error.errno) if isinstance(error, OSError) and error.errno else error
                self._tell(f"No card reader at {port}: {why}. The buttons still work.")
            return
        self._port = self._port and _lasting_name(port)
        self._line = line
        self._tell("")
        try:
            with line:
                self._read(line)
        except Exception:  # an unplug raises SerialException, OSError or termios.error
            self._tell(UNPLUGGED)
        self._line = None

    def _read(self, line: "serial.Serial") -> None:
        framer = Framer()
        while not self._closing.is_set():
            timeout = SILENCE_SECONDS if framer.waiting else RETRY_SECONDS
            if line.timeout != timeout:
                line.timeout = timeout
            data = line.read(line.in_waiting or 1)
            codes = framer.feed(data) if data else framer.silence()
            for code in codes[-MOST_CODES_A_READ:]:
                self._post(Scan(self._clock(), code))
            if codes or len(data) > LONGEST_CODE:
                self._closing.wait(REST_SECONDS)

    def _tell(self, why_away: str) -> None:
        if why_away != self._why_away and not self._closing.is_set():
            self._why_away = why_away
            self._post(Reader(self._clock(), why_away))


def find_reader() -> str:
    return next((str(port) for port in sorted(BY_ID.glob("*")) if _READER_NAMES.search(port.name)), "")


def _lasting_name(port: str) -> str:
    return next((str(name) for name in BY_ID.glob("*") if name.resolve() == Path(port).resolve()), port)
