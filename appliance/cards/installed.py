"""The rows in which an installed deck is stored."""

import sqlite3
import zlib
from collections.abc import Iterator
from contextlib import contextmanager

import msgspec

from appliance.cards.candidates import decode_card
from appliance.cards.piles import form_of, topic_of
from appliance.cards.stickers import sticker_card
from appliance.core.cards import Card, Deck, code_forms

_Row = tuple[str, str, int, int, str, str, bytearray]  # sqlite3 binds that sooner than bytes

_LONGEST_BARCODE = 14  # digits, as on a carton


class DeckInfo(msgspec.Struct, frozen=True):
    name: str
    size: int
    bonus: int  # how many of its cards are Bonus cards
    questions: bool  # False for a TV Show deck
    built_in: bool
    edition: int = 0
    for_nights_only: bool = False


def row_of(card: Card) -> _Row:
    place, stored = zlib.crc32(card.code.encode()), bytearray(msgspec.json.encode(card))
    return card.code, card.kind, int(card.bonus), place, topic_of(card), form_of(card), stored


def insert(database: sqlite3.Connection, deck: Deck, rows: list[_Row]) -> int:
    edition, bonus = zlib.crc32(b"".join(row[-1] for row in rows)), sum(card.bonus for card in deck.cards)
    asks = any(card.kind == "question" for card in deck.cards)
    ids = "SELECT id FROM decks UNION SELECT id FROM retired_decks"
    deck_id: int = database.execute(f"SELECT coalesce(max(id), 0) + 1 FROM ({ids})").fetchone()[0]
    database.execute(
        "INSERT INTO decks VALUES (?, ?, ?, ?, ?, ?, ?)",
        (deck_id, deck.name.casefold(), deck.name, len(rows), bonus, asks, edition),
    )
    turn = "SELECT turn FROM asked WHERE code = ?1"
    with _indexing_afterwards(database, len(rows)):
        database.executemany(
            "INSERT INTO cards (code, kind, bonus, place, topic, form, card, deck, turn)"
            f" VALUES (?, ?, ?, ?, ?, ?, ?, {deck_id}, coalesce(({turn}), 0))",
            rows,
        )
    return deck_id


@contextmanager
def _indexing_afterwards(database: sqlite3.Connection, arriving: int) -> Iterator[None]:
    """Making an index anew takes half as long a card as adding to it. A rollback brings it back too."""
    (stored,) = database.execute("SELECT count(*) FROM cards").fetchone()
    query = "SELECT name, sql FROM sqlite_master WHERE type = 'index' AND tbl_name = 'cards'"
    indexes = database.execute(query).fetchall() if arriving >= stored else []
    for name, _ in indexes:
        database.execute(f'DROP INDEX "{name}"')
    yield
    for _, making in indexes:
        database.execute(making)


def set_aside(database: sqlite3.Connection, name: str) -> None:
    """It becomes an old edition, which a game that began with it still deals from."""
    this, folded = "FROM decks WHERE folded_name = ?", (name.casefold(),)
    database.execute(f"INSERT INTO retired_decks SELECT id, folded_name, edition {this}", folded)
    database.execute(f"DELETE {this}", folded)


def old_edition_id(database: sqlite3.Connection, name: str, edition: int | None) -> int | None:
    query = "SELECT max(id) FROM retired_decks WHERE folded_name = ? AND edition = ?"
    found: int | None = database.execute(query, (name.casefold(), edition)).fetchone()[0]
    return found


def old_editions(database: sqlite3.Connection) -> set[tuple[str, int]]:
    return set(database.execute("SELECT folded_name, edition FROM retired_decks"))


def discard(database: sqlite3.Connection, folded_name: str, edition: int) -> None:
    these = "FROM retired_decks WHERE folded_name = ? AND edition = ?"
    database.execute(f"DELETE FROM cards WHERE deck IN (SELECT id {these})", (folded_name, edition))
    database.execute(f"DELETE {these}", (folded_name, edition))


def mark_asked(database: sqlite3.Connection, code: str) -> None:
    # A counter, because a Pi has no clock to trust after a power cut.
    turn = database.execute("REPLACE INTO asked (code) VALUES (?)", (code,)).lastrowid
    database.execute("UPDATE cards SET turn = ? WHERE code = ?", (turn, code))


def listing(database: sqlite3.Connection) -> list[DeckInfo]:
    rows = database.execute("SELECT name, size, bonus, questions, edition FROM decks ORDER BY folded_name")
    return [
        DeckInfo(name, size, bonus, bool(asks), False, edition) for name, size, bonus, asks, edition in rows
    ]


def named(database: sqlite3.Connection, name: str) -> tuple[int, str] | None:
    """The deck's id, and its name as it was spelled."""
    row = database.execute("SELECT id, name FROM decks WHERE folded_name = ?", (name.casefold(),)).fetchone()
    return (row[0], row[1]) if row else None


def cards(database: sqlite3.Connection, deck_id: int) -> tuple[Card, ...]:
    rows = database.execute("SELECT card FROM cards WHERE deck = ? ORDER BY rowid", (deck_id,))
    return tuple(decode_card(stored) for (stored,) in rows)


def cards_naming_files(database: sqlite3.Connection, name: str) -> list[Card]:
    """And perhaps a few more."""
    query = (
        "SELECT card FROM cards JOIN decks ON id = deck"
        " WHERE folded_name = ? AND instr(card, CAST('\"name\":' AS BLOB))"
    )
    return [decode_card(stored) for (stored,) in database.execute(query, (name.casefold(),))]


def card_with_code(database: sqlite3.Connection, code: str) -> Card | None:
    """From the latest deck that has it."""
    query = "SELECT card FROM cards JOIN decks ON id = deck WHERE code = ? ORDER BY deck DESC"
    # A card may have been printed without the zeros that its workbook's format puts before its code.
    padded = map(code.zfill, range(len(code) + 1, _LONGEST_BARCODE + 1)) if code.isdecimal() else ()
    for form in (*code_forms(code), *padded):
        if row := database.execute(query, (form,)).fetchone():
            return decode_card(row[0])
    return None


def sticker_codes(database: sqlite3.Connection) -> list[str]:
    query = "SELECT code FROM cards JOIN decks ON id = deck WHERE code BETWEEN 'BZS' AND 'BZT'"
    return [code.upper() for (code,) in database.execute(query) if sticker_card(code)]


def bonus_codes(database: sqlite3.Connection, deck_id: int) -> set[str]:
    query = "SELECT code FROM cards WHERE deck = ? AND kind = 'question' AND bonus = 1"
    return {code.upper() for (code,) in database.execute(query, (deck_id,))}


def topic_after(database: sqlite3.Connection, deck_id: int, topic: str) -> str:
    """Empty after the last."""
    query = "SELECT min(topic) FROM cards WHERE deck = ? AND topic > ?"
    return database.execute(query, (deck_id, topic)).fetchone()[0] or ""
