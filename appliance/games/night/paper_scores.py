"""Entering the scores of the teams that answered on paper."""

from typing import TYPE_CHECKING, cast

from appliance.core.facts import Answered, Flagged
from appliance.core.halves import tidy
from appliance.core.moves import Move, Offer
from appliance.core.table import Outcome, Table
from appliance.core.views import Prompt, Status
from appliance.core.words import counted, figure, listed
from appliance.games.night import jokers, scoring
from appliance.games.night.between import show_standings
from appliance.games.night.step import Step, on_paper, onward, plan

if TYPE_CHECKING:
    from appliance.games.night.written_round import WrittenRound


def collect(out: Outcome, place: int) -> None:
    if Collecting(place).part(out.table).paper_teams(out.table):
        out.say("note", "The sheets are collected.")
        out.enter(Collecting(place))
    else:
        show_standings(out, place)


def void(out: Outcome, question: str) -> None:
    """Takes it out of each paper score that tells whether it was right. The host is asked about the rest."""
    table, place = out.table, scoring.place_of(question)
    key, step = scoring.round_key(place), Collecting(place)
    entries = table.responses_to(key).answers
    if len(plan(table).rounds[place].cards) == 1:
        out.add(*(Answered(key, entry.seat) for entry in entries))
        return
    asked = scoring.asked_in(table, place)
    turn = len(set(asked[: asked.index(question)]).intersection(step.counting(table)))
    for entry in entries:
        if step.part(table).may_have_stopped(entry.amount, turn):
            out.add(Flagged(entry.seat, _to_recount(place), True))
        right = step.part(table).right_on_paper(entry.amount, turn)
        if right:
            out.add(Answered(key, entry.seat, amount=entry.amount - 1))
        if right is not None:
            out.add(*(Flagged(entry.seat, flag, True) for flag in _unstruck(table, question, entry.seat)))


def offers_after_a_void(table: Table, question: str) -> list[Offer]:
    return _strike_offers(table, question) + _recount_offers(table, question)


def _to_recount(place: int) -> str:
    """A team's flag."""
    return f"recount {place + 1}"


def _recount_offers(table: Table, question: str) -> list[Offer]:
    """For each sheet that a void question may have stopped, so that its score says nothing of the rest."""
    step = Collecting(scoring.place_of(question))
    entries = table.responses_to(scoring.round_key(step.round)).answers
    return [
        Offer(
            Move("recount", entry.seat, word=question),
            f"{table.name(entry.seat)}: {step.part(table).paper_label().lower()}",
            group="Count a sheet again without it",
            in_menu=True,
            amounts=step.amounts(table),
            halves=step.part(table).halves_on_paper,
        )
        for entry in sorted(entries, key=lambda entry: entry.seat)
        if (entry.seat, _to_recount(step.round)) in table.flags and entry.amount < step.amounts(table)[-1]
    ]


def _strike_offers(table: Table, question: str) -> list[Offer]:
    """For a void question, each paper team whose score may count it, and each way that it may."""
    entries = table.responses_to(scoring.round_key(scoring.place_of(question))).answers
    entries = tuple(each for each in entries if _unstruck(table, question, each.seat))
    if not entries:
        return []
    values = _paper_values(table, question)
    group = "Take it out of the sheet of…" if min(values.values()) < 0 else "Take back its paper points from…"
    words = [question, *(f"{question}/{number}" for number in range(2, len(values) + 1))]
    return [
        Offer(Move("strike", entry.seat, word=word), table.name(entry.seat) + how, group=group, in_menu=True)
        for entry in sorted(entries, key=lambda entry: entry.seat)
        for word, (how, value) in zip(words, values.items(), strict=True)
        if (
            entry.amount > _lowest(table, question)
            if value >= 0
            else _is_unstruck(table, question, entry.seat)
        )
    ]


def _paper_values(table: Table, question: str) -> dict[str, int]:
    return Collecting(scoring.place_of(question)).part(table).paper_values(scoring.card_of(table, question))


def strike(out: Outcome, question: str, seat: int, which: int) -> None:
    """One answer's worth or cost, by `which` of its values. Several boxes can be struck once for each."""
    table, place = out.table, scoring.place_of(question)
    entry = table.responses_to(scoring.round_key(place)).answer(seat)
    assert entry
    step = list(_paper_values(table, question).values())[which - 1]
    out.add(Answered(entry.question, seat, amount=max(_lowest(table, question), entry.amount - step)))
    flags = _unstruck(table, question, seat)  # a penalty is for the whole answer
    out.add(*(Flagged(seat, flag, True) for flag in (flags if step < 0 else flags[:1])))
    scoring.rescore(out, place, f"question {question.partition('.')[2]} voided")
    change = figure(abs(table.scores[seat] - out.table.scores[seat]))
    out.say("adjust", f"{table.name(seat)} {'gets' if step < 0 else 'gives'} back {change}.")


