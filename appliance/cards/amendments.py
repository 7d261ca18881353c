"""What the host has changed about a deck's question: retired it, or corrected it.

The deck itself stays as it was. An amendment lapses if a new version of the deck rewords its card.
"""

import sqlite3
import zlib
from collections.abc import Iterable
from typing import Any

import msgspec
from msgspec import Struct
from msgspec.structs import asdict, replace

from appliance.core.cards import Card
from appliance.core.errors import Refusal
from appliance.core.later import imported_later
from appliance.core.words import listed, one_line

with imported_later():
    from appliance.cards import deck_cards
    from appliance.games.night.shapes import registry as shapes

Text = str | list[str]
_TEXT_KEYS = ("question", "clues", "choices", "answer", "accepted", "any_of", "order", "note")


class Amendment(Struct, frozen=True, omit_defaults=True):
    wording: int  # a hash of the deck's own wording
    retired: bool = False  # it is never dealt
    changes: dict[str, Text] = {}  # by the keys of a night file


def wording_hash(card: Card) -> int:
    return zlib.crc32(
        msgspec.json.encode((card.question, card.answer, card.choices, card.clues, card.shaped))
    )


def amendment_of(card: Card, stored: dict[str, Amendment]) -> Amendment | None:
    found = stored.get(card.code.upper())
    return found if found and found.wording == wording_hash(card) else None


def correctable(card: Card) -> dict[str, Text]:
    """Each text that a correction can change, as the card has it."""
    card = deck_cards.in_its_shape(card)
    keys = ("question", "note", *shapes.shape_of(card).keys, *["clues"] * bool(card.clues))
    values = {key: getattr(card, key) for key in _TEXT_KEYS if key in keys}
    return {key: value if isinstance(value, str) else list(value) for key, value in values.items()}


def corrected(card: Card, changes: dict[str, Text]) -> Card:
    """Refuses changes that would leave a card that can't be played."""
    if not changes:
        return card
    had = correctable(card)
    for key, value in changes.items():
        if type(value) is not type(had.get(key)):
            raise Refusal(f"That can't be this card's `{key[:40]}`. You can change its {listed(had, 'or')}.")
    keys: dict[str, Any] = dict(changes)
    if not one_line(keys.get("question", card.question)):
        raise Refusal("It needs a question.")
    if card.shaped:
        own = msgspec.json.decode(card.shaped)
        own |= {key: keys.pop(key) for key in changes if key not in ("note", "clues")}
        keys |= dict(zip(("question", "answer", "shaped"), deck_cards.asked_aloud(own), strict=True))
    card = msgspec.convert(asdict(card) | keys, Card)
    return card if card.shaped else shapes.shape_of(card).tidied(card)


def amended(card: Card, stored: dict[str, Amendment]) -> Card:
    found = amendment_of(card, stored)
    return corrected(card, found.changes) if found else card


def with_changes(card: Card, amendment: Amendment, changes: dict[str, Text]) -> Amendment:
    """Only what differs from the deck's own card is kept."""
    own, wanted = correctable(card), amendment.changes | changes
    corrected(card, wanted)
    return replace(amendment, changes={key: value for key, value in wanted.items() if value != own[key]})


def look_up(database: sqlite3.Connection, codes: Iterable[str] | None = None) -> dict[str, Amendment]:
    """By code, in capitals. With no `codes`, all of them."""
    query = "SELECT upper(code), amendment FROM amendments"
    if codes is None:
        rows = database.execute(query)
    else:
        wanted = msgspec.json.encode(list(codes)).decode()
        rows = database.execute(f"{query} WHERE code IN (SELECT value FROM json_each(?))", (wanted,))
    return {code: msgspec.json.decode(stored, type=Amendment) for code, stored in rows}


def store(database: sqlite3.Connection, code: str, amendment: Amendment) -> None:
    if amendment.retired or amendment.changes:
        database.execute("REPLACE INTO amendments VALUES (?, ?)", (code, msgspec.json.encode(amendment)))
    else:
        database.execute("DELETE FROM amendments WHERE code = ?", (code,))
