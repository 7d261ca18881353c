"""The night as a Game."""

from msgspec.structs import replace

from appliance.core.errors import Refusal
from appliance.core.facts import Entered, Fact, Flagged, Ranked, Removed, Scored, Timed
from appliance.core.game import Due, Game, Listing
from appliance.core.halves import Score
from appliance.core.moves import Move, Offer
from appliance.core.setup import Setup
from appliance.core.table import Outcome, Table
from appliance.core.views import ROOM, Audience, Prompt, Rank, Room, Status, Tile, View
from appliance.games import host
from appliance.games.names import NIGHT
from appliance.games.night import (
    cutting_short,
    finale,
    interludes,
    jokers,
    more_time,
    pacing,
    reviewing,
    scoring,
    teams,
    written,
)
from appliance.games.night.between import Lobby, Standings, Title, announce, are_scores_hidden, begin
from appliance.games.night.limits import MOST_POINTS, MOST_TEAMS
from appliance.games.night.plan import Plan, read_plan
from appliance.games.night.prizes import Finale, Prizes, closing_line
from appliance.games.night.recorded_marks import WithRecordedMarks
from appliance.games.night.rounds.registry import KINDS
from appliance.games.night.running_order import following
from appliance.games.night.step import PAPER, Step, in_order, plan, rank
from appliance.games.night.switches import AUTO, HIDE, HOLD, SWITCHES, runs_itself

_NO_CARDS = "A night's questions come from its plan, so nothing is scanned."


class Night(Game):
    phases: tuple[type, ...] = (
        *(Lobby, Title, Standings, cutting_short.LastSheets),
        *dict.fromkeys(step for kind in KINDS.values() for step in kind.steps),
        *(finale.Guessing, finale.Guessed, finale.TieShown, Prizes),
    )
    players_verbs: tuple[str, ...] = (
        "join",
        "propose",
        "phone",
        "submit",
        "fill",
        "draft",
        "wager",
        "buzz",
        jokers.VERB,
    )
    listing = Listing(
        name=NIGHT,
        title="Trivia night",
        mode="For a bar",
        blurb=f"Rounds for 2 to {MOST_TEAMS} teams, on phones or on paper.",
        seats=range(MOST_TEAMS + 1),
        how_to=(
            ("Teams join", "On a phone, or on paper: add those from the menu."),
            ("Green goes on", "CORRECT takes the show to its next step."),
            ("You decide", "The menu re-marks or voids any question, and corrects any score."),
            ("Prizes", "A closest number breaks ties, then the top three are shown."),
        ),
    )

    def read_setup(self, setup: Setup) -> Setup:
        return setup if isinstance(setup.night, Plan) else replace(setup, night=read_plan(setup.night))

    def start(self, setup: Setup) -> Table:
        out = Outcome(Table.laid(setup, Lobby(0)))
        if not (plan(out.table).rounds and plan(out.table).has_its_cards):
            raise Refusal("A night needs a round, and each round its questions.")
        if any(
            not 0 <= card.worth(0) <= MOST_POINTS for part in plan(out.table).rounds for card in part.cards
        ):
            raise Refusal(f"A card's `points` must be from 0 to {MOST_POINTS:,}.")
        out.add(*(Flagged(seat, PAPER, True) for seat in out.table.ring))
        return out.table

    def moves(self, table: Table) -> list[Offer]:
        step: Step = table.phase
        its_own = interludes.on_the_tv(table).offers(table)
        offers = its_own + more_time.offers(table) + reviewing.offers(table, reviewing.in_the_menu(table))
        offers += [*host.adjustments(table), AUTO.offer(runs_itself(table))]
        if isinstance(step, Finale):
            return offers + teams.offers(table)
        offers += teams.joining_offers(table) + teams.offers(table) + interludes.offers(table, its_own)
        offers += [switch.offer(switch.is_on(table)) for switch in (HOLD, HIDE)]
        return offers if isinstance(step, Lobby) else offers + cutting_short.offers(table)

    def unlisted(self, table: Table, move: Move) -> Offer | None:
        if move.verb == "draft":
            sent = replace(move, verb="submit")
            return next(
                (offer for offer in table.phase.offers(table) if offer.slot and offer.covers(sent)), None
            )
        return reviewing.unlisted(table, move)

    def after_the_end(self, table: Table, move: Move) -> Offer | None:
        return reviewing.unlisted(table, move)

    def unsent(self, move: Move) -> Move:
        return replace(move, verb="draft") if move.verb == "submit" else move

    def after_a_retraction(self, table: Table) -> list[Fact]:
        if len(table.ring) > MOST_TEAMS:
            raise Refusal(f"That can't be taken back: the night has its {MOST_TEAMS} teams again.")
        scoring.rescore_all(out := Outcome(table))
        return out.facts

    def counts_on_after_undo(self, table: Table) -> bool:
        step: Step = table.phase
        return step.counts_on_after_undo

    def due(self, table: Table) -> Due | None:
        if table.deadline is not None:
            return Due(table.deadline, Move("timeout"))
        return pacing.due(table, self.view(table, ROOM)) if runs_itself(table) else None

    def play(self, table: Table, move: Move) -> list[Fact]:
        out, step = WithRecordedMarks(table, move.text), table.phase
        _play(out, step, move)
        if any(isinstance(fact, Flagged | Removed) or _finishes_a_round(fact) for fact in out.facts):
            _score_again(out)
        changed = any(isinstance(fact, Scored | Flagged | Removed) for fact in out.facts)
        if changed and isinstance(step, Finale):
            finale.reconsider(out)
        if runs_itself(out.table) and (move.verb not in self.players_verbs or isinstance(step, Lobby)):
            pacing.wait_afresh(out)
        return out.facts

    def refuse_card(self, table: Table, move: Move) -> str:
        return _NO_CARDS

    def view(self, table: Table, audience: Audience) -> View:
        step, night = interludes.on_the_tv(table), plan(table)
        if table.ending:
            prompt = Prompt(headline=host.verdict(table, table.winners), detail=closing_line(table))
        else:
            prompt = more_time.with_room_for_it(step.prompt(table), table)
        places = table.places if isinstance(step, Finale) else rank(table)
        gains = scoring.gains(table, step.round) if isinstance(step, Standings) else {}
        ranks = _ranks(table, places, gains)
        shown = tuple(Tile(r.seat, r.name, r.score, prompt.statuses.get(r.seat, Status())) for r in ranks)
        face, are_wanted = step.face(table, audience.host), isinstance(step, interludes.StandingsNow)
        hidden = are_scores_hidden(table) and not (are_wanted or audience.host)
        return View(
            title=night.venue.name or night.name,
            strap=step.position(table),
            prompt=prompt,
            tiles=step.tiles(table, shown, audience.host),
            face=replace(face, note=step.note(table)) if face and audience.host else face,
            cards=step.cards(table, audience.host),
            room=Room(
                venue=night.venue,
                scene=step.scene,
                ranks=ranks if (step.between_rounds or are_wanted or table.over) and not hidden else (),
                round=step.round,
                scores_hidden=hidden,
            ),
            winners=table.winners,
        )


