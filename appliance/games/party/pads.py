"""A pad is what a player presses: one of the four buttons, a buzzer or a handset. A phone needs none."""

from appliance.core.errors import Refusal
from appliance.core.facts import Flagged, Seated
from appliance.core.moves import FOUR_BUTTONS
from appliance.core.table import Outcome, Table
from appliance.core.words import name_key

SIT = "sit"  # its text is the pad
REST_MILLISECONDS = 1500  # from a last tap until it locks in

_ON = "plays on "
# In the order of the seats' colours.
_NAMES = ("Fox", "Octopus", "Dolphin", "Flamingo", "Gecko", "Llama", "Whale", "Frog")


def pads(table: Table) -> dict[int, str]:
    """By seat."""
    flags = (each for each in table.flags if each[1].startswith(_ON) and each[0] in table.ring)
    return {seat: flag.removeprefix(_ON) for seat, flag in flags}


def seat_on(table: Table, pad: str) -> int | None:
    return next((seat for seat, held in pads(table).items() if held == pad), None)


def with_all_four_buttons(table: Table) -> int | None:
    """A player who shares the box's buttons with nobody has them as four choices."""
    seats = [seat for seat, pad in pads(table).items() if pad in FOUR_BUTTONS]
    return seats[0] if len(seats) == 1 else None


def taps(table: Table, seat: int | None) -> bool:
    """It has one button, where the others can press a colour or use a phone."""
    pad = "" if seat is None else pads(table).get(seat, "")
    return bool(pad) and seat != with_all_four_buttons(table) and not pad.startswith("handset")


def sit(out: Outcome, pad: str) -> None:
    table, seat = out.table, len(out.table.seats)
    if seat_on(table, pad) is not None:
        raise Refusal("Someone has that button already.")
    taken, first = set(map(name_key, table.players)), seat % len(_NAMES)
    name = next(name for name in _NAMES[first:] + _NAMES[:first] if name_key(name) not in taken)
    out.add(Seated(name), Flagged(seat, _ON + pad, True))
    out.say("join", f"{name} joins.")
