"""A team that misses is out for the rest of the round, and those left at the end win a prize.

A team on paper can't be stopped, so its entry is how many it got right before its first miss.
"""

from typing import Annotated, ClassVar, NamedTuple

from msgspec import Meta
from msgspec.structs import replace

from appliance.core.cards import Card
from appliance.core.halves import Score
from appliance.core.slips import Slip
from appliance.core.table import Table
from appliance.core.views import Status
from appliance.core.words import few
from appliance.games.night.round import Asked, Award, RoundSoFar
from appliance.games.night.scoring import so_far
from appliance.games.night.shapes.registry import shape_of
from appliance.games.night.step import on_phones
from appliance.games.night.timed_round import TimedRound

_OUT = "A wrong answer, or none, puts a team out, unless every team that is left misses too."
_PRIZE = "for each team that is still in at the end"


class _Course(NamedTuple):
    awards: list[Award]
    starters: set[int]
    still_in: set[int]
    all_missed: list[int]  # the turns that put nobody out for that reason

    @property
    def decided(self) -> bool:
        return len(self.still_in) == 1 < len(self.starters)


class Survivor(TimedRound, frozen=True, kw_only=True, tag="survivor"):
    name: ClassVar = "Survivor"
    about: ClassVar = f"Every team answers. {_OUT}"
    halves_on_paper: ClassVar = False

    prize: Annotated[int, Meta(ge=0, le=10_000, title="Prize", description=_PRIZE)] = 0

    def how_played(self) -> str:
        return f"{super().how_played()} {_OUT}{self._prize()}"

    def title_card(self, table: Table) -> str:
        return f"{self.worth()} Miss one, and you're out of the round.{self._prize()}"

    def slip(self) -> Slip:
        note = f"{self.each()} for each right answer, until your first miss."
        slip = super().slip()
        if len(slip.lines) > self.wanted:
            note += " A question with several parts counts as one, and only if every part is right."
        return replace(slip, note=note, total="Right in a row", out_of=self.wanted)

    def paper_question(self) -> str:
        return "How many did they get right before their first miss"

    def paper_amounts(self, cards: list[Card]) -> range:
        return range(len(cards) + 1)

    def paper_label(self) -> str:
        return "Right in a row"

    def paper_step(self, card: Card) -> int:
        return 1

    def right_on_paper(self, entry: Score, turn: int) -> bool:
        return turn < entry

    def may_have_stopped(self, entry: Score, turn: int) -> bool:
        return turn == entry

    def entrants(self, table: Table, place: int) -> list[int]:
        """A team can start until the first question closes. One that has left is asked, and so misses."""
        played = so_far(table, place)
        if not played.questions or table.responses_to(played.questions[0].key).state == "open":
            return on_phones(table)
        return sorted(self._course(played).still_in - played.on_paper.keys())

    def ends_early(self, table: Table, place: int) -> bool:
        return self._course(so_far(table, place)).decided

    def progress(self, table: Table, place: int) -> tuple[str, dict[int, Status]]:
        course = self._course(played := so_far(table, place))
        names, told = few(table.names(sorted(course.still_in - played.left)), 3), "You're out of this round"
        news = names and f"{'The last one in' if course.decided else 'Still in'}: {names}"
        if names and all(played.on_paper.get(seat, 0) is None for seat in course.still_in):
            news, told = (
                "The paper sheets decide who is still in",
                "You're out, unless all on paper missed too",
            )
        elif len(played.shown) - 1 in course.all_missed:
            news = "Every team left missed it, so nobody goes out"
        return news, dict.fromkeys(course.starters - course.still_in, Status("OUT", "danger", told=told))

    def score(self, so_far: RoundSoFar) -> list[Award]:
        course = self._course(so_far)
        played_out = sum(question.shown or question.void for question in so_far.questions) == len(self.cards)
        is_over = so_far.finished or course.decided or played_out
        awaited = {seat for seat, run in so_far.on_paper.items() if run is None}
        if not is_over or not so_far.shown or awaited & course.starters:
            return course.awards
        survivors = sorted(course.still_in - so_far.left)
        prizes = (Award(f"{so_far.key}.prize", seat, self.prize, "survived") for seat in survivors)
        return [*course.awards, *prizes]

    def _prize(self) -> str:
        return f" Each team left at the end wins {self.prize} more." if self.prize else ""

    def _course(self, played: RoundSoFar) -> _Course:
        first = played.questions[:1]
        starters = {seat for each in first for seat in (*each.invited, *each.answers)}
        course = _Course([], starters & played.teams, starters & played.teams, [])
        for turn, question in enumerate(played.shown):
            if course.decided:
                break
            asked = course.still_in & {*question.invited, *question.answers, *played.on_paper}
            missed = {seat for seat in asked if _missed(seat, turn, question, played)}
            course.awards.extend(award for award in self.earnings(question) if award.seat in asked)
            points = question.card.worth(self.points) * len(shape_of(question.card).labels(question.card))
            on_paper = (seat for seat in asked - missed if played.on_paper.get(seat))
            course.awards.extend(
                Award(played.key, seat, points, "right until a miss, on paper") for seat in on_paper
            )
            if missed != asked:
                course.still_in.difference_update(missed)
            elif asked:
                course.all_missed.append(turn)
        return course


def _missed(seat: int, turn: int, question: Asked, played: RoundSoFar) -> bool:
    if seat in played.on_paper:  # until its sheet is in, it may have been right
        run = played.on_paper[seat]
        return run is not None and run <= turn
    return seat not in question.answers or question.answers[seat].wrong
