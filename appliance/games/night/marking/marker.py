"""Marking what was typed against each reading of each right answer."""

import re
from functools import lru_cache
from typing import NamedTuple

from rapidfuzz import fuzz, process

from appliance.games.night.marking import chatter, dates, meanings, numbers, other_names, people, phrases
from appliance.games.night.marking.notation import Meant, Reading, read_answer
from appliance.games.night.marking.numerals import has_digits, is_numeral
from appliance.games.night.marking.question import Question, read_question
from appliance.games.night.marking.units import UNITS
from appliance.games.night.marking.verdict import (
    DIFFERENT,
    SAME,
    Verdict,
    best,
    probably,
    right,
    unlikely,
    worst,
    wrong,
)
from appliance.games.night.marking.words import BREAKS, Words, content, name_of, words_of

_MOST_COMPARED = 6
_AS_LETTERS = str.maketrans("01l", "oii")
_YES = frozenset(("true", "t", "yes", "y", "yeah", "yep", "yup", "aye", "correct", "right", "fact", "tru"))
_NO = frozenset(("false", "f", "no", "n", "nope", "nah", "incorrect", "wrong", "untrue", "fiction", "not"))


class _Answers(NamedTuple):
    """What is the same for every team. Each list has an item for each of the card's answers."""

    words: list[Words]
    names: list[str]
    senses: list[tuple[str, ...]]
    initials: list[str]
    text: str  # all their words, with a space on each side


@lru_cache(maxsize=16)
def _read(answers: tuple[str, ...]) -> _Answers:
    words = list(map(words_of, answers))
    names = list(map(name_of, words))
    initials = ["".join(word[0] for word in name.split()) for name in names]
    text = " ".join(word for each in words for word in each)
    return _Answers(words, names, list(map(meanings.senses, words)), initials, f" {text} ")


@lru_cache(maxsize=1024)
def judge(typed: str, answers: tuple[str, ...], question: str, in_boxes: bool) -> tuple[Verdict, int]:
    """With the place of the answer that it comes nearest to."""
    asked, words = read_question(question), words_of(typed)
    if in_boxes:
        asked = asked._replace(items_wanted=1)
    if not words:
        return wrong("No answer"), 0
    card = _read(answers)
    if words in card.words:
        return SAME, card.words.index(words)
    places: list[int] = []

    def against_all(words: Words) -> Verdict:
        found, place = _nearest(words, answers, asked)
        if found.right:
            places.append(place)
        return found

    verdict = chatter.judged(words, card.text, asked.items_wanted, against_all)
    return verdict, places[-1] if places else 0


@lru_cache(maxsize=256)
def _nearest(typed: Words, answers: tuple[str, ...], question: Question) -> tuple[Verdict, int]:
    likely = _likeliest(typed, _read(answers)) if typed else []
    verdicts = [_against(typed, read_answer(answers[place], question), question) for place in likely]
    found = best(verdicts)
    return found, likely[verdicts.index(found)] if likely else 0


