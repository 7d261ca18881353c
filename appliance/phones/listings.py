"""The stored games and a deck's cards, a page at a time. Slow, and not for the main thread."""

from collections.abc import Callable, Sequence
from contextlib import closing, suppress
from pathlib import Path
from typing import Annotated

from msgspec import Meta, Struct

from appliance.cards.shelf import Shelf
from appliance.core.errors import Refusal
from appliance.core.words import few, spelling_key
from appliance.games.names import NIGHT
from appliance.games.registry import game_named
from appliance.match.store import Store, StoredGame
from appliance.phones.downloads import json
from appliance.remote.exchange import Download

ON_A_PAGE = 20
Count = Annotated[int, Meta(ge=0, le=10_000_000)]


class Games(Struct, frozen=True):
    skip: Count = 0


class DeckPage(Struct, frozen=True):
    deck: str
    find: str = ""
    skip: Count = 0


def page_of(rows: Sequence[object], skip: int) -> Download:
    return json({"rows": rows[skip : skip + ON_A_PAGE], "more": len(rows) > skip + ON_A_PAGE})


def games(store: Store, wanted: Games) -> Download:
    found = store.games(wanted.skip + ON_A_PAGE + 1)[wanted.skip :]
    rows = [past_game(game) | {"name": _name(store, game)} for game in found[:ON_A_PAGE]]
    return json({"rows": rows, "more": len(found) > ON_A_PAGE})


def past_game(game: StoredGame) -> dict[str, object]:
    result = game.result
    about = {"id": game.id, "game": game.game, "started": game.started}
    return about | {"over": result.over, "verdict": result.verdict, "standings": few(result.standings, 12)}


def deck_page(folder: Path, wanted: DeckPage) -> Download:
    with closing(Shelf(folder)) as shelf:
        cards = shelf.deck(wanted.deck).cards
    find = spelling_key(wanted.find)
    found = [
        {
            "code": card.code if card.question else "",
            "number": number,
            "question": card.question or card.title,
            "answer": card.answer,
            "category": card.category,
        }
        for number, card in enumerate(cards, 1)
        if not find or find in spelling_key(f"{card.question} {card.title} {card.answer} {card.category}")
    ]
    return page_of(found, wanted.skip)


def remove_deck(folder: Path, removed: Callable[[], object], wanted: DeckPage) -> Download:
    with closing(Shelf(folder)) as shelf:
        shelf.remove(wanted.deck)
    removed()
    return json({"name": wanted.deck})


def _name(store: Store, game: StoredGame) -> str:
    if game.game == NIGHT:
        with suppress(Refusal):  # opening it will say what is wrong
            plan = store.setup(game.id).night
            return ", ".join(filter(None, (plan.name, plan.venue.name)))
    return game_named(game.game).listing.title