def _play(out: Outcome, step: Step, move: Move) -> None:
    if move.verb == "adjust":
        host.play(out, move)
    elif move.verb in teams.VERBS:
        teams.play(out, move)
    elif move.verb in reviewing.VERBS:
        reviewing.play(out, move)
    elif move.verb == jokers.VERB:
        jokers.play(out, step.round, move.seat or 0)
    elif move.verb in SWITCHES:
        SWITCHES[move.verb].turn(out, move)
        written.follow_the_hold(out)
    elif move.verb == more_time.VERB:
        more_time.play(out)
    elif move.verb in interludes.VERBS:
        interludes.play(out, move)
    else:
        _move_the_show(out, step, move)


def _move_the_show(out: Outcome, step: Step, move: Move) -> None:
    if move.verb in cutting_short.VERBS:
        interludes.end(out)
        cutting_short.play(out, move)
    elif move.verb == "next" and (interlude := interludes.on_the_tv(out.table)) is not step:
        interlude.play(out, move)
    elif step.between_rounds:
        _between_rounds(out, step, move)
    else:
        step.play(out, move)


def _score_again(out: Outcome) -> None:
    """A round's points can also depend on who is in it, and on whether it is finished."""
    if any(isinstance(fact, Removed) for fact in out.facts):
        scoring.rescore_all(out)
    elif asked := scoring.asked(out.table):
        scoring.rescore(out, scoring.place_of(asked[-1]))


def _finishes_a_round(fact: Fact) -> bool:
    return isinstance(fact, Entered) and isinstance(fact.phase, Standings)


def _ranks(table: Table, places: tuple[int, ...], gains: dict[int, Score]) -> tuple[Rank, ...]:
    before = dict(enumerate(table.places))
    return tuple(
        Rank(
            seat,
            table.name(seat),
            table.scores[seat],
            places[seat],
            before[seat] - places[seat] if before.get(seat) else 0,
            "on paper" if (seat, PAPER) in table.flags else "",
            gains.get(seat, 0),
        )
        for seat in in_order(places)
    )


def _between_rounds(out: Outcome, step: Step, move: Move) -> None:
    out.add(Timed(None))
    if move.verb != "next":
        step.play(out, move)
    elif isinstance(step, Title):
        if any(out.table.scores):  # the next standings show who moved from here
            out.add(Ranked(rank(out.table)))
        begin(out, step.round)
    else:
        announce(out, following(out.table, -1 if isinstance(step, Lobby) else step.round))


NIGHT_GAME = Night()
