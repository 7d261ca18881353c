"""The board as a game of its own. Its set-up holds a plan of that one round."""

from msgspec.structs import replace

from appliance.core.cards import Card
from appliance.core.errors import Refusal
from appliance.core.facts import Fact
from appliance.core.game import Due, Game, Listing
from appliance.core.moves import Move, Offer
from appliance.core.setup import Setup
from appliance.core.table import Outcome, Table
from appliance.core.views import Audience, View
from appliance.games import host
from appliance.games.night import more_time, reviewing, scoring
from appliance.games.night.buzzer_game import view_of
from appliance.games.night.limits import MOST_TEAMS
from appliance.games.night.picking import Picking
from appliance.games.night.plan import Plan, read_plan
from appliance.games.night.rounds.board import Board
from appliance.games.night.step import Step

_HOW_TO = (
    ("Pick", "Whoever was last right picks a category and a value."),
    ("Buzz", "The host reads, then opens the buzzers. The first press answers."),
    ("Right", "A right answer wins the tile's value, and the next pick."),
    ("Wrong", "A miss costs as much, and opens the question to the rest."),
)


def blank_board(setup: Setup) -> Plan:
    """For a host who reads their own questions."""
    cards = (Card(category=f"Topic {n + 1}") for n in range(setup.columns) for _ in range(setup.rows))
    return Plan(rounds=(Board(cards=tuple(cards)),))


class BoardGame(Game):
    phases = Board.steps
    players_verbs = ("join", "buzz")
    listing = Listing(
        name="board",
        title=Board.name,
        mode="Pick and buzz",
        blurb="Categories by rising values. One of you hosts, and the rest race to buzz. Misses cost.",
        seats=range(2, MOST_TEAMS + 1),
        settings=("columns", "rows", "board_file"),
        how_to=_HOW_TO,
    )

    def read_setup(self, setup: Setup) -> Setup:
        if isinstance(setup.board, Plan):
            return setup
        return replace(setup, board=blank_board(setup) if setup.board is None else read_plan(setup.board))

    def start(self, setup: Setup) -> Table:
        part, *others = setup.board.rounds or (None,)
        if others or not isinstance(part, Board) or len(part.cards) < part.wanted or setup.board.jokers:
            raise Refusal("The game's `board` needs just one round, of the kind “board”, with all its cards.")
        part.check()
        return Table.laid(setup, Picking(0))

    def moves(self, table: Table) -> list[Offer]:
        step: Step = table.phase
        offers = step.offers(table) + more_time.offers(table)
        offers += reviewing.offers(table, reviewing.in_the_menu(table))
        return offers + host.removals(table, self.listing.seats[0]) + host.offers(table, MOST_TEAMS)

    def unlisted(self, table: Table, move: Move) -> Offer | None:
        return reviewing.unlisted(table, move)

    def due(self, table: Table) -> Due | None:
        return None if table.deadline is None else Due(table.deadline, Move("timeout"))

    def after_a_retraction(self, table: Table) -> list[Fact]:
        scoring.rescore_all(out := Outcome(table))
        return out.facts

    def counts_on_after_undo(self, table: Table) -> bool:
        return True

    def play(self, table: Table, move: Move) -> list[Fact]:
        out = Outcome(table)
        if move.verb == "end":
            host.finish(out, table.leaders, host.ENDED_EARLY)
        elif move.verb in host.VERBS:
            host.play(out, move)
        elif move.verb in reviewing.VERBS:
            reviewing.play(out, move)
        elif move.verb == more_time.VERB:
            more_time.play(out)
        elif move.verb == "remove":
            host.remove(out, move)
            table.phase.after_a_removal(out)
            scoring.rescore(out, 0)
        else:
            table.phase.play(out, move)
        return out.facts

    def refuse_card(self, table: Table, move: Move) -> str:
        return "A board's questions are behind its tiles, so nothing is scanned."

    def view(self, table: Table, audience: Audience) -> View:
        return view_of(table, self.listing.title, audience)


BOARD = BoardGame()
