"""What the box keeps from one game to the next."""

from collections.abc import Iterable
from random import Random

from msgspec import Struct
from msgspec.structs import replace

from appliance.cards.shelf import Shelf
from appliance.core.cards import Card
from appliance.core.evening import Evening
from appliance.core.frames import Look
from appliance.core.later import imported_later
from appliance.core.setup import Seat, Setup
from appliance.core.sounds import USUAL_VOLUMES, BuzzerSound, Volume, seats_buzzer
from appliance.core.words import name_key
from appliance.match.store import Store

with imported_later():
    from appliance.games.night import keeping
    from appliance.scenes import rude_words

MOST_REMEMBERED = 40
DEFAULT_PLAYER, DEFAULT_TEAM = "Player", "Team"


class ConnectedPhones(Struct, frozen=True):
    """The names on the phones that are connected now. A host's may be empty."""

    players: tuple[str, ...] = ()
    hosts: tuple[str, ...] = ()

    @property
    def to_seat(self) -> tuple[str, ...]:
        """A rude one can have got in at a night whose host approved the names, and never been approved."""
        return tuple(name for name in self.players if not rude_words.rude_in(name))

    def has_any(self, names: Iterable[str]) -> bool:
        return not set(map(name_key, self.players)).isdisjoint(map(name_key, names))

    def has_host_outside(self, players: Iterable[str]) -> bool:
        return bool(set(map(name_key, self.hosts)).difference(map(name_key, players)))


class LastScan(Struct, frozen=True):
    code: str = ""
    number: int = 0  # tells a second scan of a card from the first


class Services:
    def __init__(self, store: Store, shelf: Shelf, chance: Random) -> None:
        self.store = store
        self.shelf = shelf
        self.chance = chance
        self.preferences = store.preferences()
        self.connected_phones = ConnectedPhones()
        self.has_voice = False
        self.voice_problem = ""  # why it can't speak, for the host's page
        self.last_scan = LastScan()  # which My cards follows on a phone

    @property
    def last_setup(self) -> Setup | None:
        return next(reversed(self.preferences.setups.values()), None)

    def remember(self, setup: Setup) -> None:
        known = self.preferences
        players = [player for seat in setup.seats for player in seat.players]
        known.setups.pop(setup.game, None)
        known.setups[setup.game] = replace(setup, board=None)  # which has the answers
        known.briefed[setup.game] = _latest(players, known.briefed.get(setup.game, []))
        self.remember_names(setup.seats)

    def remember_names(self, seats: tuple[Seat, ...]) -> None:
        known = self.preferences
        known.names = _latest(chosen_names(name for seat in seats for name in seat.players), known.names)
        known.team_names = _latest(
            chosen_names(seat.name for seat in seats if seat.members), known.team_names
        )
        self.save_preferences()

    def note_scan(self, code: str) -> None:
        self.last_scan = LastScan(code, self.last_scan.number + 1)

    def is_new_to(self, setup: Setup) -> bool:
        """Someone at this table hasn't played this game here."""
        briefed = set(map(name_key, self.preferences.briefed.get(setup.game, [])))
        return any(name_key(player) not in briefed for seat in setup.seats for player in seat.players)

    @property
    def volumes(self) -> dict[Volume, int]:
        levels = USUAL_VOLUMES | self.preferences.volumes
        return {name: level for name, level in levels.items() if name != "voice" or self.has_voice}

    def heard_volumes(self) -> dict[Volume, int]:
        return dict.fromkeys(self.volumes, 0) if self.preferences.muted else self.volumes

    def set_volume(self, volume: Volume, level: int) -> None:
        """Raising one ends a mute."""
        self.preferences.volumes[volume] = level
        self.preferences.muted &= not level
        self.save_preferences()

    def drop_kept_answers(self, card: Card) -> None:
        self.preferences.kept_answers = keeping.without(card, self.preferences.kept_answers)
        self.save_preferences()

    def set_evening(self, evening: Evening) -> None:
        self.preferences.evening = evening
        self.save_preferences()

    def toggle_sound(self) -> None:
        self.preferences.muted = not self.preferences.muted
        self.save_preferences()

    @property
    def look(self) -> Look:
        return Look(self.preferences.reduced_motion, self.preferences.high_contrast)

    def set_look(self, look: Look) -> None:
        self.preferences.reduced_motion, self.preferences.high_contrast = (
            look.reduced_motion,
            look.high_contrast,
        )
        self.save_preferences()

    def buzzer_sound(self, players: Iterable[str], seat: int) -> BuzzerSound:
        """What one of their phones picked, or else the seat's own."""
        keys = set(map(name_key, players))
        phones = self.preferences.phones.values()
        picks = (phone.buzzer for phone in phones if phone.buzzer and name_key(phone.name) in keys)
        return next(picks, seats_buzzer(seat))

    def save_preferences(self) -> None:
        self.store.save_preferences(self.preferences)


def default_name(stem: str, taken: Iterable[str]) -> str:
    keys = set(map(name_key, taken))
    return next(name for n in range(1, len(keys) + 2) if name_key(name := f"{stem} {n}") not in keys)


def chosen_names(names: Iterable[str]) -> list[str]:
    return [
        name for name in names if name.rstrip("0123456789") not in (f"{DEFAULT_PLAYER} ", f"{DEFAULT_TEAM} ")
    ]


def _latest(new: list[str], old: list[str]) -> list[str]:
    keys = set(map(name_key, new))
    return [*new, *(name for name in old if name_key(name) not in keys)][:MOST_REMEMBERED]
