"""Giving a round's points: the difference between what its kind says is due, and what has been given."""

from collections import defaultdict
from collections.abc import Container, Iterator
from functools import cache, partial
from typing import TYPE_CHECKING

from msgspec.structs import replace

from appliance.core.cards import Card
from appliance.core.facts import Scored
from appliance.core.halves import Score, tidy
from appliance.core.interning import interned
from appliance.core.responses import Responses
from appliance.core.table import Outcome, Table
from appliance.games.names import PARTY_NAME
from appliance.games.night import catching_up, jokers
from appliance.games.night.round import Asked, Earned, RoundSoFar
from appliance.games.night.shapes.registry import shape_of
from appliance.games.night.step import on_paper, plan

if TYPE_CHECKING:
    from appliance.games.night.plan import Plan


def round_key(place: int) -> str:
    """Where a round's paper scores are kept, and whether it is finished."""
    return str(place + 1)


def stakes_key(place: int) -> str:
    return f"{place + 1}.stakes"


def left_during(place: int) -> str:
    """A team's flag."""
    return f"left during {place + 1}"


@cache
def place_of(question: str) -> int:
    return int(question.partition(".")[0]) - 1


def card_of(table: Table, question: str) -> Card:
    return plan(table).rounds[place_of(question)].cards[int(question.partition(".")[2]) - 1]


def judged(table: Table, question: str) -> Responses:
    """The responses that count, with every box's share settled."""
    card, responses = card_of(table, question), table.responses_to(question)
    if plan(table).rounds[place_of(question)].spoken:
        return _up_to_the_first_right(responses)
    return shape_of(card).compared(
        card, responses.by_speed() if table.setup.game == PARTY_NAME else responses
    )


def _up_to_the_first_right(tries: Responses) -> Responses:
    """Had the host ruled so at the time, no other would have followed."""
    right = (place for place, answer in enumerate(tries.answers, 1) if tries.shares(answer) == (1,))
    return replace(tries, answers=tries.answers[: next(right, None)])


def asked(table: Table) -> list[str]:
    """The keys of the questions so far, leaving out stakes, paper scores and tie-breakers."""
    return [key for key, each in table.responses.items() if _is_numbered(key) and each.state != "unasked"]


@cache
def _is_numbered(key: str) -> bool:
    return "." in key and key.replace(".", "", 1).isdecimal()


def asked_in(table: Table, place: int) -> list[str]:
    return [key for key in asked(table) if place_of(key) == place]


def label(table: Table, key: str) -> str:
    return label_in(plan(table), key, with_its_round=bool(table.setup.night))


def label_in(night: "Plan", key: str, with_its_round: bool) -> str:
    heading, number = night.heading(place_of(key)), key.partition(".")[2]
    if not number.isdecimal():
        return heading
    name = night.rounds[place_of(key)].card_name(int(number) - 1)
    return f"{heading}, {name}" if with_its_round else name


def so_far(table: Table, place: int) -> RoundSoFar:
    entries = table.responses_to(round_key(place))
    finished = entries.state == "shown"
    awaited = dict.fromkeys(() if finished else on_paper(table))
    # A team can answer on its phone, and then move to paper after an undo. Only its sheet counts.
    entered = {entry.seat: entry.amount for entry in entries.answers}
    stakes = table.responses_to(stakes_key(place)).answers
    return RoundSoFar(
        key=round_key(place),
        questions=tuple(_asked(table, key, leaving_out=entered) for key in asked_in(table, place)),
        teams=frozenset(table.ring),
        stakes={stake.seat: stake.amount for stake in stakes if stake.seat not in entered},
        on_paper=awaited | entered,
        jokers=frozenset(jokers.played_on(table, place)),
        finished=finished,
        left=frozenset(seat for seat in table.ring if (seat, left_during(place)) in table.flags),
        extras=catching_up.extras(table, place),
    )


def _given(table: Table, place: int) -> Iterator[tuple[str, Scored]]:
    wanted = round_key(place)
    for key, responses in table.responses.items():
        if key.partition(".")[0] == wanted:
            yield from ((key, given) for given in responses.awards)


def gains(table: Table, place: int) -> dict[int, Score]:
    """What each seat has from one round."""
    totals: dict[int, Score] = defaultdict(int)
    for _, given in _given(table, place):
        totals[given.seat] = tidy(totals[given.seat] + given.points)
    return totals


def rescore(out: Outcome, place: int, cause: str = "") -> None:
    table = out.table
    awards = plan(table).rounds[place].due(so_far(table, place))
    changes: dict[tuple[str, int], Score] = defaultdict(int)
    whys = {}
    for award in awards:
        changes[award.key, award.seat] += award.points
        whys[award.key, award.seat] = award.why
    for key, given in _given(table, place):
        changes[key, given.seat] -= given.points
    labelled = cache(partial(label, table))
    for (key, seat), points in changes.items():
        if points and seat in table.ring:
            why = ", ".join(filter(None, (cause, whys.get((key, seat)))))
            reason = interned(f"{labelled(key)}: {why or 'taken back'}")
            out.add(Scored(seat, tidy(points), reason, key))


def rescore_all(out: Outcome) -> None:
    for place in dict.fromkeys(map(place_of, asked(out.table))):
        rescore(out, place)


def _asked(table: Table, key: str, leaving_out: Container[int]) -> Asked:
    responses = judged(table, key)
    given = (answer for answer in responses.given if answer.seat not in leaving_out)
    answers = {
        each.seat: Earned(responses.shares(each), each.amount, each.draft, each.hints) for each in given
    }
    state = responses.state
    return Asked(
        key, card_of(table, key), state == "shown", state == "void", frozenset(responses.invited), answers
    )
