"""A host's own file, or pasted text, as a night. Slow: give it to the queue, as a `partial`."""

import io
from collections.abc import Sequence
from itertools import groupby
from math import ceil
from pathlib import Path

from msgspec import Struct
from msgspec.structs import replace

from appliance.cards.deck_cards import in_its_shape
from appliance.cards.reading.archives import Unpacked
from appliance.cards.reading.found import Heading, Leftover, Problem
from appliance.cards.reading.options import Options
from appliance.cards.reading.quiz import Quiz, QuizRound, round_name
from appliance.cards.reading.reader import Source, deck_name, opened, read_quiz
from appliance.cards.reading.table import NO_ANSWER
from appliance.cards.small_copies import make_small_copies
from appliance.core.cards import Card
from appliance.core.errors import Refusal
from appliance.core.media import Media, media_in, with_media
from appliance.core.words import plain
from appliance.games.night.limits import MOST_QUESTIONS, MOST_ROUNDS, MOST_TIE_BREAKERS
from appliance.games.night.marking import number_in
from appliance.games.night.plan import Plan
from appliance.games.night.round import Round
from appliance.games.night.rounds.clues import Clues
from appliance.games.night.rounds.everyone import Everyone
from appliance.games.night.rounds.interval import Break
from appliance.night.checking import check_card
from appliance.storage.media_store import MediaStore
from appliance.work.worker import report

_DETECT = Options()
_LONGEST_TITLE = 80
_MOST_LEFTOVERS = 2_000


class Imported(Struct, frozen=True):
    """Its plan is a draft: a card that a problem names may have no answer, which `check_plan` refuses."""

    plan: Plan
    leftovers: tuple[Leftover, ...] = ()
    problems: tuple[Problem, ...] = ()
    remarks: tuple[str, ...] = ()  # worth a look, such as a column that isn't used


def import_night(
    path: Path,
    store: MediaStore,
    options: Options = _DETECT,
    file_name: str | None = None,
    media: Sequence[Media] = (),
) -> Imported:
    """`path` is a quiz in any form that a deck can have, or a folder or zip of one with its media.

    An upload has its owner's `file_name`, and nothing that lies beside it is read. Its cells may name
    `media` that are in the store already. Every picture and clip of the plan is put in the store, where
    `store.held("imported")` spares it until the next import. Raises Refusal, or a Doubt with remedies.
    """
    with opened(path, options) as (file, found):
        folder = found.parent if file_name is None or found != path else None
        name = file_name if file_name and found == path else found.name
        return _imported(Source(file, name, folder, sent=media), store, options)


def import_pasted(text: str, store: MediaStore, options: Options = _DETECT) -> Imported:
    source = Source(io.BytesIO(text.encode(errors="replace")), "The pasted text")
    return _imported(source, store, replace(options, encoding="utf-8"), Plan().name)


def mending_notes(imported: Imported) -> list[str]:
    """A line for each problem, leftover and remark."""
    left = (f"Not read, from {each.place}: {each.text} ({each.why})" for each in imported.leftovers)
    return [*map(plain, (*(each.words for each in imported.problems), *left, *imported.remarks))]


def _imported(source: Source, store: MediaStore, options: Options, usual_name: str = "") -> Imported:
    unpacked = Unpacked(store)
    try:
        with store.adding():
            quiz = read_quiz(replace(source, unpacked=unpacked), options)
            name = options.name or quiz.title or usual_name or deck_name(source.name, options)
            imported = _Night(quiz).imported(_short(name))
            return replace(imported, plan=_kept(imported.plan, store))
    finally:
        if store.folder:  # or else its media are read where they lie
            unpacked.remove()


def _kept(plan: Plan, store: MediaStore) -> Plan:
    found, kept = media_in(plan), {}
    for place, media in enumerate(found):
        report("Keeping the pictures and clips", place / len(found))
        kept[media] = store.keep(media)
        make_small_copies(store, [kept[media]])
    store.hold("imported", (each.file for each in kept.values()))
    return with_media(plan, kept.__getitem__)


