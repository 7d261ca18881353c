"""Printing a deck's text, which a stranger may have written, to a terminal."""

import re
import sys
from collections.abc import Iterable
from typing import TextIO

from appliance.core.cards import Deck

_CONTROL = re.compile(r"[\x00-\x09\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069]")


def card_count(deck: Deck) -> str:
    size, bonus = len(deck.cards), sum(card.bonus for card in deck.cards)
    return f"{size:,} card{'' if size == 1 else 's'}" + (f", {bonus:,} of them Bonus" if bonus else "")


def warn(warnings: Iterable[str]) -> None:
    say((f"buzzdeck: {warning}" for warning in warnings), sys.stderr)


def say(lines: Iterable[str], stream: TextIO | None = None) -> None:
    stream = stream or sys.stdout
    encoding = stream.encoding or "utf-8"
    text = harmless("".join(f"{line}\n" for line in lines))
    stream.write(text.encode(encoding, "backslashreplace").decode(encoding))


def harmless(text: str) -> str:
    """Text that can't steer a terminal. The escapes are JSON's, so JSON keeps its meaning."""
    return _CONTROL.sub(lambda control: f"\\u{ord(control[0]):04x}", text)
