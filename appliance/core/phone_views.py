"""What only a night's phones are shown: a team's own standing, and a host's lists."""

from typing import Literal

from msgspec import Struct

from appliance.core.halves import Score
from appliance.core.views import Face


class AnswerGroup(Struct, frozen=True):
    """Like answers, for the host to mark as one."""

    seat: int  # the first to give it, by which a move names the group
    word: str  # the question, and the box if it has several, as that move spells them
    label: str  # of the box
    text: str
    teams: tuple[str, ...]
    share: float  # 1 is right, and 0 is wrong
    doubtful: bool
    right: bool = False  # its share is 1, for programs that know no halves
    reason: str = ""  # why it is or was doubtful
    kept: bool | None = None  # as an accepted answer for next time. None if it can't be


class Review(Struct, frozen=True):
    """One question's answers, the doubtful first."""

    question: str
    heading: str
    face: Face
    groups: tuple[AnswerGroup, ...]
    void: bool
    wholes: tuple[AnswerGroup, ...] = ()  # the same answers with their boxes together, if they have several
    code: str = ""  # of its card, if that came from a deck


class SeatVerdict(Struct, frozen=True, omit_defaults=True):
    """How a question went for one seat."""

    mark: Literal["right", "partly", "wrong", "unanswered", "void", "unjudged"]
    points: Score = 0
    boxes: tuple[float, ...] = ()  # the share that each of the answer's boxes earned, if it has several


class Upcoming(Struct, frozen=True):
    """The next thing that a night will put on the TV, for a host alone."""

    badge: str
    headline: str = ""
    face: Face | None = None


class TeamView(Struct, frozen=True, omit_defaults=True):
    """A team as its own phones know it."""

    name: str
    score: Score | None = None  # None while the prizes are given
    place: int = 0
    of: int = 0
    waiting: bool = False  # for its name to be approved
    paper: bool = False
    gone: bool = False
    answer: str | None = None  # to the question on the TV
    choice: int | None = None  # which of its choices that is
    sheet: tuple[str, ...] = ()  # its answer so far to each of the view's `cards`
    wager: Score | None = None
    jokers: int = 0  # still to play
    doubled: bool = False  # its joker is on this round
    verdict: SeatVerdict | None = None  # only once the TV has shown it


class TeamLine(Struct, frozen=True, omit_defaults=True):
    """A team as a host knows it."""

    seat: int
    name: str
    score: Score
    asked: str = ""  # the name that awaits approval
    status: str = ""
    handed_in: bool = False  # its answers or its stake, while the room is still at it
    paper: bool = False
    sheet: Score | None = None  # what has been entered for it in this round
    refused: bool = False
    gone: bool = False