class _Night:
    def __init__(self, quiz: Quiz) -> None:
        self._quiz = quiz
        self._rounds: list[Round] = []
        self._tie_breakers: list[Card] = []
        self._leftovers, self._problems = [*quiz.leftovers], list[Problem]()

    def imported(self, name: str) -> Imported:
        parts = self._quiz.rounds
        parts = _by_category(parts[0]) if len(parts) == 1 and parts[0].heading == Heading() else parts
        if sum(ceil(len(part.cards) / MOST_QUESTIONS) or 1 for part in parts) > MOST_ROUNDS:
            raise Refusal(
                f"A night holds at most {MOST_ROUNDS} rounds of {MOST_QUESTIONS} questions. "
                "Add it as a deck, and deal nights from that."
            )
        for place, part in enumerate(parts, 1):
            self._add(part, round_name(part.heading, place, len(parts)), len(parts) == 1)
        while self._rounds and not self._rounds[-1].asks:  # a break before the answers were read out
            self._rounds.pop()
        plan = Plan(name=name, rounds=tuple(self._rounds), tie_breakers=tuple(self._tie_breakers))
        more = len(self._leftovers) - _MOST_LEFTOVERS
        remarks = [*self._quiz.remarks, *[f"{more:,} more lines were left over."] * (more > 0)]
        return Imported(plan, tuple(self._leftovers[:_MOST_LEFTOVERS]), tuple(self._problems), tuple(remarks))

    def _add(self, part: QuizRound, name: str, is_alone: bool) -> None:
        cards = [_written(card, part.heading) for card in part.cards]
        if part.heading.purpose == "break":
            self._rounds.append(Break(intro="" if cards else part.intro))
        if not is_alone and self._breaks_ties(part, cards):
            self._tie_breakers += (replace(card, points=None) for card in cards)
            cards = []
        home = len(self._rounds) if cards else None
        self._leftovers += (replace(each, round=home) for each in part.leftovers)
        if part.problem:
            self._problems.append(Problem(f"{name} {part.problem}.", home))
        first, size = len(self._rounds), ceil(len(cards) / (ceil(len(cards) / MOST_QUESTIONS) or 1))
        for start in range(0, len(cards), size or 1):
            held = tuple(cards[start : start + size])
            kind = Clues if all(card.clues for card in held) else Everyone
            self._rounds.append(kind(title=_short(part.heading.title), intro=part.intro, cards=held))
        for at, card in enumerate(cards):
            if fault := _fault(part, at, card):
                self._problems.append(
                    Problem(f"{name}, question {at + 1}{fault}", first + at // size, at % size)
                )

    def _breaks_ties(self, part: QuizRound, cards: list[Card]) -> bool:
        """The box's tie-breakers are numbers. Any others make a last round, which the host can remove."""
        if part.heading.purpose != "tie-break" or not cards:
            return False
        are_numbers = all(number_in(card.answer) is not None and not card.choices for card in cards)
        if are_numbers and not part.unfinished and len(self._tie_breakers) + len(cards) <= MOST_TIE_BREAKERS:
            return True
        words = (
            "A tie-breaker's answer must be only a number, so the file's became a round that earns points."
        )
        self._problems.append(Problem(words, len(self._rounds)))
        return False


def _by_category(whole: QuizRound) -> list[QuizRound]:
    """Where a table names no rounds, its categories are rounds if each comes in one stretch."""
    stretches = [
        (name, [at for at, _ in group])
        for name, group in groupby(enumerate(whole.cards), lambda pair: pair[1].category)
    ]
    names = {name for name, _ in stretches}
    if len(names) < len(stretches) or 2 * len(stretches) > len(whole.cards) or whole.problem:
        return [whole]
    parts = [
        QuizRound(
            Heading(name),
            cards=[whole.cards[at] for at in places],
            unfinished={new: whole.unfinished[at] for new, at in enumerate(places) if at in whole.unfinished},
        )
        for name, places in stretches
    ]
    parts[0].leftovers, parts[0].intro = whole.leftovers, whole.intro
    return parts


def _written(card: Card, heading: Heading) -> Card:
    """As if the host had typed it into the night, and not as if it were dealt."""
    category = "" if card.category == heading.title else card.category
    return in_its_shape(replace(card, code="", bonus=False, category=category))


def _fault(part: QuizRound, at: int, card: Card) -> str:
    if unfinished := part.unfinished.get(at):
        is_named_already = part.problem and unfinished.fault == NO_ANSWER
        return "" if is_named_already else f" ({unfinished.place}): {unfinished.fault}."
    try:
        check_card(card)
    except Refusal as refusal:
        return f": {refusal}"
    return ""


def _short(title: str) -> str:
    return title if len(title) <= _LONGEST_TITLE else f"{title[: _LONGEST_TITLE - 1]}…"
