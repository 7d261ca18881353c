"""The first screen: each button leads somewhere."""

from contextlib import suppress
from functools import partial

from appliance.core.errors import Refusal
from appliance.core.frames import Frame, HomeChoice, HomePage
from appliance.core.inputs import Scan
from appliance.core.later import imported_later
from appliance.core.moves import FOUR_BUTTONS, Button
from appliance.core.setup import Setup
from appliance.core.words import few
from appliance.games.names import NIGHT, PARTY_NAME
from appliance.games.registry import GAMES
from appliance.games.trivia.listings import GENERAL_TITLE
from appliance.match.store import StoredGame
from appliance.scenes.leaving import leaving_item
from appliance.scenes.menu import Menu
from appliance.scenes.menu_item import Item
from appliance.scenes.new_game.summary import game_name, summary
from appliance.scenes.new_game.usual_setups import usual_setup
from appliance.scenes.scene import Action, Scene, SceneStack
from appliance.scenes.services import Services

with imported_later():
    from appliance.scenes import starting
    from appliance.scenes.new_game import choosing
    from appliance.scenes.options import looks, my_cards, people, volumes

MOST_PAST_GAMES = 50
_GAMES = ("Anime trivia, TV Show", "Buzzers, trivia night", "Or, with no cards:", GENERAL_TITLE)
_PARTY = ("Play right now", "1 to 8 players", "No cards, no host")
_OPTIONS = ("My cards", "People", "Sound and picture", "Past games")


class Home(Scene):
    gives_way = True

    def __init__(self, stack: SceneStack, services: Services) -> None:
        super().__init__(stack)
        self._services = services
        self.unfinished: StoredGame | None = None
        self._names: dict[int, str] = {}  # by game

    def show(self, on_top: bool) -> None:
        if on_top:
            self._names.clear()
            games = self._services.store.games(MOST_PAST_GAMES)
            # A party that nobody joined was a slip, and mustn't bury the game before it.
            last = next((game for game in games if game.game != PARTY_NAME or game.result.scores), None)
            self.unfinished = last if last and not last.result.over else None

    def actions(self) -> dict[Button, Action]:
        actions = {button: action for button, (action, _) in self._choices().items()}
        return actions | {Button.MENU: actions[Button.WRONG]}

    def frame(self) -> Frame:
        choices = self._choices()
        shown = (
            HomeChoice(button, choices[button][0].label, choices[button][1])
            for button in FOUR_BUTTONS
            if button in choices
        )
        return Frame(HomePage(tuple(shown)), title="")

    def scan(self, scan: Scan) -> None:
        if scan.keyed and " " in scan.code:  # quick typing
            return
        if self.unfinished:  # whose card this may be, with a question that nobody should see yet
            raise Refusal("Resume the game first. To look a card up, open My cards in Options.")
        self._my_cards()
        self.stack.top.scan(scan)

    def resume(self, game: StoredGame) -> None:
        starting.reopen(self.stack, self._services, game.id)

    def _choices(self) -> dict[Button, tuple[Action, tuple[str, ...]]]:
        stack, services = self.stack, self._services
        new_game = Action("New game", lambda: choosing.choose_game(stack, services)), _GAMES
        party = Action("Party", lambda: starting.start_party(stack, services)), _PARTY
        choices = {
            Button.PASS: party,
            Button.CORRECT: new_game,
            Button.WRONG: (Action("Options", self._options), _OPTIONS),
        }
        night_goes_on = self.unfinished and self.unfinished.game == NIGHT  # one slip would bury it
        if (last := services.last_setup) and not night_goes_on:
            setup = usual_setup(services, GAMES[last.game].listing)
            about = summary(setup)
            choices[Button.ANSWER] = (
                Action("Play again", lambda: starting.start_game(stack, services, setup)),
                about,
            )
        if game := self.unfinished:
            resume = Action("Resume", partial(self.resume, game))
            choices[Button.PASS] = new_game
            if game.game == PARTY_NAME or not (night_goes_on or Button.ANSWER in choices):
                choices[Button.ANSWER] = party
            choices[Button.CORRECT] = (
                resume,
                (self._name_of(game), few(game.result.standings), "Paused"),
            )
        return choices

    def _options(self) -> None:
        stack = self.stack

        def items() -> list[Item]:
            return [
                *volumes.sound_items(stack, self._services),
                looks.look_item(stack, self._services),
                Item("Past games", self._past_games, hint="See a result, or pick up an unfinished game."),
                Item("My cards", self._my_cards, hint="Scan a card to see what it is, or to change that."),
                Item(
                    "People",
                    partial(people.show_people, stack, self._services),
                    hint="Who has played, and won.",
                ),
                *stack.attached_items(),
                leaving_item(stack, "Quit", "Quit Buzzdeck?", stack.quit),
            ]

        stack.push(Menu(stack, "Options", items))

    def _my_cards(self) -> None:
        self.stack.push(my_cards.MyCards(self.stack, self._services))

    def _past_games(self) -> None:
        items = [
            Item(
                f"{game.id}. {self._name_of(game)}" if game.id > 0 else self._name_of(game),  # unsaved
                partial(starting.reopen, self.stack, self._services, game.id),
                game.result.verdict,
                few(game.result.standings, 8),
                "Open",
            )
            for game in self._services.store.games(MOST_PAST_GAMES)
        ]
        self.stack.push(Menu(self.stack, "Past games", items or [Item("No game yet", None)]))

    def _name_of(self, game: StoredGame) -> str:
        """Only a game that the box deals can be named after its deck."""
        if game.id not in self._names:
            setup = Setup(game=game.game, seats=())
            with suppress(Refusal):  # opening it will say what is wrong
                setup = self._services.store.setup(game.id) if game.game in GAMES else setup
            self._names[game.id] = game_name(setup)
        return self._names[game.id]
