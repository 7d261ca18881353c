"""TV Show as a Game."""

from msgspec.structs import replace

from appliance.core.cards import Card
from appliance.core.facts import Fact, Noted
from appliance.core.game import Game, Listing
from appliance.core.moves import Move, Offer
from appliance.core.setup import Setup
from appliance.core.table import Outcome, Table
from appliance.core.views import Audience, Prompt, View
from appliance.core.words import an, listed
from appliance.games import host, open_card
from appliance.games.tiles import tiles
from appliance.games.tv_show import storyboard
from appliance.games.tv_show.episode import Choosing, Telling, Writing, needed
from appliance.games.tv_show.phase import EPISODES, KINDS, Phase, ends_in_a_quiz, episode_of, story
from appliance.games.tv_show.pitch import Pitching
from appliance.games.tv_show.quiz import CLOCKWISE, COUNTER_CLOCKWISE, Asking, Voting, open_quiz


class TvShow(Game):
    phases = (Pitching, Choosing, Telling, Asking, Voting)
    players_verbs = ("join", "note", "describe")
    listing = Listing(
        name="tv-show",
        title="TV Show",
        mode="A memory game",
        blurb="For 3 to 8. Invent a five-episode series together, then quiz each other on it.",
        seats=range(3, 9),
        settings=("first",),
        who_starts="The youngest takes the pen first.",
        questions=False,
        how_to=(
            ("Pitch a series", "Two themes and two leads. Agree on their names, a title and a plot."),
            ("Write episodes", "Youngest first: draw a card, tell three precise details, pass the pen."),
            ("Remember it all", "After episodes 3 and 5, each of you asks about any detail."),
            ("Both score", "A question gains a point with each miss. Asker and answerer both win it."),
        ),
    )

    def start(self, setup: Setup) -> Table:
        return Table.laid(setup, Pitching())

    def moves(self, table: Table) -> list[Offer]:
        phase: Phase = table.phase
        seats = self.listing.seats
        return phase.offers(table) + host.removals(table, seats[0]) + host.offers(table, seats[-1])

    def scanned(self, table: Table, card: Card) -> Move:
        phase = table.phase
        if isinstance(phase, Voting):
            places = (
                n for n, drew in enumerate(story(table), 1) if card.code and drew.card.code == card.code
            )
            return next((Move("recall", word=str(place)) for place in places), Move("draw", card=card))
        if not isinstance(phase, Telling):
            return Move("draw", card=card)
        names_it = card.code and not table.card.code
        is_it = card.kind == table.card.kind and (names_it or not _may_follow(table, card))
        return Move("identify" if is_it else "follow", card=card)

    def unlisted(self, table: Table, move: Move) -> Offer | None:
        telling = isinstance(table.phase, Telling)
        if telling and move.verb == "follow" and move.card:
            return Offer(move, "") if _may_follow(table, move.card) else None
        if telling and move.verb == "draft":
            sent = replace(move, verb="detail")
            return next((offer for offer in table.phase.offers(table) if offer.covers(sent)), None)
        return open_card.unlisted(table, move, True) if telling or move.verb == "describe" else None

    def unsent(self, move: Move) -> Move:
        return replace(move, verb="draft") if move.verb == "detail" else move

    def play(self, table: Table, move: Move) -> list[Fact]:
        out = Outcome(table)
        if move.verb in host.VERBS:
            host.play(out, move)
        elif move.verb == "remove":
            host.remove(out, move)
            table.phase.go_on_without(out, move.seat, table)
        elif move.verb == "end":
            host.finish(out, table.leaders, host.ENDED_EARLY)
        elif move.verb == "note":
            out.add(Noted(move.word, move.text))
            out.say("note", "A note is written.")
        elif move.verb in ("identify", "describe"):
            open_card.play(out, move)
        elif move.verb not in ("pen", "follow"):
            table.phase.play(out, move)
        if move.verb in ("pen", "follow") or (move.verb == "detail" and table.phase.finished(out.table)):
            _pass_the_pen(out, table.phase.pen)
        if move.verb == "follow":
            out.table.phase.play(out, move)
        return out.facts

    def refuse_card(self, table: Table, move: Move) -> str:
        assert move.card is not None
        kind, phase = move.card.kind, table.phase
        if kind == "question":
            return "That is a trivia card, and this is TV Show."
        if isinstance(phase, Pitching):
            return "The pitch takes two themes and two characters. Then start episode 1."
        if isinstance(phase, Voting):
            return "That card wasn't scanned in an episode, so it has no notes."
        if not isinstance(phase, Writing):
            return "No card is drawn during a quiz. In a dispute, a scan shows its notes."
        if isinstance(phase, Telling) and move.verb == "draw":
            return "Another card is in play. Pass the pen first."
        if isinstance(phase, Telling) and ends_in_a_quiz(table):
            return "A quiz comes before the next card. Press PASS to start it."
        needs = f"It needs {listed(map(an, needed(table)), 'or')}."
        problem = "takes no theme" if kind == "theme" else f"already has {an(kind)}"
        return f"Episode {episode_of(len(story(table)))} {problem}. {needs}"

    def view(self, table: Table, audience: Audience) -> View:
        phase: Phase = table.phase
        prompt = _finale(table) if table.over else phase.prompt(table)
        return View(
            title=self.listing.title,
            strap=("Season finale" if table.over else phase.position(table),),
            prompt=prompt,
            tiles=tiles(table, prompt),
            board=None if table.over else storyboard.board(table),
            winners=table.winners,
            season=storyboard.season(table) if table.over else None,
        )


def _may_follow(table: Table, card: Card) -> bool:
    return not ends_in_a_quiz(table) and card.kind in needed(table)


def _pass_the_pen(out: Outcome, pen: int) -> None:
    episode, part = divmod(len(story(out.table)), len(KINDS))
    if ends_in_a_quiz(out.table):
        open_quiz(out, pen, COUNTER_CLOCKWISE if episode == EPISODES else CLOCKWISE)
        return
    writer = out.table.left_of(pen)
    if part:
        out.say("pen", f"The pen passes to {out.table.name(writer)}.")
    else:
        out.say("episode", f"Episode {episode} is finished.")
    out.enter(Choosing(writer))


def _finale(table: Table) -> Prompt:
    title = "Best screenwriter" if len(table.winners) == 1 else "Best screenwriters"
    return Prompt(headline=listed(table.names(table.winners)), badge=title.upper(), detail=title)


TV_SHOW = TvShow()
