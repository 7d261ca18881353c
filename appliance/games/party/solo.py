"""A party of one is a run, which ends with its third miss."""

from appliance.core.table import Table
from appliance.core.views import Prompt, Status
from appliance.core.words import counted
from appliance.games.night import scoring
from appliance.games.night.step import plan
from appliance.games.party import opening

LIVES = 3


def is_a_run(table: Table) -> bool:
    return plan(table).show.solo and not isinstance(table.phase, opening.STEPS)


def _verdicts(table: Table) -> list[bool]:
    shown = (each for key in scoring.asked(table) if (each := table.responses_to(key)).state == "shown")
    return [any(each.shares(answer) == (1,) for answer in each.given) for each in shown]


def lives(table: Table) -> int:
    return max(0, LIVES - _verdicts(table).count(False))


def lives_in_words(table: Table) -> str:
    return {0: "No lives left", 1: "Last life!"}.get(left := lives(table), f"{left} lives")


def status(table: Table) -> Status:
    return Status(lives_in_words(table).upper(), "danger" if lives(table) <= 1 else "plain")


def verdict(table: Table) -> str:
    """On the question just shown."""
    verdicts = _verdicts(table)
    if not verdicts[-1]:
        return "That costs a life" if lives(table) else "That was your last life"
    streak = [*reversed(verdicts), False].index(False)
    return f"Right! {streak} in a row" if streak > 1 else "Right!"


def result(table: Table) -> Prompt:
    right = counted(sum(_verdicts(table)), "right answer")
    return Prompt(headline=counted(table.best_score, "point"), detail=f"{plan(table).name} · {right}")
