"""What a new night takes over from the last one."""

from msgspec.structs import replace

from appliance.games.names import NIGHT
from appliance.games.night.plan import Plan
from appliance.games.night.teams import approves_names
from appliance.match.store import Store

NIGHTS_LOOKED_AT = 20


def last_night(store: Store) -> Plan:
    """Its plan, with approval of names as the last host left it. A night with no host has no say in that."""
    plans = ((game.id, store.setup(game.id).night or Plan()) for game in store.games(NIGHTS_LOOKED_AT, NIGHT))
    latest = None
    for game_id, plan in plans:
        latest = latest or plan
        if not plan.hostless:
            return replace(latest, approve_names=approves_names(store.load(game_id).table))
    return latest or Plan()
