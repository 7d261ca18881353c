"""Reading aloud has one switch for nights with a host, and one for all else."""

from typing import Literal

from appliance.core.later import imported_later
from appliance.scenes.scene import SceneStack
from appliance.scenes.services import Services

with imported_later():
    from appliance.scenes import playing

Switch = Literal["read_aloud", "read_hosted_nights"]  # as the preferences name them


def present_switch(stack: SceneStack) -> Switch:
    game = stack.in_a_game and playing.playing_on(stack)
    return "read_hosted_nights" if game and game.has_a_host else "read_aloud"


def is_switched_on(services: Services, switch: Switch) -> bool:
    return bool(getattr(services.preferences, switch))


def turn(services: Services, switch: Switch, is_on: bool) -> None:
    setattr(services.preferences, switch, is_on)
    services.save_preferences()
