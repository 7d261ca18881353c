"""Marking what was typed against each reading of each right answer."""

import re
from functools import cache, lru_cache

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


@lru_cache(maxsize=1024)
def judge(typed: str, answers: tuple[str, ...], question: str, in_boxes: bool) -> tuple[Verdict, int]:
    """With the place of the answer that it comes nearest to."""
    asked, words = read_question(question), words_of(typed)
    if in_boxes:
        asked = asked._replace(items_wanted=1)
    if not words:
        return wrong("No answer"), 0
    for place, answer in enumerate(answers):
        if words == words_of(answer):
            return SAME, place
    places: list[int] = []

    @cache
    def against_all(words: Words) -> Verdict:
        likely = _likeliest(words, answers) if words else []
        verdicts = [_against(words, read_answer(answers[place], asked), asked) for place in likely]
        if (found := best(verdicts)).right:
            places.append(likely[verdicts.index(found)])
        return found

    every_word = " ".join(word for answer in answers for word in words_of(answer))
    verdict = chatter.judged(words, f" {every_word} ", asked.items_wanted, against_all)
    return verdict, places[-1] if places else 0


def _likeliest(typed: Words, answers: tuple[str, ...]) -> list[int]:
    """The places of those worth a close look. A list can have sixty, for each of ten boxes."""
    if len(answers) <= _MOST_COMPARED:
        return list(range(len(answers)))
    name, senses = name_of(typed), set(meanings.senses(typed))
    names = [name_of(words_of(answer)) for answer in answers]
    nearest = process.extract(name, names, scorer=fuzz.WRatio, limit=_MOST_COMPARED // 2)
    return sorted(
        {place for _, _, place in nearest}
        | {place for place, each in enumerate(names) if senses.intersection(meanings.looked_up(each).senses)}
        | {place for place, each in enumerate(names) if name == "".join(word[0] for word in each.split())}
    )


def _against(typed: Words, meant: Meant, question: Question) -> Verdict:
    if any(content(typed) == content(each) for each in meant.refused):
        return wrong("The card rules it out")
    verdicts: list[Verdict] = []
    for reading in meant.readings:
        verdicts.append(_reading(typed, reading, question))
        if verdicts[-1].surely_right:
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
    given, meant = ("".join(word for word in words if word not in BREAKS) for words in (typed, wanted))
    if given == meant and given.isdigit():  # "nine eleven" is read as one number, as a year is
        return probably("The same digits") if len(wanted[-1]) == 2 and len(typed) == 1 else DIFFERENT
    has_a_numeral = any(is_numeral(word) and not has_digits(word) for word in wanted)
    if given.translate(_AS_LETTERS) == meant.translate(_AS_LETTERS) and ("0" in given or has_a_numeral):
        return probably("Digits for letters")  # C02, Richard 111
    return DIFFERENT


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
