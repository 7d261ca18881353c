"""The decks that come with the box. Each is a folder of TOML files, and a file is parsed only when needed."""

import re
from collections.abc import Collection
from functools import cache
from importlib.resources import files
from importlib.resources.abc import Traversable
from typing import Any

import msgspec
from msgspec import Struct

from appliance.core.cards import Card, Deck
from appliance.core.later import imported_later

with imported_later():
    from appliance.cards import deck_cards

CODE_PREFIXES = {
    "anime-casual": "BZA",
    "anime-serious": "BZA",
    "anime-hardcore": "BZA",
    "general": "BZG",
    "choices": "BZC",
    "numbers": "BZN",
    "lists": "BZL",
    "clues": "BZK",
    "connections": "BZR",
    "pictures": "BZP",
    "tunes": "BZM",
    "tie-breakers": "BZX",
    "tv-show": "BZT",
}
# A host's own deck can take any other's name, and then hides it.
RESERVED_NAMES = ("anime-casual", "anime-serious", "anime-hardcore", "general", "tv-show")
# A card game would ask these badly: aloud, one at a time, and for a right or a wrong answer.
FOR_NIGHTS_ONLY = ("numbers", "lists", "clues", "connections", "tunes", "tie-breakers")

_TITLES = {
    "anime-casual": "Anime: casual",
    "anime-serious": "Anime: serious",
    "anime-hardcore": "Anime: hardcore",
    "general": "General knowledge",
    "tv-show": "TV Show pictures",
}
_CODE = re.compile(rb'^code = "(\w+)"', re.MULTILINE)


class _ThemedRound(Struct, forbid_unknown_fields=True):
    title: str
    connection: str
    card: list[dict[str, Any]]


class _DeckFile(Struct, forbid_unknown_fields=True):
    """Its texts are the defaults for its cards."""

    category: str = ""
    credit: str = ""
    licence: str = ""
    card: list[dict[str, Any]] = []
    round: list[_ThemedRound] = []


def deck_title(name: str) -> str:
    """As a menu shows it. A host's deck keeps the name that they gave it."""
    return _TITLES.get(name) or (name.capitalize() if name in CODE_PREFIXES else name)


@cache
def built_in_names() -> tuple[str, ...]:
    return tuple(name for name in CODE_PREFIXES if _folder(name).is_dir())


@cache
def built_in_deck(name: str) -> Deck:
    return Deck(name, tuple(card for file in _file_names(name) for card in _cards(name, file)))


@cache
def built_in_counts(name: str) -> tuple[int, int, bool]:
    """Its cards, its Bonus cards, and whether they are questions. Quick, as it parses nothing."""
    text = b"".join((_folder(name) / file).read_bytes() for file in _file_names(name))
    return text.count(b'\ncode = "'), text.count(b"\nbonus = true"), b"\nquestion = " in text


def built_in_card(code: str) -> Card | None:
    """The built-in card with this code, in any letter case."""
    code = code.upper()
    for name in built_in_names():
        if code.startswith(CODE_PREFIXES[name]) and (file := _files_by_code(name).get(code)):
            return next(card for card in _cards(name, file) if card.code == code)
    return None


def built_in_cards(codes: Collection[str]) -> list[Card]:
    """Those that have one of these codes, which are in capitals."""
    starts = {code[:3] for code in codes}
    ours = {
        code for name in built_in_names() if CODE_PREFIXES[name] in starts for code in _files_by_code(name)
    }
    return [card for code in codes if code in ours and (card := built_in_card(code))]


@cache
def _files_by_code(name: str) -> dict[str, str]:
    return {
        code.decode(): file
        for file in _file_names(name)
        for code in _CODE.findall((_folder(name) / file).read_bytes())
    }


@cache
def _cards(name: str, file: str) -> tuple[Card, ...]:
    import rtoml  # a first card would wait a second or two for tomllib on a Pi

    try:
        found = msgspec.convert(rtoml.loads((_folder(name) / file).read_text("utf-8")), _DeckFile)
        usual = {"category": found.category, "credit": found.credit, "licence": found.licence}
        themed = [
            table | {"category": part.title, "connection": part.connection}
            for part in found.round
            for table in part.card
        ]
        return tuple(_card(usual | table) for table in (*found.card, *themed))
    except Exception as error:
        error.add_note(f"In {name}/{file}")
        raise


def _card(table: dict[str, Any]) -> Card:
    try:
        return deck_cards.deck_card(table)
    except Exception as error:
        error.add_note(f"In the card {table.get('code') or table.get('question')}")
        raise


def _file_names(name: str) -> list[str]:
    return sorted(file.name for file in _folder(name).iterdir() if file.name.endswith(".toml"))


def _folder(name: str) -> Traversable:
    return files("appliance.assets") / "decks" / name
