"""The end of a night: closest-number questions for ties in the top three, and then the prizes."""

from decimal import Decimal
from typing import ClassVar

from msgspec.structs import replace

from appliance.core.cards import Card
from appliance.core.facts import Answered, Collected, Drew, Flagged, Opened, Ranked, Timed
from appliance.core.moves import Button, Move, Offer, TextField
from appliance.core.table import Outcome, Table
from appliance.core.views import Countdown, Face, Prompt, Status, View
from appliance.core.words import few
from appliance.games.names import PARTY_NAME
from appliance.games.night.handing_in import answer_offers, progress
from appliance.games.night.prizes import PRIZES, Finale, Prizes, crown, holding
from appliance.games.night.shape import Shape
from appliance.games.night.shapes.choice import Choice
from appliance.games.night.shapes.nearest import Nearest, misses
from appliance.games.night.shapes.registry import face_of
from appliance.games.night.step import (
    in_order,
    on_paper,
    on_phones,
    onward,
    outlasting_its_clip,
    plan,
    rank,
)

TIE_BREAK = "Only for a tie in the top three places. Each tied team gives a number, and the closest wins."
GUESS_MILLISECONDS = 45_000
CHOICE_MILLISECONDS = 15_000
_NEAREST, _CHOICE, _NEVER = Nearest(), Choice(), Decimal("Infinity")


def begin(out: Outcome) -> None:
    out.add(Ranked(_places(out.table)))
    _settle(out)


def reconsider(out: Outcome) -> None:
    """A score or a team has changed. The finale starts over only if that touches the prizes."""
    before, places = out.table.places, _places(out.table)
    out.add(Ranked(places))
    if out.table.over:  # the room has gone, so a new tie is shared
        if holding(out.table, 1) != out.table.winners:
            crown(out)
    elif any(
        old != new and (0 < old <= PRIZES or 0 < new <= PRIZES)
        for old, new in zip(before, places, strict=True)
    ):
        out.add(Timed(None))
        _settle(out)


def _places(table: Table) -> tuple[int, ...]:
    """By score. A tie-break then orders any teams that are level, if they all took part in it."""
    places = rank(table)
    for number in range(_tie_breaks_shown(table)):
        step = TieBreaker(0, number)
        outsiders = {place for seat, place in enumerate(places) if (seat, step.key) not in table.flags}
        off = [0 if place in outsiders else step.miss(table, seat) for seat, place in enumerate(places)]
        places = rank(table, list(zip(places, off, strict=True)).__getitem__)
    return places


def _tie_breaks_shown(table: Table) -> int:
    return sum(key.startswith("tie.") and each.state == "shown" for key, each in table.responses.items())


def _is_a_party(table: Table) -> bool:
    """It has one prize. Its buttons can't give a number, so its tie-breakers are races with choices."""
    return table.setup.game == PARTY_NAME


def _tied(table: Table) -> list[int]:
    places, prizes = table.places, 1 if _is_a_party(table) else PRIZES
    return [seat for seat in in_order(places) if places[seat] <= prizes and places.count(places[seat]) > 1]


def _settle(out: Outcome) -> None:
    table = out.table
    used = _tie_breaks_shown(table)
    if _tied(table) and used < len(plan(table).tie_breakers):
        step = Guessing(0, used)
        out.add(Drew(step.card(table)), Collected(), Opened(step.key, "open"))
        if step.phones(table):
            out.add(Timed(table.clock + step.time_to_answer(table)))
        out.say("tie", f"A tie-break for {few(table.names(_tied(table)))}.")
        out.enter(step)
    else:
        out.say("quiz", "The scores are final.")
        out.enter(Prizes(0, PRIZES + 1))


class TieBreaker(Finale, frozen=True):
    number: int

    @property
    def key(self) -> str:
        return f"tie.{self.number + 1}"

    def question(self) -> str:
        return self.key

    def card(self, table: Table) -> Card:
        return plan(table).tie_breakers[self.number]

    def phones(self, table: Table) -> list[int]:
        return [seat for seat in on_phones(table) if seat in _tied(table)]

    def position(self, table: Table) -> tuple[str, ...]:
        return ("Tie-break",)

    def face(self, table: Table, for_host: bool) -> Face | None:
        return face_of(self.card(table), for_host)

    def shape(self, table: Table) -> Shape:
        return _CHOICE if _is_a_party(table) else _NEAREST

    def control(self, table: Table) -> TextField:
        return self.shape(table).control(self.card(table))

    def time_to_answer(self, table: Table) -> int:
        usual = CHOICE_MILLISECONDS if _is_a_party(table) else GUESS_MILLISECONDS
        return outlasting_its_clip(table, self.key, self.card(table), usual)

    def miss(self, table: Table, seat: int) -> Decimal:
        """The least is the best."""
        responses = table.responses_to(self.key)
        if not _is_a_party(table):
            return abs(misses(self.card(table), responses).get(seat, _NEVER))
        right = [answer.seat for answer in responses.by_speed().answers if answer.boxes[0].share]
        return Decimal(0) if right[:1] == [seat] else _NEVER

    def take(self, out: Outcome, seat: int, text: str, draft: bool = False) -> None:
        table = out.table
        boxes = self.shape(table).judge(self.card(table), text)
        out.add(Answered(self.key, seat, boxes, draft=draft, took=max(1, table.clock - table.since)))
        out.say("lock", f"{out.table.name(seat)} has guessed.")


