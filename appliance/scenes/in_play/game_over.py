"""What the buttons do once a game is over."""

from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path

from msgspec.structs import replace

from appliance.cards.own_cards import with_own_cards
from appliance.core.moves import Button
from appliance.core.season import Season
from appliance.core.setup import Setup
from appliance.games.registry import game_seating
from appliance.match.match import Match
from appliance.scenes.handing_out import HandingOut, on_each_paper
from appliance.scenes.league import show_league
from appliance.scenes.menu import Menu
from appliance.scenes.menu_item import Item
from appliance.scenes.new_game.usual_setups import moved_on, starter_item
from appliance.scenes.pausing import explain_points
from appliance.scenes.scene import Action, SceneStack
from appliance.scenes.services import Services
from appliance.scenes.sharing import Handout


def setup_now(match: Match) -> Setup:
    """The set-up with its late and renamed players."""
    table, starter = match.table, match.setup.first_seat
    seats = tuple(table.seats[seat] for seat in table.ring)
    first = table.name(starter) if match.setup.first and starter in table.ring else ""
    return replace(table.setup, seats=seats, first=first, game=game_seating(match.game, seats).listing.name)


def offer_poster(stack: SceneStack, services: Services, season: Season, also: Action) -> None:
    told = with_own_cards(season, services.shelf)

    def write(paper: str, path: Path) -> Sequence[str]:
        from appliance.cards.printing.poster import write_poster

        return write_poster(told, path, paper)

    forms = on_each_paper(lambda paper: Handout(season.title or "season", partial(write, paper)))
    stack.push(HandingOut(stack, "The season's poster", forms, "buzzdeck recap -o season.pdf", also))


def closing_actions(
    stack: SceneStack, services: Services, match: Match, start: Callable[[Setup], None]
) -> dict[Button, Action]:
    if match.setup.night:
        again = Action("League table", partial(show_league, stack, services))
    else:
        again = Action("Rematch", partial(_offer_rematch, stack, match, start), needs_reading=True)
    return {
        Button.ANSWER: again,
        Button.PASS: Action("Main menu", stack.from_home),
        Button.CORRECT: Action("Why these scores?", partial(explain_points, stack, match)),
    }


def _offer_rematch(stack: SceneStack, match: Match, start: Callable[[Setup], None]) -> None:
    """Asked first, as ANSWER is also the habit of drawing a card, and the hold for the menu."""
    setup = setup_now(match)
    hint = "The same players and rules."
    if setup.seats != match.table.seats:
        numbered = (f"{number} {seat.name}" for number, seat in enumerate(setup.seats, 1))
        hint += f" The buzzers go clockwise again: {', '.join(numbered)}."
    takes_turns = "first" in match.game.listing.settings
    setup = moved_on(setup) if takes_turns else setup

    def change(changed: Setup) -> None:
        nonlocal setup
        setup = changed

    def items() -> list[Item]:
        again = Item("Start the rematch", partial(start, setup), hint=hint, verb="Start")
        return [again, starter_item(setup, change)] if takes_turns else [again]

    stack.push(Menu(stack, "Play again?", items))
