"""buzzdeck demo"""

import argparse
from collections.abc import Callable
from contextlib import closing, suppress
from importlib.resources import files
from pathlib import Path
from random import Random
from typing import TYPE_CHECKING

from appliance.cli.options import add_window_options
from appliance.core.errors import Refusal
from appliance.core.frames import Frame
from appliance.games.names import NIGHT, PARTY_NAME
from appliance.games.registry import EVERY_GAME
from appliance.match.record import read_record

if TYPE_CHECKING:
    from appliance.simulation.box import SimulatedBox
    from appliance.simulation.player import ScriptedPlayer

PACE_SECONDS = 1.6
ON_THE_PODIUM_SECONDS = (6, 10)


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "game", metavar="GAME", nargs="?", choices=EVERY_GAME, help=f"{', '.join(EVERY_GAME)} (default: each)"
    )
    parser.add_argument(
        "--screenshots", metavar="DIR", type=Path, help="save each screen, with no display or waiting"
    )
    add_window_options(parser)
    parser.set_defaults(run=run)


def run(args: argparse.Namespace) -> None:
    from appliance.screen.area import CANVAS
    from appliance.screen.window import open_window
    from appliance.simulation.box import Closed, SimulatedBox

    folder = args.screenshots
    screen = (args.size or CANVAS) if folder else open_window(args.size, args.fullscreen)
    with suppress(Closed):
        for game in [args.game] if args.game else EVERY_GAME:
            with closing(SimulatedBox(screen, watched=not folder)) as simulation:
                if folder:
                    simulation.on_step = _photographer(simulation, folder, game)
                play(simulation, game)
            if folder:
                print(f"Saved the screens of {game} in {folder}.")


def play(simulation: "SimulatedBox", game: str) -> None:
    from appliance.simulation.night_host import play_night
    from appliance.simulation.party_guests import play_party
    from appliance.simulation.player import ScriptedPlayer

    player = ScriptedPlayer(simulation, PACE_SECONDS)
    simulation.wait(PACE_SECONDS)
    player.press("PASS" if game == PARTY_NAME else "CORRECT")
    if game == PARTY_NAME:
        play_party(player)
    elif game == NIGHT:
        play_night(player)
    else:
        play_record(player, game)
    for seconds in ON_THE_PODIUM_SECONDS:
        simulation.wait(seconds)


def play_record(player: "ScriptedPlayer", game: str) -> None:
    simulation, record = player.simulation, read_record(files("appliance.assets") / "demos" / f"{game}.toml")
    simulation.services.preferences.setups[game] = (
        record.setup()
    )  # spares the watcher the spelling of every name
    player.choose(EVERY_GAME[game].listing.mode, "Start the game")
    simulation.wait(2 * PACE_SECONDS)
    player.press("CORRECT")
    for move in record.moves:
        if move in ("draw", "draw bonus"):
            _stack_the_deck(simulation.services.chance, bonus=move != "draw")
        player.make(move)


def _stack_the_deck(chance: Random, bonus: bool) -> None:
    """A deal's first random number makes its card a Bonus card, if it is low."""
    least, most = (0, 0.01) if bonus else (0.5, 1)
    chance.seed(next(seed for seed in iter(chance.random, None) if least <= Random(seed).random() <= most))


def _photographer(simulation: "SimulatedBox", folder: Path, game: str) -> Callable[[], None]:
    import pygame

    seen: list[Frame] = []
    last_step = simulation.now

    def photograph() -> None:
        nonlocal last_step
        # A screen that a finger only passes through, or that is still settling, isn't worth a picture.
        lingered, last_step = simulation.now - last_step >= PACE_SECONDS * 0.9, simulation.now
        if not lingered or (simulation.frame in seen and simulation.display.wakes_at is None):
            return
        seen.append(simulation.frame)
        try:
            folder.mkdir(parents=True, exist_ok=True)
            pygame.image.save(simulation.display.photograph(later=1.0), folder / f"{game}-{len(seen):03}.png")
        except (OSError, pygame.error) as error:
            raise Refusal(f"Can't save a picture in {folder}: {error}.") from error

    return photograph