class Guessing(TieBreaker, frozen=True):
    takes_answers: ClassVar[bool] = True

    def offers(self, table: Table) -> list[Offer]:
        return [
            onward("Close the guesses"),
            *answer_offers(table, self.key, self.phones(table), self.control(table)),
        ]

    def play(self, out: Outcome, move: Move) -> None:
        if move.seat is not None:
            self.take(out, move.seat, move.text, draft=move.verb == "draft")
            if not out.table.responses_to(self.key).locked_in.issuperset(_tied(out.table)):
                return
        out.add(Timed(None))
        out.say("answer", "The guesses are closed.")
        out.enter(Guessed(0, self.number))

    def prompt(self, table: Table) -> Prompt:
        span = self.time_to_answer(table)
        return Prompt(
            badge="TIE-BREAK",
            aside=progress(table, self.key, _tied(table), "guessed")[0],
            headline="The first right answer wins" if _is_a_party(table) else "The closest number wins",
            detail=f"Only for {few(table.names(_tied(table)), 5)}",
            countdown=None if table.deadline is None else Countdown(table.deadline, span),
            statuses=dict.fromkeys(_tied(table), Status("TIED", lit=True)),
        )


class Guessed(TieBreaker, frozen=True):
    def _missing(self, table: Table) -> list[int]:
        return [seat for seat in _tied(table) if table.responses_to(self.key).answer(seat) is None]

    def offers(self, table: Table) -> list[Offer]:
        due = self._sheets_due(table)
        entries = [
            Offer(
                Move("submit", seat),
                f"Enter for {table.name(seat)}",
                Button.CORRECT if [seat] == due[:1] else None,
                group="Enter a guess",
                in_menu=True,
                text_field=replace(self.control(table), prompt=f"The number from {table.name(seat)}"),
                slot=f"{self.key}/{seat}/host",
            )
            for seat in self._missing(table)
        ]
        return [
            Offer(Move("next"), "Go on without it", Button.PASS) if due else onward("Show the answer"),
            *entries,
        ]

    def seconds_on(self, table: Table, view: View) -> float:
        return 1

    def _sheets_due(self, table: Table) -> list[int]:
        return [seat for seat in self._missing(table) if seat in on_paper(table)]

    def play(self, out: Outcome, move: Move) -> None:
        if move.seat is not None:
            self.take(out, move.seat, move.text)
            return
        tied = _tied(out.table)
        out.add(Opened(self.key, "shown"), *(Flagged(seat, self.key, True) for seat in tied))
        out.add(Ranked(places := _places(out.table)))
        out.say("drumroll", "The tie-break's answer is shown.")
        out.enter(TieShown(0, self.number, tuple(sorted(tied, key=places.__getitem__))))

    def prompt(self, table: Table) -> Prompt:
        missing = few(table.names(self._missing(table)))
        detail = f"No guess yet from {missing}" if missing else "All are in"
        headline = "Hand in your numbers" if self._sheets_due(table) else "Guesses are closed"
        return Prompt(badge="TIE-BREAK", headline=headline, detail=detail)


class TieShown(TieBreaker, frozen=True):
    entrants: tuple[int, ...]

    def offers(self, table: Table) -> list[Offer]:
        return [onward("Go on")]

    def play(self, out: Outcome, move: Move) -> None:
        _settle(out)

    def face(self, table: Table, for_host: bool) -> Face | None:
        return self.shape(table).reveal(self.card(table), table.responses_to(self.key))

    def prompt(self, table: Table) -> Prompt:
        silent = [seat for seat in self.entrants if table.responses_to(self.key).answer(seat) is None]
        closest = table.name(min(self.entrants, key=lambda seat: self.miss(table, seat)))
        verdict = f"{closest} had it first" if _is_a_party(table) else f"The closest is {closest}"
        return Prompt(
            badge="TIE-BREAK",
            headline="Still tied!" if _tied(table) else verdict,
            detail=f"No guess from {few(table.names(silent))}" if silent else "",
            suspense=True,
        )
