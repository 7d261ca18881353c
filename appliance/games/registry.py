"""Every game the box plays."""

from collections.abc import Callable, Iterator, Mapping

from appliance.core.errors import Refusal
from appliance.core.game import Game
from appliance.core.later import imported_later
from appliance.core.setup import Seat, Setup
from appliance.core.words import listed, new_name, spelling_key
from appliance.games.names import NIGHT, PARTY_NAME

with imported_later():
    from appliance.games.night import board_game, buzzer_game
    from appliance.games.night import game as night
    from appliance.games.party import game as party
    from appliance.games.trivia import game as trivia
    from appliance.games.tv_show import game as tv_show


class _Games(Mapping[str, Game]):
    """By their listings' names. The first screen loads only the rules of the games that it shows."""

    def __init__(self, games: dict[str, Callable[[], Game]]) -> None:
        self._games = games

    def __getitem__(self, name: str) -> Game:
        return self._games[name]()

    def __contains__(self, name: object) -> bool:
        return name in self._games

    def __iter__(self) -> Iterator[str]:
        return iter(self._games)

    def __len__(self) -> int:
        return len(self._games)


_IN_THE_MENUS: dict[str, Callable[[], Game]] = {
    "trivia-duel": lambda: trivia.DUEL,
    "trivia-group": lambda: trivia.GROUP,
    "trivia-teams": lambda: trivia.TEAMS,
    "tv-show": lambda: tv_show.TV_SHOW,
    "buzzer": lambda: buzzer_game.BUZZER,
    "board": lambda: board_game.BOARD,
}
GAMES = _Games(_IN_THE_MENUS)
# A night or a party is set up from a plan, so neither is among the games that the menus set up.
EVERY_GAME = _Games({**_IN_THE_MENUS, NIGHT: lambda: night.NIGHT_GAME, PARTY_NAME: lambda: party.PARTY})


def game_named(name: str) -> Game:
    if name not in EVERY_GAME:
        raise Refusal(f"There is no game “{name}”. The games are {listed(EVERY_GAME)}.")
    return EVERY_GAME[name]


def game_for(setup: Setup) -> Game:
    """The set-up's game, once it is clear that these seats can play it."""
    game = game_named(setup.game)
    listing = game.listing
    if (setup.night is None) == (setup.game not in GAMES):
        raise Refusal("A night or a party takes a plan, and no other game does.")
    if setup.board is not None and game is not board_game.BOARD:
        raise Refusal("Only the game “board” takes a `board`.")
    _check_count(
        len(setup.seats), listing.seats, f"{listing.name} takes", "teams" if listing.members else "players"
    )
    for seat in setup.seats:
        if listing.members:
            _check_count(len(seat.members), listing.members, f"The team {seat.name} needs", "players")
        elif seat.members:
            raise Refusal(f"{listing.name} takes players, not teams.")
    _check_names([seat.name for seat in setup.seats])
    _check_names([player for seat in setup.seats for player in seat.players])
    if setup.first and spelling_key(setup.first) not in (spelling_key(seat.name) for seat in setup.seats):
        raise Refusal(
            f"“{setup.first}” can't start: no {'team' if listing.members else 'player'} has that name."
        )
    return game


def game_seating(game: Game, seats: tuple[Seat, ...]) -> Game:
    """The mode of this game that fits these seats: two players and a late third are a group."""
    wanted = (game.listing.title, game.listing.members)
    modes = (mode for mode in GAMES.values() if (mode.listing.title, mode.listing.members) == wanted)
    return next(mode for mode in modes if len(seats) in mode.listing.seats)


def _check_count(count: int, allowed: range, subject: str, noun: str) -> None:
    if count not in allowed:
        span = f"{allowed[0]} to {allowed[-1]}" if len(allowed) > 1 else str(allowed[0])
        raise Refusal(f"{subject} {span} {noun}, not {count}.")


def _check_names(names: list[str]) -> None:
    for place, name in enumerate(names):
        new_name(name, names[:place])
