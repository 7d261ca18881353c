"""The buzzer round as a game of its own."""

from msgspec.structs import replace

from appliance.core.cards import Card
from appliance.core.facts import Fact, Withdrawn
from appliance.core.game import Game, Listing
from appliance.core.moves import Move, Offer
from appliance.core.setup import Setup
from appliance.core.table import Outcome, Table
from appliance.core.views import Audience, Prompt, View
from appliance.games import host, open_card
from appliance.games.night import buzzing
from appliance.games.night.limits import MOST_TEAMS
from appliance.games.night.step import Step
from appliance.games.tiles import tiles

_HOW_TO = (
    ("Listen", "The host reads a question. A press now locks you out for a moment."),
    ("Buzz", "The host opens the buzzers, and the first press answers."),
    ("Right", "A right answer wins the question's points."),
    ("Wrong", "A miss costs nothing, and opens the question to the rest."),
)


class BuzzerGame(Game):
    phases = buzzing.STEPS
    players_verbs = ("join", "buzz", "describe")
    listing = Listing(
        name="buzzer",
        title="Buzzer round",
        mode="Fastest finger",
        blurb="One of you hosts, with any questions or one of the box's decks. The rest race to buzz.",
        seats=range(2, MOST_TEAMS + 1),
        settings=("points", "target"),
        how_to=_HOW_TO,
    )

    def start(self, setup: Setup) -> Table:
        return Table.laid(setup, buzzing.Settled(0, 0))

    def moves(self, table: Table) -> list[Offer]:
        step: Step = table.phase
        spoiled = [Offer(Move("replace"), "Replace this card", in_menu=True)] if table.face_up else []
        removals = host.removals(table, self.listing.seats[0])
        return step.offers(table) + spoiled + removals + host.offers(table, MOST_TEAMS)

    def scanned(self, table: Table, card: Card) -> Move:
        return open_card.scanned(table, card)

    def unlisted(self, table: Table, move: Move) -> Offer | None:
        if move.verb == "draw" and move.card and move.card.kind == "question" and not table.face_up:
            return Offer(move, "")  # a Bonus card is an ordinary question here
        missed = isinstance(table.phase, buzzing.Armed | buzzing.Judging) and table.phase.missed
        return open_card.unlisted(table, move, unjudged=not (table.revealed or missed))

    def play(self, table: Table, move: Move) -> list[Fact]:
        out = Outcome(table)
        if move.verb == "end":
            host.finish(out, table.leaders, host.ENDED_EARLY)
            return out.facts
        if move.verb in host.VERBS:
            host.play(out, move)
        elif move.verb == "remove":
            host.remove(out, move)
            table.phase.after_a_removal(out)
        elif move.verb in ("identify", "describe"):
            open_card.play(out, move)
        elif move.verb == "replace":
            out.add(Withdrawn())
            out.say("replace", "The card is taken out of the game.")
            out.enter(buzzing.Settled(0, table.phase.number))
        else:
            table.phase.play(out, move)
        after, target = out.table, table.setup.target
        if not after.face_up and target and after.best_score >= target:
            host.finish(out, after.leaders, f"The target of {target} is reached.")
        elif not after.face_up and not after.left and table.setup.is_counted:
            host.finish(out, after.leaders, "That was the last question.")
        return out.facts

    def refuse_card(self, table: Table, move: Move) -> str:
        is_question = move.card and move.card.kind == "question"
        return "Another question is in play." if is_question else "That card has no question."

    def view(self, table: Table, audience: Audience) -> View:
        return view_of(table, self.listing.title, audience)


def view_of(table: Table, title: str, audience: Audience) -> View:
    """Of a night's step that is played outside a night."""
    step: Step = table.phase
    if table.ending:
        prompt, face = Prompt(headline=host.verdict(table, table.winners), detail=table.ending.why), None
    else:
        prompt, face = step.prompt(table), step.face(table, audience.host)
    return View(
        title=title,
        strap=step.position(table),
        prompt=prompt,
        tiles=tiles(table, prompt),
        face=replace(face, note=step.note(table)) if face and audience.host else face,
        winners=table.winners,
    )


BUZZER = BuzzerGame()
