"""Whether a deck may join those on the shelf, and storing its pictures and clips."""

import sqlite3
from collections.abc import Sequence
from functools import cache

import msgspec

from appliance.cards import installed
from appliance.cards.built_in import RESERVED_NAMES, built_in_cards
from appliance.cards.reading.doubts import Doubt, Remedy
from appliance.cards.small_copies import make_small_copies
from appliance.cards.stickers import sticker, with_its_stickers_value
from appliance.cards.taught import codes as taught_codes
from appliance.core.card_media import clips_of
from appliance.core.cards import Card, Deck, code_forms
from appliance.core.errors import Refusal
from appliance.core.media import media_in, with_media
from appliance.core.words import few
from appliance.storage.media_store import MediaStore

MAX_NAME_LENGTH = 60


def check_deck(deck: Deck) -> None:
    name = deck.name
    if not name or name != name.strip() or len(name) > MAX_NAME_LENGTH or not name.isprintable():
        raise Refusal(
            f"{name!r} can't name a deck: use 1 to {MAX_NAME_LENGTH} printable characters, "
            "with no space at either end. Choose a name with --name."
        )
    if name.casefold() in RESERVED_NAMES:
        raise Refusal(f'"{name}" is a built-in deck. Choose another name with --name.')
    if not deck.cards:
        raise Refusal(f'"{name}" has no cards.')
    if len({card.code.upper() for card in deck.cards} - {""}) < len(deck.cards):
        raise Refusal(f'Each card of "{name}" needs a code of its own.')


def check_name_is_free(database: sqlite3.Connection, name: str, replace: bool) -> None:
    if (taken := installed.named(database, name)) and not replace:
        raise Refusal(
            f'A deck called "{taken[1]}" is already installed. '
            "Use --replace to overwrite it, or --name to keep both."
        )


def with_media_stored(cards: Sequence[Card], store: MediaStore) -> list[Card]:
    """Their files are copied in, with small copies of the pictures and cuts of the clips."""
    keep = cache(store.keep)
    rich = {number: with_media(card, keep) for number, card in enumerate(cards, 1) if card.has_media}
    make_small_copies(store, media_in(list(rich.values())))
    if clips := clips_of((f"Card {number}", card) for number, card in rich.items()):
        from appliance.clips.cuts import prepare_clips

        prepare_clips(store, clips)
    return [rich.get(number, card) for number, card in enumerate(cards, 1)]


def clashes(database: sqlite3.Connection, deck: Deck) -> list[str]:
    """Refuse a code that is another question's, since scanning it would draw the wrong card.

    For a deck that isn't stored yet.
    """
    mine = {form: card for card in deck.cards for form in code_forms(card.code.upper())}
    rows = database.execute(
        "SELECT decks.name, other.card FROM json_each(?) AS ours"
        " CROSS JOIN cards AS other ON other.code = ours.value JOIN decks ON decks.id = other.deck",
        (msgspec.json.encode(list(mine)).decode(),),
    )
    others = [(f'"{name}"', msgspec.json.decode(stored, type=Card)) for name, stored in rows]
    others += [("a built-in deck", other) for other in built_in_cards(mine)]
    revalued = set()
    for owner, other in others:
        card = mine[other.code.upper()]
        if _identity(card) != _identity(other):
            raise Doubt(
                f"The code {card.code} already belongs to a different card, in {owner}. "
                "Change this file's codes, or should Buzzdeck make new ones?",
                [Remedy("Make new codes", {"ignore_codes": True})],
            )
        if (card.points, card.bonus) != (other.points, other.bonus):
            revalued.add(card.code)
    taught = [code for code in taught_codes(database) if code.upper() in mine]
    stickers = [
        plain.code
        for plain, *_ in filter(None, map(sticker, mine))
        if plain.sort != with_its_stickers_value(mine[plain.code]).sort
    ]
    findings = {
        "Also in another deck with another value; a scan now gives this deck's": sorted(revalued),
        "Taught earlier; a scan now gives this deck's card": taught,
        "On a sticker for another sort of card; a scan now gives this deck's card": stickers,
    }
    return [f"{finding}: {few(codes, 6)}." for finding, codes in findings.items() if codes]


def _identity(card: Card) -> list[str]:
    return f"{card.kind} {card.title} {card.question} {card.answer}".casefold().split()
