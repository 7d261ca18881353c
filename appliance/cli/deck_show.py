"""`buzzdeck deck show`: a file's cards, or an installed deck's."""

import argparse
import os
import sys
from collections.abc import Iterator
from contextlib import closing
from pathlib import Path
from typing import TYPE_CHECKING

import msgspec

from appliance.cards.reading.options import Options
from appliance.cli.card_fields import card_fields
from appliance.cli.deck_output import card_count, harmless, say, warn
from appliance.cli.folders import data_folder
from appliance.cli.reading_options import reading_options
from appliance.core.cards import Card, Deck, credits_of
from appliance.core.errors import Refusal
from appliance.core.words import lettered

if TYPE_CHECKING:
    from appliance.cards.question_care import Standing


def show(args: argparse.Namespace) -> None:
    deck, known = (_read(args), {}) if _is_a_file(args.deck) else _installed(args)
    if args.json:
        encoded = (msgspec.json.encode(card_fields(card, known.get(card.code))) for card in deck.cards)
        cards = b",\n".join(msgspec.json.format(each, indent=0) for each in encoded).decode()
        sys.stdout.buffer.write(harmless(f"[\n{cards}\n]\n").encode())  # UTF-8 in any locale
        sys.stdout.buffer.flush()
    else:
        numbered = enumerate(deck.cards, 1)
        say(line for number, card in numbered for line in _card_lines(number, card, known.get(card.code)))
        say(filter(None, (credits_of(deck.cards), f"{deck.name}: {card_count(deck)}.")))


def _read(args: argparse.Namespace) -> Deck:
    from appliance.cards.reading.reader import read_deck

    reading = read_deck(Path(args.deck), reading_options(args))
    warn(reading.warnings)
    return reading.deck


def _is_a_file(name: str) -> bool:
    """Or a folder, unless a deck has its name."""
    # Unlike Path's, these answer False for a name too long to be a file's.
    if not os.path.isdir(name):  # noqa: PTH112
        return os.path.exists(name)  # noqa: PTH110
    from appliance.cards.shelf import Shelf

    with closing(Shelf(data_folder())) as shelf:
        return all(deck.name.casefold() != name.casefold() for deck in shelf.listing())


def _installed(args: argparse.Namespace) -> tuple[Deck, dict[str, "Standing"]]:
    """With the standing of each card that has been played, retired or corrected."""
    from appliance.cards.question_care import standings
    from appliance.cards.shelf import Shelf
    from appliance.night.learning import learn_from_folder

    with closing(Shelf(data_folder())) as shelf:
        names = [deck.name for deck in shelf.listing()]
        if args.deck.casefold() not in map(str.casefold, names):
            raise Refusal(
                f'There is no file or deck called "{args.deck}". The decks are: {", ".join(names)}.'
            )
        if reading_options(args) != Options():
            raise Refusal(f'"{args.deck}" is an installed deck, and the options for reading apply to a file.')
        learn_from_folder(data_folder(), shelf)
        found = standings(shelf, shelf.original_deck(args.deck).cards)
        known = {each.card.code: each for each in found if each.tally or each.changes}
        return shelf.located_deck(args.deck), known


def _card_lines(number: int, card: Card, standing: "Standing | None") -> Iterator[str]:
    yield f"{number:>4}. {card.question or card.title}"
    yield from (f"      Clue {at}: {clue}" for at, clue in enumerate(card.clues, 1))
    if card.choices:
        yield "      " + "   ".join(lettered(card.choices))
    if card.answer:
        yield f"      Answer: {card.answer}" + "".join(f"  (or {other})" for other in card.accepted)
    if card.note:
        yield f"      Note: {card.note}"
    if card.decoys:
        yield f"      Decoys: {'; '.join(card.decoys)}"
    details = (
        card.kind if card.kind != "question" else "",
        "Bonus" if card.bonus else "",
        f"{card.points} points" if card.points else "",
        card.category,
        card.code,
        card.picture.name if card.picture else "",
        standing.changes.lower() if standing else "",
        standing.record.lower() if standing and standing.tally else "",
    )
    yield f"      {', '.join(filter(None, details))}\n"
