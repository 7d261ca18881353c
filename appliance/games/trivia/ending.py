"""When a trivia game ends, and who has won."""

from appliance.core.facts import Discarded, Restocked, Timed
from appliance.core.table import Outcome, Table
from appliance.core.words import listed
from appliance.games import host
from appliance.games.trivia.between import Between, refill
from appliance.games.trivia.phase import has_cards
from appliance.games.trivia.tie_break import TieBreak, TieDrawing

_RUN_OUT = "The deck has run out."


def settle(out: Outcome) -> None:
    """After any move: end the game if no card is in play and it should end, and keep the deck stocked."""
    table, phase = out.table, out.table.phase
    if table.over:
        return
    if isinstance(phase, TieDrawing):
        refill(out)
        if not out.table.left:
            host.finish(out, phase.tied, "No card is left to break the tie.")
    elif isinstance(phase, Between):
        if why := _reason_to_end(table, owed_a_card=phase.passer is not None):
            _end(out, why)
        elif table.setup.is_counted:
            refill(out)


def run_out(out: Outcome) -> None:
    """The players say that their cards have."""
    out.add(Restocked(0))
    if out.table.setup.reshuffle and out.table.discards:
        refill(out)
        out.say("replace", "Shuffle the discards: they are the deck now.")
    else:
        _end(out, _RUN_OUT)


def end_now(out: Outcome) -> None:
    phase = out.table.phase
    if out.table.face_up:
        out.add(Discarded(), Timed(None))
    if isinstance(phase, TieBreak):
        host.finish(out, phase.tied, host.ENDED_EARLY)
    else:
        _end(out, host.ENDED_EARLY)


def _reason_to_end(table: Table, owed_a_card: bool) -> str:
    target, limit = table.setup.target, table.setup.time_limit
    if not owed_a_card and target is not None and table.best_score >= target:
        return f"The target of {target} is reached."
    if not owed_a_card and limit is not None and table.clock >= limit:
        return "Time is up."
    return "" if has_cards(table) else _RUN_OUT


def _end(out: Outcome, why: str) -> None:
    table = out.table
    leaders = table.leaders
    if len(leaders) == 1 or len(table.ring) == 2:
        host.finish(out, leaders, why)
        return
    who = listed(table.names(leaders)) if len(leaders) <= 4 else f"{len(leaders)} players"
    out.say("tie", f"{why} {who} are tied.")
    out.enter(TieDrawing(table.phase.turn, leaders))
    settle(out)
