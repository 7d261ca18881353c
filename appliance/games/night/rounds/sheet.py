"""The table round: all its cards are open at once, and teams can change an answer until it closes."""

from typing import Annotated, ClassVar, cast

from msgspec import Meta
from msgspec.structs import replace

from appliance.core.cards import Card
from appliance.core.facts import Answered, Opened, Timed
from appliance.core.moves import Move, Offer, TextField
from appliance.core.slips import Slip
from appliance.core.sounds import SILENCE
from appliance.core.table import Outcome, Table
from appliance.core.views import Countdown, Face, HandedIn, Prompt
from appliance.core.words import counted
from appliance.games.night import written
from appliance.games.night.handing_in import FILLED_IN
from appliance.games.night.shapes.registry import face_of, shape_of
from appliance.games.night.step import Step, on_paper, on_phones, onward, plan, question_key
from appliance.games.night.written_question import Question
from appliance.games.night.written_round import PointsRound

_MINUTES = "until the sheets close"


class Filling(Step, frozen=True):
    takes_answers: ClassVar[bool] = True
    seconds_to_add: ClassVar[int] = 60

    def _keys(self, table: Table) -> list[str]:
        return [question_key(self.round, number) for number in range(len(self.part(table).cards))]

    def offers(self, table: Table) -> list[Offer]:
        lines = tuple(shape_of(card).control(card) for card in self.part(table).cards)
        field = TextField("Your sheet", max(line.limit for line in lines), optional=True, lines=lines)
        fills = (
            Offer(
                Move("fill", seat),
                "Fill it in",
                amounts=range(1, len(lines) + 1),
                text_field=field,
                by=table.seats[seat].players,
                private=True,
                slot=f"{self.round + 1}.sheet/{seat}",
            )
            for seat in on_phones(table)
        )
        return [onward("Close the sheets"), *fills]

    def play(self, out: Outcome, move: Move) -> None:
        table = out.table
        if move.seat is None:
            out.add(Timed(None), *(Opened(key, "closed") for key in self._keys(table)))
            written.pens_down(out, self.round)
            return
        number = int(move.amount or 0) - 1
        card = self.part(table).cards[number]
        boxes = shape_of(card).judge(card, move.text) if move.text else ()
        out.add(Answered(question_key(self.round, number), move.seat, boxes, draft=True))
        has_finished = move.seat in self._finished(out.table) and move.seat not in self._finished(table)
        out.say("lock" if has_finished else SILENCE, f"{table.name(move.seat)} has written an answer.")

    def cut_short(self, out: Outcome) -> bool:
        return True

    def _finished(self, table: Table) -> tuple[int, ...]:
        filled = [{answer.seat for answer in table.responses_to(key).given} for key in self._keys(table)]
        return tuple(sorted(set(on_phones(table)).intersection(*filled)))

    def cards(self, table: Table, for_host: bool) -> tuple[Face, ...]:
        faces = []
        for key, card in zip(self._keys(table), self.part(table).cards, strict=True):
            void = "Void, so skip it: " * (table.responses_to(key).state == "void")
            if face := face_of(card, for_host):
                faces.append(replace(face, question=void + face.question, note=card.note * for_host))
        return tuple(faces)

    def prompt(self, table: Table) -> Prompt:
        part, phones, finished = cast(Sheet, self.part(table)), on_phones(table), self._finished(table)
        return Prompt(
            badge=counted(len(part.cards), "question").upper(),
            aside=f"{part.each()} each",
            headline="Fill in your sheet",
            detail="Answer in any order.",
            countdown=None if table.deadline is None else Countdown(table.deadline, part.time_to_answer()),
            handed_in=HandedIn(finished, len(phones)) if phones else None,
            statuses=dict.fromkeys(finished, FILLED_IN),
        )


class Sheet(PointsRound, frozen=True, kw_only=True, tag="sheet"):
    name: ClassVar = "Table round"
    about: ClassVar = "All the questions are open at once: on phones, on a handout and in turn on the TV."
    steps: ClassVar = (Filling, *written.STEPS)
    asks_all_at_once: ClassVar = True

    minutes: Annotated[int, Meta(ge=1, le=120, title="Minutes", description=_MINUTES)] = 5

    def why_unfit(self, card: Card) -> str:
        return "A sheet's questions are all open at once, so none can play a clip." if card.clip else ""

    def time_to_answer(self) -> int:
        return self.minutes * 60_000

    def begin(self, out: Outcome, place: int) -> None:
        for number in range(len(self.cards)):
            written.open_for_answers(out, Question(place, number, deferred=True))
        out.add(Timed(out.table.clock + self.time_to_answer()))
        out.say("draw", f"The sheets of {plan(out.table).heading(place).lower()} are open.")
        out.enter(Filling(place))

    def how_played(self) -> str:
        time = f"Teams have {counted(self.minutes, 'minute')}, and answer in any order."
        return f"Give each paper team the handout. {time} {self.each()} for each right answer."

    def title_card(self, table: Table) -> str:
        where = " or ".join(
            ["your phone"] * bool(on_phones(table)) + ["your handout"] * bool(on_paper(table))
        )
        return f"{self.worth()} They are all on {where} at once, for {counted(self.minutes, 'minute')}."

    def slip(self) -> Slip:
        faces = tuple(shape_of(card).question(card) for card in self.dealt_or_blank())
        return replace(super().slip(), cards=faces if len(self.cards) == self.wanted else ())
