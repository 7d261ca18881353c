"""Sends each phone the sections that changed for it, after the TV has its frame."""

from collections.abc import Callable
from math import inf

from appliance.phones.section_cache import Sections
from appliance.remote.exchange import Line, Reply

# After giving way for this long, each frame serves a few, so that a stream of inputs can't hold them up.
GIVING_WAY_SECONDS, FEWEST_PHONES_A_FRAME = 0.1, 8
REST_SECONDS_A_PHONE = 0.002  # between rounds, so that a room's sixty answers make a few rounds


class Publisher:
    def __init__(self, input_waits: Callable[[], bool]) -> None:
        self._input_waits = input_waits
        self._sent: dict[Line, Sections] = {}
        self._replies: dict[Line, list[Reply]] = {}
        self._round: dict[Line, None] = {}  # still to be brought up to date
        self._outdated = False
        self._rested_at = 0.0
        self._overdue_at = inf

    def add(self, line: Line) -> None:
        self._sent[line] = {}
        self._round[line] = None

    def drop(self, line: Line) -> None:
        for lines in (self._sent, self._replies, self._round):
            lines.pop(line, None)

    def reply(self, line: Line, reply: Reply) -> None:
        if line in self._sent:
            self._replies.setdefault(line, []).append(reply)

    def outdate(self, urgent: bool = False) -> None:
        self._outdated = True
        if urgent:
            self._rested_at = 0.0

    def wakes_at(self) -> float | None:
        return 0.0 if self._round or self._replies else self._rested_at if self._outdated else None

    def publish(self, sections_for: Callable[[str], Sections], now: float) -> None:
        if self._outdated and not self._round and now >= self._rested_at:
            self._round, self._outdated = dict.fromkeys(self._sent), False
            self._rested_at = now + REST_SECONDS_A_PHONE * len(self._sent)
        for served, line in enumerate(dict.fromkeys([*self._replies, *self._round])):
            is_owed = now >= self._overdue_at and (served < FEWEST_PHONES_A_FRAME or self._replies)
            if not is_owed and self._input_waits():
                self._overdue_at = min(self._overdue_at, now + GIVING_WAY_SECONDS)
                return  # it may be a press, and the rest of the round can follow that one's frame
            self._round.pop(line, None)
            old, new = self._sent[line], sections_for(line.key)
            self._sent[line] = new
            changed = {name: section for name, section in new.items() if old.get(name) != section}
            changed |= dict.fromkeys(old.keys() - new.keys(), b"null")
            if changed or line in self._replies:
                line.send(changed, self._replies.pop(line, []))
        self._overdue_at = inf
