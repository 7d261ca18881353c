"""What devices put in the inbox. `at` is seconds on the monotonic clock."""

from collections.abc import Callable
from typing import Literal

from msgspec import Struct

from appliance.core.moves import Button


class Control(Struct, frozen=True):
    """One button of one USB device."""

    device: str
    button: int


class Input(Struct, frozen=True):
    at: float


class Press(Input, frozen=True):
    button: Button


class Contact(Input, frozen=True):
    """Every edge of a button, chatter included. It tells a hold from a tap."""

    button: Button
    down: bool


class Power(Input, frozen=True):
    """Every edge of the power button."""

    down: bool


class GoOn(Input, frozen=True):
    """A clicker's forward key."""


class Buzz(Input, frozen=True):
    seat: int
    by_lot: bool = False  # it tied with others of the same stamp, and a lot put them in this order


def buzzer_pad(seat: int) -> str:
    """What a party knows a seat's buzzer as."""
    return f"buzzer {seat + 1}"


class Handset(Input, frozen=True):
    """A button of a Buzz! handset that has no other job."""

    pad: str
    choice: int | None  # the one that has its colour. None for the big red button


class Stray(Input, frozen=True):
    """A USB button that has no job yet."""

    control: Control


class Scan(Input, frozen=True):
    code: str
    keyed: bool = False  # it came as keys, so it might be very quick typing
    text: str = ""  # those keys in the box's own layout. `code` is what they are on a US keyboard
    code_by_layout: str = ""  # what it is if the reader was set to that layout too


class Reader(Input, frozen=True):
    """The card reader is there, or isn't."""

    why_away: str = ""


class Typed(Input, frozen=True):
    text: str


EditKey = Literal["enter", "backspace", "tab"]


class Edit(Input, frozen=True):
    key: EditKey


class News(Input, frozen=True):
    """Something for the TV to mention, such as a device that came or went."""

    text: str


class MainThreadCall(Input, frozen=True):
    """Work that another thread needs the main one to do. A Refusal from it is shown on the TV."""

    do: Callable[[], object]


class Quit(Input, frozen=True):
    pass


Post = Callable[[Input], None]
Clock = Callable[[], float]
