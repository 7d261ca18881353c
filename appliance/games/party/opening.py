"""Before a party's first round: players join, then vote on the topic, which also teaches the controls."""

from typing import ClassVar

from appliance.core.cards import Card
from appliance.core.facts import Answered, Opened, Timed
from appliance.core.moves import Move, Offer
from appliance.core.table import Outcome, Table
from appliance.core.views import Countdown, Face, Prompt, RoomScene, View
from appliance.core.words import counted
from appliance.games.night.between import Lobby, announce
from appliance.games.night.handing_in import answer_offers, progress
from appliance.games.night.plan import Show
from appliance.games.night.shapes.choice import Choice
from appliance.games.night.step import Step, onward, plan, present
from appliance.games.party.pads import pads

MOST_PLAYERS = 8
SECONDS_TO_JOIN = 10  # after the last player did
SECONDS_TO_JOIN_BY_PHONE = 40  # the same, once a phone is in: the others have names to type
VOTE_MILLISECONDS = 20_000
GENERAL, ANIME = "General knowledge", "Anime"

_VOTE = "vote"
_BALLOT = Card(question="First, a vote. What shall we play?", choices=(GENERAL, ANIME))


class Gathering(Lobby, frozen=True):
    between_rounds: ClassVar[bool] = False

    def offers(self, table: Table) -> list[Offer]:
        return [onward("Start the party")] if table.ring else []

    def play(self, out: Outcome, move: Move) -> None:
        out.add(Opened(_VOTE, "open"), Timed(out.table.clock + VOTE_MILLISECONDS))
        out.say("quiz", "The vote is open.")
        out.enter(Voting(0))

    def _seconds(self, table: Table) -> int:
        awaits_phones = len(pads(table)) < len(table.ring) < MOST_PLAYERS
        return SECONDS_TO_JOIN_BY_PHONE if awaits_phones else SECONDS_TO_JOIN

    def seconds_on(self, table: Table, view: View) -> float:
        return self._seconds(table)

    def prompt(self, table: Table) -> Prompt:
        if not table.ring:
            return Prompt(headline="Party", detail=f"For 1 to {MOST_PLAYERS} players")
        span = 1000 * self._seconds(table)
        who = counted(len(table.ring), "player") if table.ring[1:] else "Anyone else? If not, a solo run"
        return Prompt(headline="Party", detail=who, countdown=Countdown(table.since + span, span))

    def position(self, table: Table) -> tuple[str, ...]:
        return ("Players are joining",)


class Voting(Step, frozen=True):
    takes_answers: ClassVar[bool] = True

    def offers(self, table: Table) -> list[Offer]:
        votes = answer_offers(table, _VOTE, present(table), Choice().control(_BALLOT))
        return [onward("Close the vote"), *votes]

    def play(self, out: Outcome, move: Move) -> None:
        if move.seat is not None:
            out.add(Answered(_VOTE, move.seat, Choice().judge(_BALLOT, move.text)))
            out.say("vote", f"{out.table.name(move.seat)} has voted.")
            if not out.table.responses_to(_VOTE).locked_in.issuperset(present(out.table)):
                return
        votes = [answer.text for answer in out.table.responses_to(_VOTE).answers]
        step = Voted(0, anime=votes.count(ANIME) > votes.count(GENERAL))
        out.add(Timed(None))
        out.say("jackpot", f"The vote is for {(ANIME if step.anime else GENERAL).lower()}.")
        out.enter(step)

    def face(self, table: Table, for_host: bool) -> Face:
        return Face(_BALLOT.question, choices=_BALLOT.choices)

    def note(self, table: Table) -> str:
        return ""

    def position(self, table: Table) -> tuple[str, ...]:
        return ("Party",)

    def prompt(self, table: Table) -> Prompt:
        count, statuses = progress(table, _VOTE, present(table), "voted")
        countdown = None if table.deadline is None else Countdown(table.deadline, VOTE_MILLISECONDS)
        return Prompt(headline=count, statuses=statuses, countdown=countdown)


class Voted(Step, frozen=True):
    """It stays until the box has dealt the show that is wanted."""

    scene: ClassVar[RoomScene] = "title"

    anime: bool = False

    def wanted(self, table: Table) -> Show:
        return Show(self.anime, solo=len(table.ring) == 1)

    def offers(self, table: Table) -> list[Offer]:
        return [onward("On to round 1")] if plan(table).show == self.wanted(table) else []

    def play(self, out: Outcome, move: Move) -> None:
        announce(out, 0)

    def position(self, table: Table) -> tuple[str, ...]:
        return ("Party",)

    def prompt(self, table: Table) -> Prompt:
        detail = "Three lives. How far can you get?" if self.wanted(table).solo else "Most points wins"
        return Prompt(headline=ANIME if self.anime else GENERAL, detail=detail)


STEPS = (Gathering, Voting, Voted)
