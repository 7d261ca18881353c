"""Telling presses from chatter, and a sound switch from a failing one."""

from typing import Final, Literal

from msgspec import Struct

from appliance.core.moves import Button

# A closing edge is a press only if the switch had been open this long.
QUIET_SECONDS = 0.025
# A sound switch settles within about 5 ms. One that takes this long is close to pressing twice.
BAD_CHATTER_SECONDS = 0.02
STUCK_SECONDS = 4.0

Job = Button | int  # what a switch is for: a button, or a seat's buzzer
POWER: Final = "POWER"
AnyJob = Job | Literal["POWER"]  # the power button is only ever wired, and has no lamp


def job_name(job: AnyJob) -> str:
    return f"buzzer {job + 1}" if isinstance(job, int) else str(job)


class SwitchLog(Struct):
    closed_since: float | None = None
    chatter: float = 0.0  # the longest run of edges with no quiet between them
    presses: int = 0
    _opened_at: float = float("-inf")
    _run: tuple[float, float, int] = (0.0, float("-inf"), 0)  # first, last, edges

    def edge(self, at: float, closed: bool) -> bool:
        """Returns whether this is a new press."""
        was_open = self.closed_since is None
        if closed and was_open:
            self.closed_since = at
        elif not closed and not was_open:
            self.closed_since, self._opened_at = None, at
        first, last, edges = self._run
        first, edges = (first, edges + 1) if at - last < QUIET_SECONDS else (at, 1)
        self._run = first, at, edges
        if edges > 2:  # two are a quick tap
            self.chatter = max(self.chatter, at - first)
        is_a_press = closed and was_open and at - self._opened_at >= QUIET_SECONDS
        self.presses += is_a_press
        return is_a_press

    def stuck(self, now: float) -> bool:
        since = self.closed_since  # read once: the pins' thread may change it
        return since is not None and now - since >= STUCK_SECONDS

    @property
    def chatters(self) -> bool:
        return self.chatter >= BAD_CHATTER_SECONDS
