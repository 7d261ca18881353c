"""Setting up a new game."""

from functools import partial
from typing import Any

from msgspec.structs import replace

from appliance.cards.built_in import deck_title
from appliance.cards.installed import DeckInfo
from appliance.core.cards import BOX_SIZE, LEVELS
from appliance.core.errors import Refusal
from appliance.core.setup import Setup
from appliance.core.words import counted, listed
from appliance.games.night.rounds.board import COLUMNS, ROWS
from appliance.games.registry import GAMES
from appliance.scenes.dial import Dial, Dialling
from appliance.scenes.how_to import HowTo
from appliance.scenes.menu import Menu, on_off
from appliance.scenes.menu_item import Item
from appliance.scenes.new_game.boards import saved_boards
from appliance.scenes.new_game.seating import Seating
from appliance.scenes.new_game.summary import MIXED, cards_name, game_name, level_name, own_cards
from appliance.scenes.new_game.usual_setups import Seats, reseated, seats_for, starter_item
from appliance.scenes.scene import SceneStack
from appliance.scenes.services import Services
from appliance.scenes.starting import start_game


def with_deck(setup: Setup, deck: DeckInfo | None) -> Setup:
    """With none, the table's own cards are played. A deck brings its own size and values."""
    setup = replace(setup, board_file="")
    if deck is None:
        return replace(setup, deck="", cards=BOX_SIZE) if setup.deck else setup
    usual = Setup(game="", seats=()).points
    return replace(setup, deck=deck.name, cards=deck.size, points=usual, mixed=False, boxes=())


def _target(points: int) -> str:
    return counted(points, "point") if points else "No target"


def _minutes(minutes: int) -> str:
    return counted(minutes, "minute") if minutes else "No time limit"


