"""How a game stands, in brief: what lists of games show, and records expect."""

from msgspec import Struct

from appliance.core.halves import Score
from appliance.core.table import Table
from appliance.core.words import figure, listed


class Result(Struct, frozen=True, omit_defaults=True):
    scores: dict[str, Score]
    over: bool
    winners: list[str]
    places: dict[str, int] = {}  # of a finished night, from 1, with its ties broken

    @classmethod
    def of(cls, table: Table) -> "Result":
        scores = {table.name(seat): table.scores[seat] for seat in table.ring}
        places = {table.name(seat): place for seat, place in enumerate(table.places) if place and table.over}
        return cls(scores, table.over, list(table.names(table.winners)), places)

    @property
    def verdict(self) -> str:
        return f"{listed(self.winners)} won" if self.over else "Unfinished"

    @property
    def standings(self) -> list[str]:
        ranked = sorted(self.scores.items(), key=lambda pair: -pair[1])
        return [f"{name} ({figure(score)})" for name, score in ranked]
