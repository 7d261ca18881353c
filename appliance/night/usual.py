"""What a new night takes over from the last one."""

from msgspec.structs import replace

from appliance.games.names import NIGHT
from appliance.games.night.plan import Plan
from appliance.games.night.teams import approves_names
from appliance.match.store import Store


def last_night(store: Store) -> Plan:
    """Its plan, with approval of names as its host left it."""
    for game in store.games(1, NIGHT):
        table = store.load(game.id).table
        return replace(table.setup.night or Plan(), approve_names=approves_names(table))
    return Plan()
