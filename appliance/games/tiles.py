"""The scores as every audience sees them."""

from appliance.core.table import Table
from appliance.core.views import Prompt, Status, Tile

LOCKED_OUT = Status("LOCKED OUT", "danger", told="You've had your try at this one")


def tiles(table: Table, prompt: Prompt) -> tuple[Tile, ...]:
    return tuple(
        Tile(
            seat,
            table.name(seat),
            table.scores[seat],
            prompt.statuses.get(seat, Status()),
            tuple(
                Status(name, prompt.members.get((seat, n), "plain"))
                for n, name in enumerate(table.seats[seat].members)
            ),
        )
        for seat in table.ring
    )


def public_players(table: Table) -> list[tuple[str, int]]:
    """The names that anyone may know, each with its seat, even while the scores are hidden."""
    approved = (seat for seat in table.ring if not table.seats[seat].unapproved)
    return [(name, seat) for seat in approved for name in table.seats[seat].players]
