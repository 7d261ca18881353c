"""The best solo runs, read from the stored games."""

from appliance.core.views import Rank
from appliance.games.names import PARTY_NAME
from appliance.match.live import Live
from appliance.match.store import Store

MOST_LISTED = 5


def high_scores(store: Store, live: Live) -> tuple[Rank, ...]:
    """Of runs on the same topic. The one that has just ended is always listed, as seat 0."""
    table = live.match.table
    runs = [
        (score, game.started[:10], name)
        for game in store.games(game=PARTY_NAME)
        if game.id != live.game_id and game.result.over and len(game.result.scores) == 1
        if store.setup(game.id).night.show == table.setup.night.show
        for name, score in game.result.scores.items()
    ]
    runs.sort(key=lambda run: (-run[0], run[1]))
    place = 1 + sum(score >= table.best_score for score, _, _ in runs)
    others = [
        Rank(n, f"{name} · {day}", score, n + (n >= place))
        for n, (score, day, name) in enumerate(runs[: MOST_LISTED - 1], 1)
    ]
    this = Rank(0, f"{table.name(table.ring[0])} · this run", table.best_score, place)
    return tuple(sorted([*others, this], key=lambda rank: rank.place))
