"""The menu over a game: undo, the reasons for each point, and the host's moves."""

from collections.abc import Callable
from functools import partial

from msgspec.structs import replace

from appliance.core.moves import Button, Move, Offer
from appliance.core.views import View
from appliance.core.words import counted, signed
from appliance.games.names import NIGHT
from appliance.match.match import Match
from appliance.match.taking_back import UNDO
from appliance.scenes.dial import Dial, Dialling
from appliance.scenes.how_to import HowTo
from appliance.scenes.menu import Menu, confirm
from appliance.scenes.menu_item import Item
from appliance.scenes.naming import Naming
from appliance.scenes.options.looks import look_item
from appliance.scenes.options.volumes import sound_items
from appliance.scenes.scene import Action, SceneStack
from appliance.scenes.services import DEFAULT_PLAYER, DEFAULT_TEAM, Services, default_name
from appliance.scenes.spelling import Spelling

LARGEST_CORRECTION = 1000
_NAMING_VERBS = ("join", "add", "rename", "rename-team")
_LEADING_ON = ("review", "strike", "recount")  # to other items, so the menu stays open


def explain_points(stack: SceneStack, match: Match) -> None:
    items = [
        Item(
            f"{match.table.name(scored.seat)}: {scored.why}",
            None,
            signed(scored.points),
            scored.why,
            seat=scored.seat,
        )
        for scored in reversed(match.scorings())
    ]
    stack.push(Menu(stack, "Every point, latest first", items or [Item("No points yet", None)]))


def yes_to(offer: Offer) -> str:
    return f"Yes, {offer.label[0].lower()}{offer.label[1:]}"


class Pausing(Menu):
    def __init__(
        self,
        stack: SceneStack,
        services: Services,
        match: Match,
        view: Callable[[], View],
        make: Callable[[Move], object],
        leave: Callable[[], object],
        own_items: Callable[[], list[Item]],
    ) -> None:
        super().__init__(stack, "", self._items, back="Back to the game")
        self._services, self._match, self._make, self._go_home = services, match, make, leave
        self._view, self._own_items = view, own_items
        self._waiting: list[Item] = []
        self._game: tuple[list[Offer], list[Item]] | None = None

    def actions(self) -> dict[Button, Action]:
        undo = Action("Undo", partial(self._make, UNDO), about=self._match.last_step())
        return super().actions() | {Button.UNDO: undo}

    def _items(self) -> list[Item]:
        stack, match = self.stack, self._match
        over, undo = match.table.over, match.next_undo()
        self.heading = "Game over" if over else "Paused"
        take_back = partial(self._make, UNDO) if undo else None
        takes_back = f"Takes back: {undo}" if undo else "Nothing to undo."
        view, moves = self._view(), self._moves()
        is_secret = view.room and (view.room.scores_hidden or (view.room.scene != "lobby" and not view.tiles))
        attached = stack.attached_items()
        self._make_room_for([item for item in attached if item.urgent])
        return [
            Item("Back to the result" if over else "Resume", stack.pop, hint=view.prompt.headline, verb="Go"),
            *self._waiting,
            Item("Undo", take_back, hint=takes_back, verb="Undo", about=match.last_step()),
            *self._own_items(),
            Item("Why these scores?", None, hint="Not while the standings are a secret.")
            if is_secret
            else Item(
                "Why these scores?",
                partial(explain_points, stack, match),
                hint="Every point, and its reason.",
            ),
            *moves,
            *sound_items(stack, self._services),
            look_item(stack, self._services),
            *(item for item in attached if not item.urgent),
            Item("How to play", lambda: stack.push(HowTo(stack, match.setup))),
            Item("Main menu", self._go_home, hint="This game is kept, to pick up later."),
        ]

    def _moves(self) -> list[Item]:
        """Once for each move, since a night has hundreds of offers, and a press looks at the items often."""
        if self._game is None or self._game[0] is not self._match.offers():
            groups: dict[str, list[Offer]] = {}
            for offer in self._match.offers():
                if offer.in_menu:
                    groups.setdefault(offer.group or offer.label, []).append(offer)
            moves = [Item(name, partial(self._open, offers)) for name, offers in groups.items()]
            self._game = self._match.offers(), moves
        return self._game[1]

    def _make_room_for(self, waiting: list[Item]) -> None:
        """Requests come and go under the first row. Undo mustn't slide under the cursor when they do."""
        before, now = ([item.about for item in items] for items in (self._waiting, waiting))
        if self.selected > len(before):
            self.selected += len(now) - len(before)
        elif self.selected:
            chosen = before[self.selected - 1]
            self.selected = now.index(chosen) + 1 if chosen in now else 0
        self._waiting = waiting

    def _open(self, offers: list[Offer]) -> None:
        if not offers[0].group:
            self._ask(offers[0])
            return
        items = [
            Item(
                offer.label,
                partial(self._ask, offer),
                seat=offer.move.seat,
                indented=offer.move.member is not None,
            )
            for offer in offers
        ]
        self.stack.push(Menu(self.stack, offers[0].group, items))

    def _ask(self, offer: Offer) -> None:
        """Get whatever the move still lacks: an amount, some text, or a second thought."""
        stack, move, text_field = self.stack, offer.move, offer.text_field

        def with_text(text: str) -> None:
            self._finish(replace(move, text=text))

        def with_amount(amount: int) -> None:
            self._finish(replace(move, amount=amount))

        if offer.amounts and offer.amounts[0] >= 0:
            stack.push(Dialling(stack, offer.label, "", Dial.over(offer.amounts), with_amount))
        elif offer.amounts:
            ways = {"Add points": 1, "Take points away": -1}
            items = [Item(way, partial(self._dial, offer, way, sign)) for way, sign in ways.items()]
            stack.push(Menu(stack, offer.label, items))
        elif text_field and move.verb in _NAMING_VERBS:
            table = self._match.table
            teams = move.verb == "rename-team" or table.setup.game == NIGHT
            names = self._services.preferences.team_names if teams else self._services.preferences.names
            taken = table.players + table.names(table.ring)
            default = text_field.now or default_name(DEFAULT_TEAM if teams else DEFAULT_PLAYER, taken)
            stack.push(Naming(stack, text_field.prompt, default, names, taken, with_text))
        elif text_field:
            stack.push(Spelling.of(stack, text_field, with_text))
        elif offer.group and move.verb != "remove":  # it took two choices to get here
            self._finish(move)
        else:
            confirm(
                stack, f"{offer.label}?", yes_to(offer), "Undo can take it back.", partial(self._finish, move)
            )

    def _dial(self, offer: Offer, way: str, sign: int) -> None:
        dial = Dial(range(1, LARGEST_CORRECTION + 1), 1, words=lambda points: counted(points, "point"))

        def done(points: int) -> None:
            self._finish(replace(offer.move, amount=sign * points))

        self.stack.push(Dialling(self.stack, f"{offer.label}: {way.lower()}", "", dial, done))

    def _finish(self, move: Move) -> None:
        self._make(move)
        self.stack.back_to(self)
        if self._match.setup.night:  # its screens have no line for what just happened
            self.stack.tell(self._match.table.news)
        if move.verb not in _LEADING_ON:
            self.stack.pop()
