"""What the buttons and keys do in a game. It all comes from the offers."""

from collections.abc import Callable
from functools import partial

from msgspec.structs import replace

from appliance.core.cards import Card
from appliance.core.inputs import EditKey
from appliance.core.moves import FOUR_BUTTONS, Button, Move, Offer
from appliance.core.views import Column
from appliance.match.live import Live
from appliance.scenes.dial import Dial
from appliance.scenes.in_play import dealing
from appliance.scenes.in_play.grid_cursor import GridCursor
from appliance.scenes.in_play.notepad import Notepad
from appliance.scenes.menu import Menu
from appliance.scenes.menu_item import Item
from appliance.scenes.scene import Action, Scene
from appliance.scenes.services import Services
from appliance.scenes.spelling import Spelling

BUZZES_FORESEEN = 8
HOLD_FOR_THE_MENU = "Hold ANSWER for the menu"


class MoveButtons:
    def __init__(
        self,
        scene: Scene,
        services: Services,
        live: Live,
        dealer: dealing.Dealer,
        make: Callable[[Move], None],
    ) -> None:
        self.notepad = Notepad(live.drafts)
        self.dial: Dial | None = None
        self.cursor = GridCursor()
        self._scene, self._stack, self._match = scene, scene.stack, live.match
        self._services, self._dealer, self._make = services, dealer, make
        self._dialled = False  # the amount that is being entered came from the buttons
        self._offers: list[Offer] = []  # those on a button, of a night's hundreds
        self._asks_amount: Offer | None = None
        values, usual = live.match.setup.card_values, live.match.setup.points
        self._card_value = usual if usual in values else values[0]

    def follow(self, offers: list[Offer], grid: tuple[Column, ...]) -> None:
        """The game has moved on."""
        self.cursor.follow(grid, offers)
        self._offers = [offer for offer in offers if offer.button]
        self.notepad.follow(offers)
        self._follow_dial(offers)

    def actions(self) -> dict[Button, Action]:
        by_button: dict[Button, list[Offer]] = {}
        for offer in self._offers:
            if offer.button:
                by_button.setdefault(offer.button, []).append(offer)
        actions, table = {}, self._match.table
        for button, (offer, *rivals) in by_button.items():
            # In quick play, one card's phase can be just like the last one's.
            about = self._match.last_step() if button == Button.UNDO else (table.phase, table.left)
            if rivals:
                actions[button] = Action(offer.group, partial(self._pick, [offer, *rivals]), about=about)
            else:
                actions[button] = Action(
                    offer.label, partial(self._take, offer), about=about, needs_reading=offer.implies_a_draw
                )
        actions |= self.cursor.actions(self._stack, self._take)
        return actions | self._dial_actions() | self._value_actions()

    def shown_amount(self) -> int | None:
        """None while a phone may be entering it: the room would take the dial's number for the real one."""
        if not (self.dial and self._asks_amount):
            return None
        phones = self._services.connected_phones
        is_on_a_phone = phones.hosts or phones.has_any(self._asks_amount.by)
        return self.dial.value if self.dial.in_use or not is_on_a_phone else None

    def likely_moves(self) -> list[Move]:
        """One for each of the four buttons that makes one, and the first few buzzers'."""
        moves = {offer.button: offer.move for offer in self._offers if offer.button in FOUR_BUTTONS}
        if self.dial and self._asks_amount:
            moves[Button.CORRECT] = replace(self._asks_amount.move, amount=self.dial.value)
        if self.cursor.offer:
            moves[Button.CORRECT] = self.cursor.offer.move
        buzzes = [offer.move for offer in self._offers if offer.buzzer is not None]
        return list(dict.fromkeys([*buzzes[:BUZZES_FORESEEN], *moves.values()]))

    def type(self, text: str) -> None:
        (self.dial or self.notepad).type(text)

    def edit(self, key: EditKey) -> None:
        if key == "backspace":
            self.notepad.delete()
        elif key == "tab":
            following = self.notepad.following()
            if note := self.notepad.take():
                self._make(note)
            self.notepad.open(following)
        elif note := self.notepad.take():
            self._make(note)

    def footnote(self, wrong_is_taken: bool) -> str:
        if self.notepad.draft():
            return "Enter saves the note. Tab picks another."
        if self.notepad.target and self._stack.has_keyboard:
            return "Type to take notes, if you like"
        if not (wrong_is_taken or any(offer.button == Button.WRONG for offer in self._offers)):
            return ""
        lost = self._dealer.answer_is_lost()
        return "No phone has the answer: hold ANSWER to show it" if lost else HOLD_FOR_THE_MENU

    def _follow_dial(self, offers: list[Offer]) -> None:
        public = (offer for offer in offers if offer.amounts and not (offer.in_menu or offer.private))
        if (asks := next(public, None)) != self._asks_amount:  # a move from a phone leaves it as it is
            self._asks_amount, amounts = asks, asks and asks.amounts
            self.dial = Dial.over(amounts) if amounts else None
            if self.dial:
                self.dial.in_use = self._dialled

    def _dial_actions(self) -> dict[Button, Action]:
        if not (self.dial and self._asks_amount):
            return {}
        offer, amount = self._asks_amount, self.dial.value
        enter = partial(self._enter, replace(offer.move, amount=amount))
        confirm = Action(f"{offer.label} {amount}", enter, about=offer.move)
        if self._match.setup.night and self.shown_amount() is None:  # and nor is the legend
            confirm = Action("Use the buttons", partial(self._take_up, self.dial))
        return self.dial.actions(self._stack) | {Button.CORRECT: confirm}

    def _take_up(self, dial: Dial) -> None:
        dial.in_use = True
        self._stack.cue("step")

    def _enter(self, move: Move) -> None:
        self._dialled = True
        try:
            self._make(move)
        finally:
            self._dialled = False

    def _value_actions(self) -> dict[Button, Action]:
        """With boxes mixed, a physical card's value is set before it is drawn."""
        ordinary = next((offer for offer in self._offers if offer.move.card == Card()), None)
        if not (self._match.setup.mixed and ordinary and ordinary.button):
            return {}
        value, values = self._card_value, self._match.setup.card_values
        other = next((points for points in values if points > value), values[0])
        return {
            ordinary.button: Action(
                f"Draw a {value}-point card", partial(self._make, Move("draw", card=Card(points=value)))
            ),
            Button.CORRECT: Action(f"Change to {other}", partial(self._set_value, other)),
        }

    def _take(self, offer: Offer) -> None:
        if offer.text_field and not offer.text_field.optional:
            self._stack.push(Spelling.of(self._stack, offer.text_field, partial(self._fill, offer)))
            return
        if note := self.notepad.take():
            self._make(note)
            if offer.covers(note) or not self._match.allows(offer.move):  # the note was the step itself
                return
        self._make(self._dealer.dealt(offer.move))

    def _fill(self, offer: Offer, text: str) -> None:
        self._make(replace(offer.move, text=text))
        self._stack.back_to(self._scene)

    def _pick(self, offers: list[Offer]) -> None:
        def take(offer: Offer) -> None:
            self._stack.back_to(self._scene)
            self._take(offer)

        items = [Item(offer.label, partial(take, offer), seat=offer.move.seat) for offer in offers]
        self._stack.push(Menu(self._stack, offers[0].group, items))

    def _set_value(self, points: int) -> None:
        self._card_value = points
        self._stack.cue("step")
