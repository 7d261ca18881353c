"""A draft's card or round as the TV will show it: the night is played up to there, and the TV draws it."""

from collections.abc import Iterator
from functools import partial
from io import BytesIO
from pathlib import Path
from tempfile import TemporaryDirectory

from msgspec.structs import replace

from appliance.clips.limits import Unplayable
from appliance.clips.tunes import tune_cut
from appliance.core.cards import Card
from appliance.core.errors import Refusal
from appliance.core.frames import Frame, GamePage, Playback
from appliance.core.media import LONGEST_CLIP_SECONDS, Clip
from appliance.core.moves import Move
from appliance.core.setup import Setup
from appliance.core.views import View
from appliance.games.names import NIGHT
from appliance.games.night.between import Lobby, Standings
from appliance.games.night.plan import Plan
from appliance.games.night.prizes import Finale
from appliance.games.night.rounds.everyone import Everyone
from appliance.games.night.rounds.interval import Break
from appliance.games.night.shapes.registry import face_of
from appliance.match.match import Match
from appliance.night.drafts.draft import TIES, Draft
from appliance.night.drafts.to_plan import Reading
from appliance.remote.exchange import Download
from appliance.scenes.in_play.paging import in_turn
from appliance.storage.media_store import MediaStore
from appliance.work.queue import SLOW_WORK

SIZE = (960, 540)
_TEAMS = ("Owls", "Foxes")
_SETTLED_SECONDS = 2.5  # by when every entrance is over
_SAMPLE_SECONDS = {"audio": 10.0, "video": 0.5}  # of a clip, to draw its outline or its first picture
_MOST_STEPS = 1000
_STAND_IN = Card(question="…", answer="…")


def picture(draft: Draft, item: str, with_answer: bool, store: MediaStore) -> Download:
    """Of the lobby, if the item is neither a card nor a round."""
    frame = frame_of(Reading(draft, store), item, with_answer)
    task = SLOW_WORK.add("Drawing a preview", partial(_draw, frame, store), is_preview=True)
    return Download(task.outcome.result(), "image/jpeg")


def frame_of(reading: Reading, item: str, with_answer: bool) -> Frame:
    plan = reading.plan
    holder = next((each for each, cards in reading.cards.items() if item in cards), item)
    if holder == TIES:  # which looks like any other question
        plan = replace(plan, rounds=(Everyone(title="Tie-break", cards=plan.tie_breakers),))
    place = reading.rounds.index(holder) if holder in reading.rounds else 0 if holder == TIES else None
    number = reading.cards[holder].index(item) if holder != item else None
    match = _lobby(_rehearsed(plan, place, number))
    view = match.view() if place is None else _view_of(match, place, number, with_answer)
    countdown = view.prompt.countdown
    page = GamePage(view, countdown.deadline - match.table.clock if countdown else None)
    return Frame(page, title=view.title, strap=view.strap, hosted=True)


def _rehearsed(plan: Plan, place: int | None, number: int | None) -> Plan:
    """Every round has its cards, and the one that is wanted can be told from any that is worded like it."""
    rounds = []
    for each, part in enumerate(plan.rounds):
        cards = [card if card.question else _STAND_IN for card in part.dealt_or_blank()]
        if each == place and number is not None:
            wanted = cards[number]
            cards = [
                replace(card, question=f"{card.question} ") if card.question == wanted.question else card
                for card in cards
            ]
            cards[number] = wanted
        rounds.append(replace(part, cards=tuple(cards)))
    return replace(plan, rounds=tuple(rounds) or (Break(),), teams=(), approve_names=False, jokers=0)


def _lobby(plan: Plan) -> Match:
    match = Match(Setup(game=NIGHT, seats=(), night=plan))
    for team in _TEAMS:
        match.make(Move("join", text=team))
    return match


def _view_of(match: Match, place: int, number: int | None, with_answer: bool) -> View:
    match.make(Move("next"))
    while match.table.phase.round < place:
        match.make(Move("skip") if match.allows(Move("skip")) else Move("next"))
    if number is None:
        return match.view()
    wanted = face_of(match.setup.night.rounds[place].cards[number], with_answer)
    for view in _views(match):
        if view.cards and not with_answer:
            return in_turn(view, number)
        if (
            wanted
            and view.face
            and view.face.question == wanted.question
            and bool(view.face.answer) == with_answer
        ):
            while not with_answer and wanted.clues and match.allows(Move("clue")):
                match.make(Move("clue"))
            return match.view()
    raise Refusal("The TV's picture of this one can't be made.")


def _views(match: Match) -> Iterator[View]:
    """To the end of the round, with teams that never answer."""
    for _ in range(_MOST_STEPS):
        yield match.view()
        offers = [
            offer for offer in match.offers() if not (offer.in_menu or offer.text_field or offer.amounts)
        ]
        moves = sorted(
            (offer.move for offer in offers), key=lambda move: (move.verb != "next", move.verb != "pass")
        )
        if isinstance(match.table.phase, Lobby | Standings | Finale) or not moves:
            return
        match.make(moves[0])


def _draw(frame: Frame, store: MediaStore) -> bytes:
    """In the worker."""
    import pygame

    from appliance.screen.display import Display
    from appliance.screen.window import close_display

    page, file = frame.page, BytesIO()
    assert isinstance(page, GamePage)
    with TemporaryDirectory() as folder:
        if page.view.face and page.view.face.clip:
            frame = replace(
                frame, page=replace(page, playback=_sample(store.located(page.view.face.clip), Path(folder)))
            )
        display = Display(SIZE, media=store)
        try:
            display.draw(frame, [], 0)
            pygame.image.save(display.photograph(_SETTLED_SECONDS), file, "preview.jpg")
        finally:
            close_display()
    return file.getvalue()


def _sample(clip: Clip, folder: Path) -> Playback:
    from appliance.clips.converting import convert
    from appliance.clips.source import seconds_in

    if clip.media.tune and (whole := tune_cut(clip.media.tune)):
        return Playback(clip.kind, "playing", whole)
    sound, film = folder / "sound.flac", folder / "film.mp4"
    try:
        rest = seconds_in(Path(clip.media.path)) - clip.start
        seconds = min(clip.length or LONGEST_CLIP_SECONDS, rest if rest > 0 else LONGEST_CLIP_SECONDS)
        cut = convert(
            replace(clip, length=min(seconds, _SAMPLE_SECONDS[clip.kind])), sound, film, lambda _: None
        )
    except Unplayable as fault:
        raise Refusal(f"Its clip {fault}.") from None
    return Playback(clip.kind, "playing", replace(cut, seconds=seconds, picture=cut.picture and str(film)))