class Arranging(Menu):
    def __init__(self, stack: SceneStack, services: Services, setup: Setup) -> None:
        super().__init__(stack, game_name(setup), self._items)
        self._services, self._listing, self._setup = services, GAMES[setup.game].listing, setup

    def _items(self) -> list[Item]:
        setup, listing = self._setup, self._listing
        names = ", ".join(seat.name for seat in setup.seats)
        short = (
            names if len(names) <= 30 else counted(len(setup.seats), "team" if listing.members else "player")
        )
        cards = "Play with your own, or let the box deal from one of its decks."
        settings = self._settings()
        if setup.deck:
            del settings["points"], settings["quick"]
        if setup.board_file:
            del settings["columns"], settings["rows"]
        starter = [starter_item(setup, self._become)] if "first" in listing.settings else []
        return [
            Item("Start the game", self._start, hint=listing.blurb, verb="Start"),
            *self._phones_item(),
            Item("Teams" if listing.members else "Players", self._seat, short, names, "Change"),
            *starter,
            Item("Cards", self._choose_deck, cards_name(setup), cards, "Change"),
            *(item for name, item in settings.items() if name in listing.settings),
        ]

    def _phones_item(self) -> list[Item]:
        names = self._services.connected_phones.to_seat
        if not names:
            return []
        seats = seats_for(self._listing, names, self._setup.seats)
        hint = "Everyone who has joined on a phone plays."  # no names, as they may be for a night's approval
        seat = partial(self._become, reseated(self._setup, seats))
        return [Item("Seat the phones", seat, f"{len(names)} joined", hint, "Seat them")]

    def _settings(self) -> dict[str, Item]:
        setup = self._setup
        level = "What each card is worth: 5, 10 or 15 points."
        target = Dial(range(2001), setup.target or 0, 25, 5, _target)
        minutes = Dial(range(241), round(setup.minutes or 0), 5, 1, _minutes)
        limit = Dial(range(1, 1001), setup.bonus_limit, 25, 5, _target)
        return {
            "points": Item("Level", self._choose_level, level_name(setup), level, "Change"),
            "quick": self._switch("quick", "Quick play", "No press to draw a card: just give the verdicts."),
            "target": self._number("target", "Target", "The first to reach it wins.", target),
            "minutes": self._number("minutes", "Time", "When it is up, the most points win.", minutes),
            "columns": self._number(
                "columns", "Categories", "Across the board.", Dial(COLUMNS, setup.columns, 1)
            ),
            "rows": self._number("rows", "Values", "The tiles in each category.", Dial(ROWS, setup.rows, 1)),
            "bonus_limit": self._number(
                "bonus_limit", "Bonus limit", "The highest wager on a Bonus card.", limit
            ),
            "penalize_unanswered": self._switch(
                "penalize_unanswered",
                "Misses always cost",
                "House rule: if all miss a card, all lose its points.",
            ),
            "reshuffle": self._switch(
                "reshuffle", "Reshuffle", "House rule: an empty deck is refilled from the discards."
            ),
        }

    def _number(self, term: str, label: str, hint: str, dial: Dial) -> Item:
        def change() -> None:
            self.stack.push(
                Dialling(self.stack, label, hint, dial, lambda value: self._set(**{term: value or None}))
            )

        return Item(label, change, dial.words(dial.value), hint, "Change")

    def _switch(self, term: str, label: str, hint: str) -> Item:
        value = getattr(self._setup, term)
        return Item(
            label,
            partial(self._set, **{term: not value}),
            on_off(value),
            hint,
            f"Turn {on_off(not value).lower()}",
        )

    def _set(self, **terms: Any) -> None:
        self._become(replace(self._setup, **terms))

    def _become(self, setup: Setup) -> None:
        self._setup, self.heading = setup, game_name(setup)
        self.stack.back_to(self)

    def _seat(self) -> None:
        def changed(seats: Seats) -> None:
            self._setup = reseated(self._setup, seats)

        self.stack.push(Seating(self.stack, self._services, self._listing, self._setup.seats, changed))

    def _choose_level(self) -> None:
        items: dict[object, Item] = {
            points: Item(
                name,
                partial(self._set, points=points, mixed=False, boxes=(), cards=BOX_SIZE),
                counted(points, "point"),
            )
            for points, name in LEVELS.items()
        }
        values = listed(map(str, self._setup.card_values if self._setup.mixed else LEVELS), "or")
        items["mixed"] = Item(MIXED, self._choose_boxes, values, "Two or three boxes, shuffled together.")
        self._pick("Level", items, "mixed" if self._setup.mixed else self._setup.points)

    def _choose_boxes(self) -> None:
        boxes = set(self._setup.card_values if self._setup.mixed else ())

        def finish() -> None:
            if not boxes:
                raise Refusal("Put at least one box in.")
            mixed = len(boxes) > 1
            levels = tuple(sorted(boxes)) if mixed else ()
            self._set(points=min(boxes), mixed=mixed, boxes=levels, cards=BOX_SIZE * len(boxes))

        def items() -> list[Item]:
            hint = f"{counted(BOX_SIZE * len(boxes), 'card')} so far."
            rows = [
                Item(
                    name,
                    partial(boxes.symmetric_difference_update, {points}),
                    "In" if points in boxes else "Out",
                    hint,
                    "Take it out" if points in boxes else "Put it in",
                )
                for points, name in LEVELS.items()
            ]
            return [*rows, Item("That's all of them", finish, hint=hint, verb="Done")]

        self.stack.push(Menu(self.stack, "Which boxes are in?", items, back="Cancel"))

    def _choose_deck(self) -> None:
        setup = self._setup
        (own, hint), bare = own_cards(setup), with_deck(setup, None)
        items: dict[object, Item] = {("deck", ""): Item(own, partial(self._become, bare), hint=hint)}
        if "board_file" in self._listing.settings:
            for name in saved_boards(self._services.store.folder):
                choose = partial(self._become, replace(bare, board_file=name))
                items["board", name] = Item(name, choose, "Saved", "That night's board.")
        for deck in self._services.shelf.listing():
            if deck.questions == self._listing.questions and not deck.for_nights_only:
                items["deck", deck.name] = Item(
                    deck_title(deck.name),
                    partial(self._become, with_deck(setup, deck)),
                    counted(deck.size, "card"),
                    "The box deals the cards and shows them on the TV.",
                )
        self._pick("Cards", items, ("board", setup.board_file) if setup.board_file else ("deck", setup.deck))

    def _pick(self, heading: str, items: dict[object, Item], current: object) -> None:
        """Each row is under the value that it stands for, since two can have the same label."""
        selected = [*items].index(current) if current in items else 0
        self.stack.push(Menu(self.stack, heading, [*items.values()], selected))

    def _start(self) -> None:
        start = partial(start_game, self.stack, self._services, self._setup)
        if self._services.is_new_to(self._setup):
            self.stack.push(HowTo(self.stack, self._setup, start))
        else:
            start()
