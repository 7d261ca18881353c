"""The teams as their own phones see them, and as a host does."""

from appliance.core.halves import Score
from appliance.core.phone_views import SeatVerdict, TeamLine, TeamView
from appliance.core.responses import Responses
from appliance.core.table import Table
from appliance.core.views import View
from appliance.core.words import plain
from appliance.games.night import jokers
from appliance.games.night.between import Lobby, is_being_decided
from appliance.games.night.buzzer_step import Buzzing
from appliance.games.night.handing_in import FILLED_IN, LOCKED_IN
from appliance.games.night.interludes import on_the_tv
from appliance.games.night.prizes import Finale
from appliance.games.night.round import Earned
from appliance.games.night.scoring import card_of, judged, round_key, stakes_key
from appliance.games.night.shapes.registry import shape_of
from appliance.games.night.step import GONE, PAPER, REFUSED, Step, plan, question_key, rank
from appliance.games.night.written import Shown
from appliance.games.night.written_question import Question


def team_views(table: Table, room: View) -> dict[int, TeamView]:
    """Each is for that team alone. It adds what the team has handed in to what the TV may show of it."""
    step: Step = table.phase
    hushed = not room.tiles  # the prizes are being given, and a phone mustn't get there first
    places = table.places if isinstance(step, Finale) else rank(table)
    would_spoil = is_being_decided(table) and not (room.room and room.room.ranks)
    if hushed or would_spoil or not any(table.scores) or (room.room and room.room.scores_hidden):
        places = (0,) * len(table.seats)
    ranked = sum(map(bool, places))
    stakes = table.responses_to(stakes_key(step.round)).answers if step.shows_stakes() else ()
    wagers = {stake.seat: stake.amount for stake in stakes}
    handed_in = table.responses_to(on_the_tv(table).question() or "").answers
    answers = {each.seat: each.text for each in handed_in if not (each.draft and step.takes_answers)}
    choices = {plain(text): place for place, text in enumerate(room.face.choices if room.face else ())}
    doubled = () if isinstance(step, Finale | Lobby) else jokers.played_on(table, step.round)
    verdicts = _verdicts(table, _judged(table)) if on_the_tv(table) is step else {}
    sheets = [_as_sent(table, question_key(step.round, number)) for number in range(len(room.cards))]
    return {
        seat: TeamView(
            name=table.name(seat),
            score=None if hushed else table.scores[seat],
            place=places[seat],
            of=places[seat] and ranked,
            waiting=bool(table.seats[seat].unapproved),
            paper=(seat, PAPER) in table.flags,
            gone=(seat, GONE) in table.flags,
            answer=answers.get(seat),
            choice=choices.get(answers.get(seat, "")),
            sheet=tuple(line.get(seat, "") for line in sheets),
            wager=wagers.get(seat),
            jokers=plan(table).jokers and jokers.left(table, seat),
            doubled=seat in doubled,
            verdict=verdicts.get(seat),
        )
        for seat in table.ring
    }


def _as_sent(table: Table, question: str) -> dict[int, str]:
    card = card_of(table, question)
    return {each.seat: shape_of(card).as_sent(card, each) for each in table.responses_to(question).given}


def _judged(table: Table) -> Responses:
    """To the question on the TV, if the room has seen it judged or voided. A buzz is judged aloud."""
    step = table.phase
    if isinstance(step, Buzzing):
        return judged(table, step.key)
    responses = judged(table, step.key) if isinstance(step, Question) else Responses()
    return responses if isinstance(step, Shown) or responses.state == "void" else Responses()


def _verdicts(table: Table, responses: Responses) -> dict[int, SeatVerdict]:
    """For the teams that were asked on a phone, or spoke. A sheet is marked by the next table."""
    spoken = isinstance(table.phase, Buzzing)
    shares = {answer.seat: responses.shares(answer) for answer in responses.given}
    points = responses.points_by_seat()
    seats = {*responses.invited, *shares, *(() if spoken else points)}
    return {
        seat: SeatVerdict("void")
        if responses.state == "void"
        else _verdict(shares.get(seat), points.get(seat, 0))
        for seat in seats
        if spoken or (seat, PAPER) not in table.flags
    }


def _verdict(shares: tuple[float, ...] | None, points: Score) -> SeatVerdict:
    if shares is None:
        return SeatVerdict("unanswered", points)
    earned, boxes = Earned(shares), shares if len(shares) > 1 else ()
    return SeatVerdict("right" if earned.right else "wrong" if earned.wrong else "partly", points, boxes)


def team_lines(table: Table, view: View) -> list[TeamLine]:
    """Best first, and those who have left last. `view` is the host's own."""
    order, statuses = {tile.seat: place for place, tile in enumerate(view.tiles)}, view.prompt.statuses
    sheets = {each.seat: each.amount for each in table.responses_to(round_key(table.phase.round)).answers}
    return [
        TeamLine(
            seat,
            table.name(seat),
            table.scores[seat],
            asked=table.seats[seat].unapproved,
            status=statuses[seat].text if seat in statuses else "",
            handed_in=statuses.get(seat) in (LOCKED_IN, FILLED_IN),
            paper=(seat, PAPER) in table.flags,
            sheet=sheets.get(seat),
            refused=(seat, REFUSED) in table.flags,
            gone=(seat, GONE) in table.flags,
        )
        for seat in sorted(table.ring, key=lambda seat: (order.get(seat, len(order)), -table.scores[seat]))
    ]
