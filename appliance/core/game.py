"""What every game provides."""

from abc import ABC, abstractmethod

from msgspec import Struct

from appliance.core.cards import Card
from appliance.core.facts import Fact
from appliance.core.moves import Move, Offer
from appliance.core.setup import Setup
from appliance.core.table import Outcome, Table
from appliance.core.views import Audience, Prompt, View


class Due(Struct, frozen=True):
    """A move that the clock will make."""

    at: int
    move: Move
    undoable: bool = True  # otherwise it goes with the move before it
    for_host: bool = False  # it stands in for the host's own step, so Undo takes it back as one


class Listing(Struct, frozen=True, kw_only=True):
    """How a game appears in the menus."""

    name: str
    title: str
    mode: str
    blurb: str
    seats: range
    members: range | None = None  # per seat, in a game of teams
    settings: tuple[str, ...] = ()  # the fields of Terms that mean something to it
    who_starts: str = ""  # by its rulebook, if "first" is among those
    questions: bool = True  # its decks hold questions, not pictures
    how_to: tuple[tuple[str, str], ...]
    when_dealt: tuple[str, str] | None = None  # the first step of that, if it differs when the box deals


class GamePhase(Struct, frozen=True, tag=True, tag_field="phase", omit_defaults=True):
    """Where play stands. It is stored under its class's name."""

    def offers(self, table: Table) -> list[Offer]:
        raise NotImplementedError

    def play(self, out: Outcome, move: Move) -> None:
        raise NotImplementedError

    def prompt(self, table: Table) -> Prompt:
        raise NotImplementedError


class Game(ABC):
    listing: Listing
    phases: tuple[type, ...]  # every class that Entered may hold, for reading them back
    # What players do by themselves, out of turn. The host's Undo reaches past these, and leaves them be.
    players_verbs: tuple[str, ...] = ("join",)

    def read_setup(self, setup: Setup) -> Setup:
        """With the part that is this game's own turned from plain data. Raises ValidationError."""
        return setup

    @abstractmethod
    def start(self, setup: Setup) -> Table: ...

    @abstractmethod
    def moves(self, table: Table) -> list[Offer]:
        """What is legal now, in a game that isn't over."""

    @abstractmethod
    def play(self, table: Table, move: Move) -> list[Fact]:
        """The facts of a move that is offered or due."""

    @abstractmethod
    def view(self, table: Table, audience: Audience) -> View: ...

    @abstractmethod
    def refuse_card(self, table: Table, move: Move) -> str:
        """Why this card can't be drawn now, in plain words."""

    def scanned(self, table: Table, card: Card) -> Move:
        """What scanning this card means now. It may not be legal."""
        return Move("draw", card=card)

    def title(self, setup: Setup) -> str:
        return self.listing.title

    def unlisted(self, table: Table, move: Move) -> Offer | None:
        """The offer for a move that is legal, though `moves` leaves it out."""
        return None

    def after_the_end(self, table: Table, move: Move) -> Offer | None:
        """The same, in a game that is over."""
        return None

    def unsent(self, move: Move) -> Move:
        """The move to make for a player who was still typing this one when its moment passed."""
        return move

    def due(self, table: Table) -> Due | None:
        return None

    def offers_undo(self, table: Table) -> bool:
        return True

    def after_a_retraction(self, table: Table) -> list[Fact]:
        """What puts right a table whose later moves were made on an earlier one's terms. May refuse."""
        return []

    def counts_on_after_undo(self, table: Table) -> bool:
        """Whether a countdown runs, once an undo has led back to this table."""
        return False
