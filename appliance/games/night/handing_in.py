"""What each team hands in for itself, and how many have."""

from msgspec.structs import replace

from appliance.core.moves import Move, Offer, TextField
from appliance.core.table import Table
from appliance.core.views import HandedIn, Status

WRITE_IT_DOWN = " On paper, write it down."
LOCKED_IN, FILLED_IN = Status("LOCKED IN"), Status("FILLED IN")


def answer_offers(table: Table, question: str, seats: list[int], control: TextField) -> list[Offer]:
    return for_those_not_in(table, question, seats, Offer(Move("submit"), "Lock it in", text_field=control))


def for_those_not_in(table: Table, key: str, seats: list[int], offer: Offer) -> list[Offer]:
    done, verb = table.responses_to(key).locked_in, offer.move.verb
    return [
        replace(
            offer, move=Move(verb, seat), by=table.seats[seat].players, private=True, slot=f"{key}/{seat}"
        )
        for seat in seats
        if seat not in done
    ]


def handed_in(table: Table, key: str, seats: list[int]) -> HandedIn:
    """A draft counts only once the answers are closed."""
    responses, asked = table.responses_to(key), set(seats)
    counting = (each.seat for each in responses.answers if not (each.draft and responses.state == "open"))
    return HandedIn(tuple(seat for seat in counting if seat in asked), len(seats))


def progress(table: Table, key: str, seats: list[int], verb: str) -> tuple[str, dict[int, Status]]:
    done = handed_in(table, key, seats).seats
    return f"{len(done)} of {len(seats)} have {verb}", dict.fromkeys(done, LOCKED_IN)
