"""Choosing the players, or the teams and their players."""

from collections.abc import Callable
from functools import partial

from appliance.core.game import Listing
from appliance.core.inputs import Scan
from appliance.core.setup import Seat
from appliance.core.words import counted, new_name
from appliance.scenes.menu import Menu
from appliance.scenes.menu_item import Item
from appliance.scenes.naming import Naming
from appliance.scenes.new_game.usual_setups import Seats
from appliance.scenes.scene import SceneStack
from appliance.scenes.services import DEFAULT_PLAYER, Services, default_name


class Seating(Menu):
    """Players stand in benches: one bench for the whole table, or one for each team."""

    def __init__(
        self,
        stack: SceneStack,
        services: Services,
        listing: Listing,
        seats: Seats,
        changed: Callable[[Seats], object],
    ) -> None:
        super().__init__(
            stack, "Teams" if listing.members else "Players, clockwise", self._items, back="Done"
        )
        self._services, self._changed = services, changed
        self._name_row: list[Callable[[], None]] = []  # for each row, what asks for its name
        self._sizes = listing.members or listing.seats
        self._teams = [seat.name for seat in seats if seat.members]
        self._benches = (
            [list(seat.members) for seat in seats] if self._teams else [[seat.name for seat in seats]]
        )

    @property
    def _players(self) -> list[str]:
        return [player for bench in self._benches for player in bench]

    @property
    def _known(self) -> list[str]:
        return list(
            dict.fromkeys([*self._services.connected_phones.to_seat, *self._services.preferences.names])
        )

    def type(self, text: str) -> None:
        """Starts a name for the row that is selected."""
        self._name_row[self.selected]()
        self.stack.top.type(text)

    def scan(self, scan: Scan) -> None:
        if scan.keyed and not self._services.shelf.find(scan.code):
            self.type(scan.text)
        else:
            super().scan(scan)

    def _items(self) -> list[Item]:
        teams = bool(self._teams)
        order = "Players read in this order." if teams else "As you sit, clockwise."
        order += " With a keyboard, just type a name." * self.stack.has_keyboard
        items, self._name_row = [], []
        for side, bench in enumerate(self._benches):
            if teams:
                rename, size = partial(self._rename_team, side), counted(len(bench), "player")
                items.append(
                    Item(
                        self._teams[side], rename, size, "A team can have a name of its own.", "Rename", side
                    )
                )
                self._name_row.append(rename)
            for place, name in enumerate(bench):
                edit, seat = partial(self._edit, side, place), None if teams else place
                items.append(Item(name, edit, hint=order, verb="Change", seat=seat, indented=teams))
                self._name_row.append(partial(self._rename, side, place))
            if len(bench) < self._sizes[-1]:
                room = f"There is room for {self._sizes[-1]}."
                items.append(Item("Add a player", partial(self._add, side), hint=room, indented=teams))
                self._name_row.append(partial(self._add, side))
        return items

    def _edit(self, side: int, place: int) -> None:
        bench = self._benches[side]
        items = [Item("Rename", partial(self._rename, side, place))]
        if place:
            items.append(Item("Move up", partial(self._reseat, side, place, side, place - 1)))
        if len(bench) > self._sizes[0]:
            items += [
                Item(f"Move to {team}", partial(self._reseat, side, place, other, len(self._benches[other])))
                for other, team in enumerate(self._teams)
                if other != side and len(self._benches[other]) < self._sizes[-1]
            ]
            items.append(Item("Remove", partial(self._remove, side, place)))
        if items[1:]:
            self.stack.push(Menu(self.stack, bench[place], items))
        else:
            self._rename(side, place)

    def _add(self, side: int) -> None:
        def added(name: str) -> None:
            self._benches[side].append(new_name(name, self._players))
            self.selected += 1  # stay on "Add a player"
            self._settle()

        default, known = default_name(DEFAULT_PLAYER, self._players), self._known
        self.stack.push(Naming(self.stack, "The new player's name", default, known, self._players, added))

    def _rename(self, side: int, place: int) -> None:
        self._ask_name(self._benches[side], place, self._players, self._known)

    def _rename_team(self, side: int) -> None:
        self._ask_name(self._teams, side, self._teams, self._services.preferences.team_names)

    def _ask_name(self, names: list[str], place: int, peers: list[str], known: list[str]) -> None:
        old = names[place]

        def renamed(name: str) -> None:
            names[place] = new_name(name, (peer for peer in peers if peer != old))
            self.selected += 1  # or the next name that is typed would replace this one
            self._settle()

        self.stack.push(Naming(self.stack, f"A name for {old}", old, known, peers, renamed))

    def _reseat(self, side: int, place: int, to_side: int, to_place: int) -> None:
        self._benches[to_side].insert(to_place, self._benches[side].pop(place))
        self.selected -= side == to_side
        self._settle()

    def _remove(self, side: int, place: int) -> None:
        del self._benches[side][place]
        self._settle()

    def _settle(self) -> None:
        teams = tuple(
            Seat(team, tuple(bench)) for team, bench in zip(self._teams, self._benches, strict=False)
        )
        seats = teams or tuple(map(Seat, self._players))
        self._services.remember_names(seats)  # even if this game is never started
        self._changed(seats)
        self.stack.back_to(self)
