"""The host's moves, the same in every game: correct a score, rename, seat or remove a player, end."""

from functools import lru_cache

from appliance.core.cards import MAX_POINTS
from appliance.core.facts import Ended, Joined, Removed, Renamed, Scored, Seated
from appliance.core.moves import Move, Offer, TextField
from appliance.core.table import Outcome, Table
from appliance.core.words import MAX_NAME, listed, new_name, signed, whose

VERBS = ("adjust", "rename", "rename-team", "join")
ENDED_EARLY = "The game was ended early."

_AMOUNTS = range(-MAX_POINTS, MAX_POINTS + 1)
_REASON = TextField("Reason", 80, optional=True)
_LATE_NAME = TextField("The new player's name", MAX_NAME)


def offers(table: Table, most_players: int) -> list[Offer]:
    """`most_players` counts the table, or each team."""
    found = adjustments(table)
    for seat in table.ring:
        name, members = table.name(seat), table.seats[seat].members
        found.append(renaming(Move("rename-team" if members else "rename", seat), name))
        found += [renaming(Move("rename", seat, n), member) for n, member in enumerate(members)]
    for seat in table.ring:
        if len(table.seats[seat].members or table.ring) < most_players:
            place = f"In {table.name(seat)}" if table.in_teams else f"On {whose(table.name(seat))} left"
            found.append(
                Offer(Move("join", seat), place, group="Add a player", in_menu=True, text_field=_LATE_NAME)
            )
    return [*found, Offer(Move("end"), "End the game", in_menu=True)]


def removals(table: Table, fewest_players: int) -> list[Offer]:
    """`fewest_players` counts the table. A team keeps one."""
    people: list[tuple[int, int | None, str]] = []
    for seat in table.ring:
        members = table.seats[seat].members
        if len(members) > 1:
            people += [(seat, member, name) for member, name in enumerate(members)]
        elif not members and len(table.ring) > fewest_players:
            people.append((seat, None, table.name(seat)))
    return [
        Offer(Move("remove", seat, member), f"Remove {name}", group="Remove a player", in_menu=True)
        for seat, member, name in people
    ]


def remove(out: Outcome, move: Move) -> None:
    """Each game then moves play on, if it was with that player."""
    assert move.seat is not None
    name = out.table.seats[move.seat].players[move.member or 0]
    out.say("note", f"{name} has left the game.")
    out.add(Removed(move.seat, move.member))


def adjustments(table: Table) -> list[Offer]:
    halves = table.setup.night is not None
    return [_adjustment(seat, table.seats[seat].name, halves) for seat in table.ring]


@lru_cache(maxsize=128)  # or each of a room's answers would make sixty again
def _adjustment(seat: int, name: str, halves: bool) -> Offer:
    return Offer(
        Move("adjust", seat),
        name,
        group="Correct a score",
        in_menu=True,
        amounts=_AMOUNTS,
        halves=halves,
        text_field=_REASON,
    )


def renaming(move: Move, name: str) -> Offer:
    return Offer(
        move,
        name,
        group="Rename",
        in_menu=True,
        text_field=TextField(f"A new name for {name}", MAX_NAME, now=name),
    )


def play(out: Outcome, move: Move) -> None:
    table, seat = out.table, move.seat
    assert seat is not None
    if move.verb == "adjust":
        points = move.amount or 0
        out.add(
            Scored(
                seat, points, f"Corrected by the host: {move.text}" if move.text else "Corrected by the host"
            )
        )
        out.say("adjust", f"{whose(table.name(seat))} score is corrected by {signed(points)}.")
    elif move.verb == "join":
        name = new_name(move.text, table.players)
        out.add(Joined(name, seat) if table.in_teams else Seated(name, seat))
        out.say("join", f"{name} joins {table.name(seat) if table.in_teams else 'the game'}.")
    else:
        old = table.name(seat) if move.member is None else table.seats[seat].members[move.member]
        peers = table.names(table.ring) if move.verb == "rename-team" else table.players
        name = new_name(move.text, (peer for peer in peers if peer != old))
        out.add(Renamed(seat, move.member, name))
        out.say("note", f"{old} is now {name}.")


def finish(out: Outcome, winners: tuple[int, ...], why: str) -> None:
    out.say("win", f"{why} {verdict(out.table, winners)}")
    out.add(Ended(winners, why))


def verdict(table: Table, winners: tuple[int, ...]) -> str:
    if len(winners) == len(table.ring) > 2:
        return "Everyone shares the win!"
    return f"{listed(table.names(winners))} {'wins' if len(winners) == 1 else 'share the win'}!"
