"""What a host means by "Emu or cassowary", "(Winston) Churchill" and "Clavicle (accept collarbone)"."""

import re
from fractions import Fraction
from functools import lru_cache
from typing import NamedTuple

from appliance.games.night.marking import meanings
from appliance.games.night.marking.leftovers import sort_of
from appliance.games.night.marking.numerals import has_digits, number
from appliance.games.night.marking.quantities import Amount, amounts
from appliance.games.night.marking.question import Question
from appliance.games.night.marking.verdict import SAME, TOO_FEW, Verdict, probably, unlikely
from appliance.games.night.marking.words import LIST_JOINS, Words, content, words_of

_REFUSES = r"(?:but )?(?:not|(?:do not|don['’]?t|never) (?:accept|allow)|reject)\b"
_ACCEPTS = r"(?:(?:we|also|will|i['’]?ll) )*(?:accept|allow)(?:ed|able)?(?: also)?\b"
_INSTRUCTION = re.compile(rf"\s*(?:[,;.:]|\s[-–—])\s*((?:{_ACCEPTS}|{_REFUSES}|a\.?k\.?a\b)[^()]*)$", re.I)
_ASIDE = re.compile(r"(?<=\w)(?: [-–—] ([a-z][^()]*)| ((?:aka|a\.k\.a\.|also known as) [^()]*))$")
_ALSO = re.compile(rf"(?:{_ACCEPTS}|or\b|also(?: known as| called)?\b|a\.?k\.?a\b\.?|i\.e\.)[:\s]*(.+)", re.I)
_ALSO_AFTER = re.compile(
    r"(.+?) (?:is |are )?(?:also )?(?:accepted|acceptable|allowed|ok|fine|will do)", re.I
)
_BRACKET = re.compile(r"[(\[]([^()\[\]]*)[)\]]")
_ANY_OF = re.compile(r"^(?:either\b|any(?: one| two| three| [2-9])?(?: of| from|:)|one of)[:\s]*", re.I)
_OR = re.compile(r",?\s+or\s+|\s*;\s*|\s+/\s*|\s*/\s+", re.I)
_SLASH = re.compile(r"(?<=[^\W\d]{2})/(?=[^\W\d]{2})")
_LEEWAY = re.compile(
    r"(?:±|\+/?-|within|give or take|plus or minus) ?([\d.,]+) ?(%?)"
    r"|([\d.,]+) ?(%?)[a-z ]* either (?:way|side)"
)
_SPAN = re.compile(r"(\d[\d,.]*)[a-z ]{0,8}?(?:[-–]|to|and) ?(\d[\d,.]*)")
_MOST_READINGS = 24


class Reading(NamedTuple):
    words: Words
    counted: frozenset[str]  # the words in lower case, which in "11 players" only say what is counted
    at_best: Verdict = SAME
    is_whole: bool = False  # it holds other readings, so a part of it says nothing new


class Span(NamedTuple):
    """The numbers that are near enough to an answer."""

    answer: Amount
    low: Fraction
    high: Fraction


class Meant(NamedTuple):
    readings: tuple[Reading, ...]
    refused: tuple[Words, ...]
    span: Span | None
    figures: tuple[Amount, Amount] | None  # of "8,849 m (29,032 ft)"


@lru_cache(maxsize=128)
def read_answer(answer: str, question: Question) -> Meant:
    noted = _INSTRUCTION.sub(r" (\1)", answer) if not question.asks_a_title or "ccept" in answer else answer
    noted = _ASIDE.sub(lambda aside: f" ({aside[1] or aside[2]})", noted)
    notes = [
        each.strip() for note in _BRACKET.findall(noted) for each in re.split(rf";|,(?= {_REFUSES})", note)
    ]
    bare = _BRACKET.sub("", noted).strip() or answer
    readings = _alternatives(bare, question)
    refused: list[Words] = []
    span = figures = None
    for note in notes:
        if refusal := re.match(rf"{_REFUSES}[:\s]*(?:just )?(.+)", note, re.I):
            refused += [each.words for each in _alternatives(refusal[1], question, listed=True)]
        elif found := _span(note, bare):
            span = found
        elif also := _ALSO.fullmatch(note) or _ALSO_AFTER.fullmatch(note):
            readings += _alternatives(
                re.sub(r"^just | alone$| on its own$", "", also[1]), question, listed=True
            )
        else:
            follows = noted.rstrip(" .").endswith((f" ({note})", f" [{note}]"))
            with_it = _alternatives(re.sub(r"[()\[\]]", "", noted), question)
            readings += [each._replace(is_whole=each.is_whole or follows) for each in with_it]
            if follows:
                readings += _gloss(note, words_of(bare), question)
                figures = next(zip(amounts(words_of(bare)), amounts(words_of(note)), strict=False), figures)
    unique = {
        each.words: each
        for each in sorted(readings, key=lambda each: (each.at_best.rank, -each.is_whole))
        if each.words
    }
    return Meant(tuple(unique.values())[-_MOST_READINGS:], tuple(refused), span, figures)


