"""What is said of a written question once its answer is shown: how many had it, and who was first."""

from typing import TYPE_CHECKING

from msgspec.structs import replace

from appliance.core.facts import Answered
from appliance.core.table import Table
from appliance.core.views import Prompt, Share, Status
from appliance.core.words import signed
from appliance.games.night import scoring
from appliance.games.night.round import Earned
from appliance.games.night.step import on_phones

if TYPE_CHECKING:
    from appliance.games.night.written_question import Question


def how_the_room_did(table: Table, step: "Question") -> Prompt:
    responses, card = scoring.judged(table, step.key), step.card(table)
    part = step.part(table)
    advice = part.how_to_mark(card, responses) if step.deferred and part.paper_teams(table) else ""
    invited = set(responses.invited).intersection(on_phones(table))
    teams = len({*step.phones(table), *invited, *(answer.seat for answer in responses.answers)})
    if not teams or responses.state == "void":
        how = advice or "A tick for a right answer"
        return step.question_prompt(table, f"Mark number {step.number + 1}", how)
    earned = {answer.seat: Earned(responses.shares(answer)) for answer in responses.given}
    right = [seat for seat, each in earned.items() if each.right]
    wrong = [seat for seat, each in earned.items() if each.wrong]
    shares = (
        Share("right", len(right), "active"),
        Share("partly right", len(earned) - len(right) - len(wrong), "plain"),
        Share("wrong", len(wrong), "danger"),
        Share("no answer", teams - len(earned), "out"),
    )
    statuses = dict.fromkeys(earned, Status("PARTLY RIGHT")) | dict.fromkeys(right, Status("RIGHT"))
    statuses |= dict.fromkeys(wrong, Status("WRONG", "danger"))
    for seat, points in responses.points_by_seat().items():
        if points:
            statuses[seat] = Status(signed(points), "plain" if points > 0 else "danger")
    news, others = part.progress(table, step.round)
    who = "Nobody on a phone" if part.paper_teams(table) else "Nobody"
    nobody = f"{who} got it all" if len(earned) > len(wrong) else f"{who} got it right"
    headline = f"{len(right)} of {teams} got it right" if right else nobody
    detail = advice or news or _fastest(table, [answer for answer in responses.given if answer.seat in right])
    return replace(step.question_prompt(table, headline, detail, statuses | others), shares=shares)


def _fastest(table: Table, right: list[Answered]) -> str:
    """They are in the order they came. One that was never locked in wasn't fast."""
    if (first := next((answer for answer in right if not answer.draft), None)) is None:
        return ""
    return f"Fastest: {table.name(first.seat)}" + (
        f" in {max(0.1, first.took / 1000):.1f} s" if first.took else ""
    )
