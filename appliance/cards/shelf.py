"""Every deck the box has, the codes it was taught, and which cards it asked when."""

import random
import sqlite3
from collections.abc import Collection, Iterator
from contextlib import contextmanager
from itertools import islice
from pathlib import Path

import msgspec

from appliance.cards import amendments, difficulty, installed
from appliance.cards import taught as teaching
from appliance.cards.built_in import (
    FOR_NIGHTS_ONLY,
    RESERVED_NAMES,
    built_in_card,
    built_in_counts,
    built_in_deck,
    built_in_names,
)
from appliance.cards.candidates import Candidate, built_in_pages, installed_pages
from appliance.cards.installed import DeckInfo
from appliance.cards.migrations import STEPS
from appliance.cards.piles import BUILT_IN, Pile, topic_of
from appliance.cards.stickers import MAT, sticker_card
from appliance.cards.taught import Taught
from appliance.core.card_media import FILE_KEYS
from appliance.core.cards import Card, Deck, Kind
from appliance.core.errors import Refusal
from appliance.core.later import imported_later
from appliance.storage.database import Database
from appliance.storage.media_store import MediaStore

with imported_later():
    from appliance.cards import admission

HAND = 16  # how many candidates a card game's deal looks at


class Shelf:
    """Kept in `folder`, or in memory if that is None. Names and codes match in any letter case."""

    def __init__(self, folder: Path | None) -> None:
        self.file = Database(folder and folder.absolute() / "decks.db", STEPS)
        self.media = MediaStore(folder)

    def listing(self) -> list[DeckInfo]:
        with self.transaction() as database:
            own = installed.listing(database)
        hidden = {info.name.casefold() for info in own}
        ours = (name for name in built_in_names() if name not in hidden)
        return [
            DeckInfo(name, *built_in_counts(name), True, for_nights_only=name in FOR_NIGHTS_ONLY)
            for name in ours
        ] + own

    def is_built_in(self, name: str, edition: int | None = None) -> bool:
        folded = name.casefold()
        if folded not in built_in_names():
            return False
        if folded in RESERVED_NAMES or edition == BUILT_IN:
            return True
        with self.transaction() as database:
            return not (installed.named(database, name) or installed.old_edition_id(database, name, edition))

    def deck(self, name: str) -> Deck:
        """With the host's corrections."""
        deck = self.original_deck(name)
        with self.transaction() as database:
            stored = amendments.look_up(database)
        return Deck(deck.name, tuple(amendments.amended(card, stored) for card in deck.cards))

    def original_deck(self, name: str) -> Deck:
        if self.is_built_in(name):
            return built_in_deck(name.casefold())
        with self.transaction() as database:
            deck_id, name = self._installed(database, name)
            return Deck(name, installed.cards(database, deck_id))

    def located_deck(self, name: str) -> Deck:
        """With a path to each picture, to print or show it."""
        deck = self.deck(name)
        return Deck(
            deck.name, tuple(self.media.located(card) if card.has_media else card for card in deck.cards)
        )

    def cards_with_pictures(self, name: str) -> list[Card]:
        """Empty if no such deck is installed."""
        with self.transaction() as database:
            cards = installed.cards_naming_files(database, name)
        return [card for card in cards if card.has_media and self._has_its_media(card)]

    def add(self, deck: Deck, *, replace: bool = False) -> list[str]:
        """Install a deck, whole or not at all. Returns warnings about codes that something else has too."""
        admission.check_deck(deck)
        with self.media.adding(), self.transaction() as database:
            admission.check_name_is_free(database, deck.name, replace)
            # Before taking the lock that a game needs.
            rows = list(map(installed.row_of, admission.with_media_stored(deck.cards, self.media)))
            database.execute("BEGIN IMMEDIATE")
            admission.check_name_is_free(database, deck.name, replace)
            installed.set_aside(database, deck.name)
            warnings = admission.clashes(database, deck)
            teaching.outrank(database, installed.insert(database, deck, rows))
            return warnings

    def remove(self, name: str) -> None:
        if self.is_built_in(name):
            raise Refusal(f'"{name}" is built in, and can\'t be removed.')
        with self.transaction() as database:
            self._installed(database, name)
            installed.set_aside(database, name)

    def old_editions(self) -> set[tuple[str, int]]:
        """The folded name and edition of each deck that was replaced or removed, and can still deal."""
        with self.transaction() as database:
            return installed.old_editions(database)

    def discard(self, editions: Collection[tuple[str, int]]) -> None:
        with self.transaction() as database:
            for deck in editions:
                installed.discard(database, *deck)

    def find(self, code: str) -> Card | None:
        """A code on the table mat gives a card that has none."""
        known = teaching.meaning(self.taught(code), self.in_a_deck(code))
        return known or sticker_card(code) or MAT.get(code.upper())

    def taught(self, code: str) -> Taught | None:
        with self.transaction() as database:
            return teaching.look_up(database, code)

    def in_a_deck(self, code: str) -> Card | None:
        if (card := self.original(code)) is None:
            return None
        with self.transaction() as database:
            return amendments.amended(card, amendments.look_up(database, [card.code]))

    def original(self, code: str) -> Card | None:
        with self.transaction() as database:
            card = installed.card_with_code(database, code)
        return card or built_in_card(code)

    def own_codes(self) -> list[str]:
        """Those that were taught, and the stickers that an installed deck has."""
        with self.transaction() as database:
            return sorted({*teaching.codes(database), *installed.sticker_codes(database)})

    def teach(self, card: Card) -> None:
        """Its picture, if it has one, is already in the media store."""
        if not card.code:
            raise Refusal("A card without a code can't be taught.")
        with self.transaction() as database:
            teaching.store(database, card)

    def forget(self, code: str) -> None:
        with self.transaction() as database:
            if not teaching.delete(database, code):
                raise Refusal(f'The code "{code}" was never taught.')

    def mark_asked(self, *codes: str) -> None:
        with self.transaction() as database:
            for code in codes:
                installed.mark_asked(database, code)

    def deal(
        self,
        name: str,
        *,
        kind: Kind,
        bonus: bool,
        exclude: Collection[str],
        chance: random.Random,
        edition: int | None = None,
    ) -> Card | None:
        """A card never asked, or else one of those asked longest ago."""
        excluded = {code.upper() for code in exclude}
        found = self.candidates(Pile(name, kind, bonus, edition=edition), chance)
        hand = list(islice((each for each in found if each.card.code.upper() not in excluded), HAND))
        # The older half is enough choice that the order doesn't repeat, and spares the cards just asked.
        hand = [each for each in hand if not each.turn] or hand[: (len(hand) + 1) // 2]
        return chance.choice(hand).card if hand else None

    def candidates(self, pile: Pile, chance: random.Random | None) -> Iterator[Candidate]:
        """The freshest first or, with no `chance`, from the top. None is retired, or has lost its picture."""
        if self.is_built_in(pile.deck, pile.edition):
            pages = built_in_pages(self.transaction, pile, chance)
        else:
            with self.transaction() as database:
                deck_id = self._deck_id(database, pile.deck, pile.edition)
            pages = installed_pages(self.transaction, deck_id, pile, chance)
        for page in pages:
            codes = [each.card.code for each in page]
            with self.transaction() as database:
                stored, tallies = amendments.look_up(database, codes), difficulty.look_up(database, codes)
            for card, turn, _ in page:
                amendment = amendments.amendment_of(card, stored) if stored else None
                if not (amendment and amendment.retired) and self._has_its_media(card):
                    level = difficulty.level_of(card, tallies.get(card.code.upper()))
                    yield Candidate(amendments.amended(card, stored) if amendment else card, turn, level)

    def topics(self, name: str) -> Iterator[str]:
        """As `topic_of` spells them. Each is one step through an index."""
        if self.is_built_in(name):
            yield from sorted(set(map(topic_of, built_in_deck(name.casefold()).cards)) - {""})
            return
        topic = ""
        while True:
            with self.transaction() as database:
                topic = installed.topic_after(database, self._installed(database, name)[0], topic)
            if not topic:
                return
            yield topic

    def bonus_codes(self, name: str, edition: int | None = None) -> set[str]:
        """Of the deck's Bonus cards, in capitals."""
        if self.is_built_in(name, edition):
            return {card.code.upper() for card in built_in_deck(name.casefold()).cards if card.bonus}
        with self.transaction() as database:
            return installed.bonus_codes(database, self._deck_id(database, name, edition))

    def close(self) -> None:
        self.file.close()

    @contextmanager
    def transaction(self) -> Iterator[sqlite3.Connection]:
        try:
            with self.file.transaction() as connection:
                yield connection
        except msgspec.DecodeError as error:
            raise Refusal(f"A stored card is damaged ({error}). Add its deck again.") from error
        except UnicodeEncodeError as error:
            raise Refusal(f"{error.object!a} is not valid text.") from error

    def _has_its_media(self, card: Card) -> bool:
        return not card.has_media or all(
            self.media.has(each) for key in FILE_KEYS if (each := getattr(card, key))
        )

    def _deck_id(self, database: sqlite3.Connection, name: str, edition: int | None) -> int:
        return installed.old_edition_id(database, name, edition) or self._installed(database, name)[0]

    def _installed(self, database: sqlite3.Connection, name: str) -> tuple[int, str]:
        if found := installed.named(database, name):
            return found
        names = ", ".join(info.name for info in self.listing())
        raise Refusal(f'There is no deck called "{name}". The decks are: {names}.')