def _reading(text: str, at_best: Verdict = SAME) -> Reading:
    return Reading(words_of(text), frozenset(re.findall(r"\b[a-z]+\b", text)), at_best)


def _alternatives(text: str, question: Question, listed: bool = False) -> list[Reading]:
    whole = _reading(text)
    any_of = _ANY_OF.sub("", text)
    parts = _OR.split(any_of)
    if listed or any_of != text or re.search(r",.* or ", text):
        parts = [each for part in parts for each in re.split(r",\s+", part)]
    if len(parts) > 1 and (
        meanings.senses(whole.words) or re.search(r" or not? ", text, re.I)
    ):  # "trick or treat"
        return [whole]
    at_best = SAME if listed else _as_part_of_a_name(text, question)
    readings = [
        whole._replace(is_whole=len(parts) > 1 and at_best == SAME),
        *(_reading(part, at_best) for part in parts),
    ]
    for part in parts:
        if len(sides := _SLASH.split(part)) > 1:
            is_a_name = part.isupper() or (question.asks_a_title and " " not in part)  # AC/DC
            readings += [
                _reading(side, unlikely("Only part of the name") if is_a_name else SAME) for side in sides
            ]
    if question.items_wanted == 1 or all(each.words == whole.words for each in readings):
        return readings
    # "Abba / Waterloo" is no choice of answers, if the question asks for the artist and the title.
    return [whole, *(each if _is_a_list(each) else each._replace(at_best=TOO_FEW) for each in readings[1:])]


def _as_part_of_a_name(text: str, question: Question) -> Verdict:
    """The best that one side of its "or" can be."""
    if question.asks_a_title and " or " in text.lower() and len(text.split()) < 6:
        return unlikely("Only part of the title")
    sides = re.fullmatch(r"([A-Z][a-z]+) [Oo]r ([A-Z][a-z]+)", text)  # Dead or Alive
    is_in_doubt = sides and all(meanings.is_common(side.lower()) for side in sides.groups())
    return probably("Could be only part of a name") if is_in_doubt else SAME


def _is_a_list(reading: Reading) -> bool:
    return not LIST_JOINS.isdisjoint(reading.words)


def _gloss(note: str, answer: Words, question: Question) -> list[Reading]:
    """Words in brackets after the answer may be another name for it, or only say something about it."""
    words = words_of(re.sub(r"^(?:formerly|now|born|real name|née)\s", "", note))
    if not words or question.has_all(words) or len(content(words)) > 4:
        return []
    if meanings.are_synonyms(words, answer) or (amounts(words) and amounts(answer)):
        return [Reading(words, frozenset())]
    describes = (
        meanings.is_a(answer, words)
        or meanings.is_in(answer, words)
        or all(map(sort_of, content(words)))
        or (any(map(has_digits, words)) and not re.search(r"[A-Z]\d", note))
        or (note[0].islower() and meanings.is_common(words[0]) and not meanings.senses(words))
        or (note[0].islower() and words[0] != "the" and (content(words) != words or len(words) > 2))
    )
    at_best = (unlikely if describes else probably)("Only what is in brackets")
    return [each._replace(at_best=at_best) for each in _alternatives(" ".join(words), question)]


def _span(note: str, answer: str) -> Span | None:
    def value(text: str) -> Fraction:
        return number((words_of(text) or ("",))[0]) or Fraction(0)

    if not (meant := amounts(words_of(answer))):
        return None
    middle = meant[0].value
    if leeway := _LEEWAY.search(note.lower()):
        size = value(leeway[1] or leeway[3]) * (abs(middle) / 100 if leeway[2] or leeway[4] else 1)
        return Span(meant[0], middle - size, middle + size)
    ends = _SPAN.search(note.lower())
    return (
        Span(meant[0], value(ends[1]), value(ends[2]))
        if ends and value(ends[1]) <= middle <= value(ends[2])
        else None
    )
