"""Party as a Game: a night, with its own opening, fewer moves, and everyone's score always in sight."""

from msgspec.structs import replace

from appliance.core.errors import Refusal
from appliance.core.facts import Fact, Ranked, Said, Timed
from appliance.core.game import Listing
from appliance.core.moves import Move, Offer, TextField
from appliance.core.setup import Setup
from appliance.core.table import Outcome, Table
from appliance.core.views import Audience, Prompt, Status, View
from appliance.core.words import counted
from appliance.games import host
from appliance.games.names import PARTY_NAME
from appliance.games.night import catching_up, finale, reviewing
from appliance.games.night.between import Standings, Title, best_round
from appliance.games.night.game import Night
from appliance.games.night.prizes import Finale, Prizes
from appliance.games.night.step import plan, rank, tile_of
from appliance.games.night.written import Answering, Shown
from appliance.games.party import opening, pads, solo
from appliance.games.party.opening import MOST_PLAYERS

_PLAYING_VERBS = ("next", "clue", "pass", "submit", "buzz")
_NEWS = {"remove": "A player is removed.", "rename": "A player is renamed."}  # a night speaks of teams
_PAD = TextField("A button", 100)


class Party(Night):
    phases = (*Night.phases, *opening.STEPS)
    players_verbs = (*Night.players_verbs, pads.SIT)
    listing = Listing(
        name=PARTY_NAME,
        title="Party",
        mode="No host needed",
        blurb=f"A quiz show for 1 to {MOST_PLAYERS} players. The box asks, times and marks.",
        seats=range(1),  # they join in its lobby
        how_to=(
            ("Join", "Press a button, a buzzer or a handset, or use a phone."),
            ("One button", "Tap it to move to your answer. Stop, and it locks in."),
            ("Four colours", "With a handset, or the box to yourself, press your answer's colour."),
            ("Alone", "Three lives, and the questions get harder."),
        ),
    )

    def start(self, setup: Setup) -> Table:
        return replace(super().start(setup), phase=opening.Gathering(0))

    def moves(self, table: Table) -> list[Offer]:
        offers = []
        for offer in super().moves(table):
            verb, name = offer.move.verb, "" if offer.move.seat is None else table.name(offer.move.seat)
            if (
                verb == "rename"
                or (verb in _PLAYING_VERBS and not offer.in_menu)
                or (verb in reviewing.VERBS and not solo.is_a_run(table))
                or (verb == "join" and has_room(table))
            ):
                offers.append(offer)
            elif verb == "remove":
                offers.append(replace(offer, label=f"Remove {name}", group="Remove a player"))
            elif verb == "end" and not isinstance(table.phase, opening.STEPS):
                offers.append(replace(offer, label="End the game"))
        return offers

    def unlisted(self, table: Table, move: Move) -> Offer | None:
        if move.verb == pads.SIT and has_room(table):
            return Offer(move, "", text_field=_PAD) if move.seat is None and not move.word else None
        return (
            None if move.verb in reviewing.VERBS and solo.is_a_run(table) else super().unlisted(table, move)
        )

    def offers_undo(self, table: Table) -> bool:
        return not solo.is_a_run(table)  # or a high score could have second tries in it

    def after_a_retraction(self, table: Table) -> list[Fact]:
        held = pads.pads(table)
        if len(set(held.values())) < len(held):
            raise Refusal("That can't be taken back: someone else has that button now.")
        if len(table.ring) > MOST_PLAYERS:
            raise Refusal(f"That can't be taken back: the party has its {MOST_PLAYERS} players again.")
        return super().after_a_retraction(table)

    def after_the_end(self, table: Table, move: Move) -> Offer | None:
        return None

    def play(self, table: Table, move: Move) -> list[Fact]:
        out, is_a_run = Outcome(table), solo.is_a_run(table)
        if move.verb == pads.SIT:
            pads.sit(out, move.text)
            out.add(*[Timed(None)] * isinstance(table.phase, opening.Gathering))  # the wait starts again
        elif is_a_run and move.verb == "next" and not solo.lives(table):
            _finish(out, rank(table))
        else:
            facts, news = super().play(_when_it_was_made(table, move), move), _NEWS.get(move.verb)
            out.add(
                *(replace(each, text=news) if news and isinstance(each, Said) else each for each in facts)
            )
        step = out.table.phase
        if isinstance(step, Standings) and (is_a_run or step.round + 1 == len(plan(table).rounds)):
            out.add(*super().play(out.table, Move("next")))
        # The scores are no secret, so the podium comes at once.
        if isinstance(out.table.phase, Finale if move.verb == "end" else Prizes):
            _finish(out, out.table.places)
        return out.facts

    def view(self, table: Table, audience: Audience) -> View:
        view = super().view(table, audience)
        if table.over:
            return replace(view, prompt=solo.result(table)) if solo.is_a_run(table) else view
        prompt = _for_a_run(table, view.prompt) if solo.is_a_run(table) else view.prompt
        if isinstance(table.phase, Title):  # its intro has the rule, in a party's words
            prompt = replace(prompt, detail=counted(len(table.phase.part(table).cards), "question"))
        elif isinstance(table.phase, Standings):
            prompt = replace(prompt, aside=prompt.aside and best_round(table, table.phase.round, "player"))
        elif view.face:
            statuses = _stakes(table) | prompt.statuses
            featured = tuple(tile_of(table, seat, statuses.get(seat)) for seat in table.ring)
            prompt = replace(prompt, featured=featured, handed_in=None)
        strap = (_level(table), *view.strap[1:]) if solo.is_a_run(table) else view.strap
        return replace(view, prompt=prompt, strap=strap)


def has_room(table: Table) -> bool:
    return len(table.ring) < MOST_PLAYERS and not (solo.is_a_run(table) or isinstance(table.phase, Finale))


def _when_it_was_made(table: Table, move: Move) -> Table:
    """A tapped answer's speed counts from the last tap, or one button would always lose to a colour."""
    is_a_race = move.verb == "submit" and isinstance(table.phase, Answering | finale.Guessing)
    if is_a_race and pads.taps(table, move.seat):
        return replace(table, clock=max(table.since, table.clock - pads.REST_MILLISECONDS))
    return table


def _finish(out: Outcome, places: tuple[int, ...]) -> None:
    out.add(Ranked(places))
    host.finish(out, tuple(seat for seat, place in enumerate(places) if place == 1), "That's the show.")


def _level(table: Table) -> str:
    return f"Level {table.phase.round + 1}"


def _for_a_run(table: Table, prompt: Prompt) -> Prompt:
    if isinstance(table.phase, Title):
        return replace(prompt, badge=f"{_level(table)} of {len(plan(table).rounds)}".upper())
    prompt = replace(prompt, statuses=dict.fromkeys(table.ring, solo.status(table)))
    if isinstance(table.phase, Shown) and table.responses_to(table.phase.key).state != "void":
        return replace(prompt, headline=solo.verdict(table), detail="")
    return prompt


def _stakes(table: Table) -> dict[int, Status]:
    """What each plays for, where that differs."""
    step = table.phase
    if not isinstance(step, Answering) or not (extras := catching_up.extras(table, step.round)):
        return {}
    return {seat: Status(f"+{extra} EXTRA") for seat, extra in extras.items() if extra}


PARTY = Party()
