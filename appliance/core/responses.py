"""What a whole room handed in for one question, and what each seat got for it."""

from collections.abc import Mapping
from operator import attrgetter

from msgspec import Struct
from msgspec.structs import replace

from appliance.core.facts import Answered, Marked, Opened, QuestionState, ResponseFact, Scored
from appliance.core.halves import Score, tidy

_KEY, _SHARE = attrgetter("key"), attrgetter("share")


class Responses(Struct, frozen=True):
    state: QuestionState = "unasked"
    invited: tuple[int, ...] = ()
    answers: tuple[Answered, ...] = ()  # one a seat, in the order they came
    marks: Mapping[str, float] = {}  # the host's, by a box's or an answer's key, the latest last
    awards: tuple[Scored, ...] = ()

    @property
    def locked_in(self) -> set[int]:
        return {answer.seat for answer in self.answers if not answer.draft}

    @property
    def given(self) -> list[Answered]:
        """All boxes empty is no answer."""
        return [answer for answer in self.answers if any(map(_KEY, answer.boxes))]

    def by_speed(self) -> "Responses":
        """With the answers in the order they were given, where that can differ from the order they came."""
        return replace(self, answers=tuple(sorted(self.answers, key=lambda each: (not each.took, each.took))))

    def answer(self, seat: int) -> Answered | None:
        return next((answer for answer in self.answers if answer.seat == seat), None)

    def shares(self, answer: Answered) -> tuple[float, ...]:
        """The host's latest word on a box counts, whether it was on that box or on the whole answer."""
        if not self.marks:
            return tuple(map(_SHARE, answer.boxes))
        shares, whole = [box.share for box in answer.boxes], answer.key
        for key, share in self.marks.items():
            shares = [
                share if key in (box.key, whole) else had
                for box, had in zip(answer.boxes, shares, strict=True)
            ]
        return tuple(shares)

    def awarded(self, seat: int) -> Score:
        return self.points_by_seat().get(seat, 0)

    def points_by_seat(self) -> dict[int, Score]:
        totals: dict[int, Score] = {}
        for award in self.awards:
            totals[award.seat] = tidy(totals.get(award.seat, 0) + award.points)
        return totals

    def without(self, seat: int) -> "Responses":
        return replace(self, answers=tuple(answer for answer in self.answers if answer.seat != seat))

    def after(self, fact: ResponseFact | Scored) -> "Responses":
        match fact:
            case Answered():
                return replace(self, answers=(*self.without(fact.seat).answers, fact))
            case Marked():
                earlier = {key: share for key, share in self.marks.items() if key != fact.key}
                return replace(self, marks={**earlier, fact.key: fact.share})
            case Opened() if self.state == "void":  # the show moves on all the same, in case that is undone
                return self
            case Opened():
                return replace(self, state=fact.state, invited=fact.invited or self.invited)
            case Scored():
                return replace(self, awards=(*self.awards, fact))