def _likeliest(typed: Words, card: _Answers) -> list[int]:
    """The places of those worth a close look. A list can have sixty, for each of ten boxes."""
    if len(card.names) <= _MOST_COMPARED:
        return list(range(len(card.names)))
    name, senses = name_of(typed), set(meanings.senses(typed))
    nearest = process.extract(name, card.names, scorer=fuzz.WRatio, limit=_MOST_COMPARED // 2)
    return sorted(
        {place for _, _, place in nearest}
        | {place for place, each in enumerate(card.senses) if not senses.isdisjoint(each)}
        | {place for place, each in enumerate(card.initials) if name == each}
    )


def _against(typed: Words, meant: Meant, question: Question) -> Verdict:
    if any(content(typed) == content(each) for each in meant.refused):
        return wrong("The card rules it out")
    verdicts = [DIFFERENT] * len(meant.readings)
    # The nearest first, since a sure yes ends the search.
    for place, reading in sorted(
        enumerate(meant.readings), key=lambda each: -fuzz.ratio(typed, each[1].words)
    ):
        verdicts[place] = _reading(typed, reading, question)
        if verdicts[place].surely_right:
            break
    if (found := best(verdicts)) == people.ADDS_A_FIRST_NAME and people.ANOTHER_FIRST_NAME in verdicts:
        return people.ANOTHER_FIRST_NAME
    if meant.span and not found.surely_right and (within := numbers.within(typed, *meant.span)):
        return within
    if meant.figures and found.right:
        found = worst((found, numbers.beside(typed, *meant.figures, question)))
    refusals = (phrases.compare(typed, each, question) for each in meant.refused)
    if found.right and found != SAME and best(refusals).surely_right:
        return unlikely("The card may rule it out")
    return found


def _reading(typed: Words, reading: Reading, question: Question) -> Verdict:
    wanted = reading.words
    if typed == wanted:
        return reading.at_best
    if "flat" in (*typed, *wanted):  # a keyboard has no ♭
        typed, wanted = _with_flats(typed), _with_flats(wanted)
    if reading.is_whole and len(typed) < len(content(wanted)) - 1:
        return DIFFERENT
    found = _yes_or_no(typed, wanted) or _as_numbers(typed, reading, question)
    if found is None:
        found = phrases.compare(typed, wanted, question, reading.is_whole)
        if not (found.surely_right or reading.is_whole):
            found = best((found, other_names.compare(typed, wanted, question)))
    if not found.right:
        found = best((found, _as_written(typed, wanted)))
    return worst((found, reading.at_best))


def _as_written(typed: Words, wanted: Words) -> Verdict:
    """Where the words differ, but not what a reader sees or hears."""
    given, meant = _run_together(typed), _run_together(wanted)
    if given == meant and given.isdigit():  # "nine eleven" is read as one number, as a year is
        return probably("The same digits") if len(wanted[-1]) == 2 and len(typed) == 1 else DIFFERENT
    if given.translate(_AS_LETTERS) != meant.translate(_AS_LETTERS):
        return DIFFERENT
    has_a_numeral = any(is_numeral(word) and not has_digits(word) for word in wanted)
    return probably("Digits for letters") if "0" in given or has_a_numeral else DIFFERENT  # C02, Richard 111


@lru_cache(maxsize=128)
def _run_together(words: Words) -> str:
    return "".join(word for word in words if word not in BREAKS)


def _with_flats(words: Words) -> Words:
    return tuple(re.sub(r"\b([a-g])b\b", r"\1 flat", " ".join(words)).split())


def _yes_or_no(typed: Words, wanted: Words) -> Verdict | None:
    if wanted[0] not in ("true", "false", "yes", "no") or wanted[1:2] not in ((), (",",)):
        return None
    said = {word in _YES for word in typed if word in _YES | _NO}
    if typed[:2] in (("not", "true"), ("not", "false")):
        said = {typed[1] == "false"}
    if len(said) != 1 or typed[0] not in _YES | _NO or typed[:2] == ("no", "idea"):
        return wrong("Says both") if len(said) > 1 and "or" in typed else None
    return right("The same answer") if said == {wanted[0] in _YES} else wrong("The opposite")


def _as_numbers(typed: Words, reading: Reading, question: Question) -> Verdict | None:
    wanted = reading.words
    if any(map(has_digits, wanted)):
        typed = numbers.mended(typed, wanted)
    found = dates.compare(typed, wanted, question) or numbers.compare(
        typed, wanted, reading.counted, question
    )
    if found is None and len(wanted) == 1 and has_digits(wanted[0]) and sum(map(has_digits, typed)) > 1:
        others = [word for word in typed if has_digits(word) and not question.has(word)]
        return DIFFERENT if len(others) > 1 and not any(word in UNITS for word in typed) else None
    return found
