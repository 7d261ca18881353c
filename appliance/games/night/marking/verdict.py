"""What the marker says of an answer."""

from collections.abc import Iterable
from functools import lru_cache
from typing import NamedTuple


class Verdict(NamedTuple):
    right: bool
    doubtful: bool
    reason: str  # a few words, for the host

    @property
    def rank(self) -> int:
        """From 0 for a sure no, through the two doubts, to 3 for a sure yes."""
        return 3 - self.doubtful if self.right else int(self.doubtful)

    @property
    def surely_right(self) -> bool:
        return self.right and not self.doubtful


def right(reason: str) -> Verdict:
    return Verdict(True, False, reason)


def probably(reason: str) -> Verdict:
    return Verdict(True, True, reason)


def unlikely(reason: str) -> Verdict:
    return Verdict(False, True, reason)


def wrong(reason: str) -> Verdict:
    return Verdict(False, False, reason)


SAME = right("The same answer")
DIFFERENT = wrong("A different answer")
TOO_FEW = unlikely("The question asks for more")
REPEATS = wrong("Repeats the question")


def best(verdicts: Iterable[Verdict]) -> Verdict:
    """Among equals, the first that has something to say."""
    return max(verdicts, key=_merit, default=DIFFERENT)


def worst(verdicts: Iterable[Verdict]) -> Verdict:
    return min(verdicts, key=_lack_of_fault, default=SAME)


@lru_cache(maxsize=256)
def _merit(verdict: Verdict) -> tuple[int, bool]:
    return verdict.rank, verdict != DIFFERENT


@lru_cache(maxsize=256)
def _lack_of_fault(verdict: Verdict) -> tuple[int, bool]:
    return verdict.rank, verdict == SAME