def _lowest(table: Table, question: str) -> int:
    part = Collecting(scoring.place_of(question)).part(table)
    return part.paper_amounts(list(part.cards))[0]


def _is_unstruck(table: Table, question: str, seat: int) -> bool:
    return (seat, f"struck {question}") not in table.flags


def _unstruck(table: Table, question: str, seat: int) -> list[str]:
    """A flag for each right answer that the question could add to a paper score, less those that are set."""
    part = Collecting(scoring.place_of(question)).part(table)
    card = scoring.card_of(table, question)
    most = part.paper_amounts([card])[-1] // (part.paper_step(card) or 1) if len(part.cards) > 1 else 0
    flags = (f"struck {question}" + (f" {count + 1}" if count else "") for count in range(most))
    return [flag for flag in flags if (seat, flag) not in table.flags]


class Collecting(Step, frozen=True):
    """The host enters each paper team's score: the next on the buttons, or any on a phone."""

    def part(self, table: Table) -> "WrittenRound":
        return cast("WrittenRound", super().part(table))

    def cut_short(self, out: Outcome) -> bool:
        return True

    def waiting(self, table: Table) -> list[int]:
        entries = table.responses_to(scoring.round_key(self.round))
        return [seat for seat in self.part(table).paper_teams(table) if entries.answer(seat) is None]

    def counting(self, table: Table) -> list[str]:
        return [key for key in scoring.asked_in(table, self.round) if table.responses_to(key).state != "void"]

    def _void(self, table: Table) -> list[str]:
        return [key for key in scoring.asked_in(table, self.round) if key not in self.counting(table)]

    def amounts(self, table: Table) -> range:
        return self.part(table).paper_amounts([scoring.card_of(table, key) for key in self.counting(table)])

    def offers(self, table: Table) -> list[Offer]:
        part, waiting, amounts = self.part(table), self.waiting(table), self.amounts(table)
        scores = [
            Offer(
                Move("score", seat),
                "Enter",
                group=part.paper_label(),
                amounts=amounts,
                halves=part.halves_on_paper,
                private=[seat] != waiting[:1],
            )
            for seat in part.paper_teams(table)
        ]
        # The buttons dial whole numbers, so that the usual score takes few presses.
        scores += [
            Offer(Move("plus-half", each.seat), table.name(each.seat), group="Add ½ to a sheet", in_menu=True)
            for each in table.responses_to(scoring.round_key(self.round)).answers
            if part.halves_on_paper and each.amount < amounts[-1]
        ]
        # One that was handed in on paper may reach the host only with the sheet.
        scores += jokers.offers(table, self.round, on_paper(table), themselves=False)
        return scores if waiting else [onward(self.what_follows(table)), *scores]

    def what_follows(self, table: Table) -> str:
        return "Standings"

    def play(self, out: Outcome, move: Move) -> None:
        if move.seat is None:
            show_standings(out, self.round)
            return
        table, key = out.table, scoring.round_key(self.round)
        entry = table.responses_to(key).answer(move.seat)
        amount = tidy(entry.amount + 0.5) if entry and move.verb == "plus-half" else move.amount or 0
        out.add(Answered(key, move.seat, amount=amount))
        if (move.seat, _to_recount(self.round)) in table.flags:
            out.add(Flagged(move.seat, _to_recount(self.round), False))
        # The score leaves out whatever is void by now, so that can't be taken from it again.
        for question in self._void(table):
            out.add(*(Flagged(move.seat, flag, True) for flag in _unstruck(table, question, move.seat)))
        scoring.rescore(out, self.round)
        points = out.table.responses_to(key).awarded(move.seat)
        out.say("adjust", f"{table.name(move.seat)} scores {figure(points)} on paper.")

    def prompt(self, table: Table) -> Prompt:
        waiting, entries = self.waiting(table), table.responses_to(scoring.round_key(self.round))
        statuses = {entry.seat: Status(f"ENTERED {figure(entry.amount)}") for entry in entries.answers}
        if not waiting:
            return Prompt(badge="PAPER", headline="Every sheet is in", detail=table.news, statuses=statuses)
        void = [key.partition(".")[2] for key in self._void(table)]
        for seat in table.ring:
            statuses[seat] = Status(
                statuses.get(seat, Status()).text, told="The paper sheets are being scored"
            )
        return Prompt(
            badge="PAPER",
            aside=f"{counted(len(waiting), 'sheet')} to go",
            headline=table.name(waiting[0]),
            detail=self.part(table).paper_question()
            + (f", leaving out number {listed(void)}?" if void else "?")
            + " The box doubles it for a joker." * bool(jokers.played_on(table, self.round)),
            statuses=statuses,
        )
