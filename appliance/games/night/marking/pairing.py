"""Pairing the words that were typed with those of the answer, and seeing which are left over."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import product
from typing import NamedTuple

from rapidfuzz.distance import OSA

from appliance.games.night.marking import meanings
from appliance.games.night.marking.numerals import has_digits, is_numeral
from appliance.games.night.marking.question import Question
from appliance.games.night.marking.sounds import consonants
from appliance.games.night.marking.spelling import likeness
from appliance.games.night.marking.verdict import SAME, Verdict, probably, right
from appliance.games.night.marking.words import BREAKS, SMALL, Words, is_small
from appliance.lexicon import entry

INITIALS, INITIAL = right("Its initials"), right("An initial")
_SPELT_OUT = "Fits the initials"
_LONGEST_RUN = 8  # words that may be run together


class Pair(NamedTuple):
    typed: range
    wanted: range
    verdict: Verdict


class Pairing(NamedTuple):
    pairs: list[Pair]  # in the answer's order
    extra: list[int]  # the places of typed words that have no partner, less the small ones
    missing: list[int]  # likewise in the answer

    @property
    def in_order(self) -> bool:
        starts = [pair.typed.start for pair in self.pairs]
        return starts == sorted(starts)


@lru_cache(maxsize=128)
def _big(words: Words) -> Sequence[int]:
    return [place for place in range(len(words)) if not is_small(words, place)] or range(len(words))


class _Side:
    """The words of one side, and the places of those that have no partner yet."""

    def __init__(self, words: Words, same: set[str]) -> None:
        self.words = words
        self.big = _big(words)
        self.free = {place for place, word in enumerate(words) if word not in same}

    def left_over(self) -> list[int]:
        return [place for place in self.big if place in self.free]


def pair_up(typed: Words, wanted: Words, question: Question) -> Pairing:
    def strength(pair: Pair) -> tuple[bool, int, int]:
        letters = sum(len(wanted[place]) for place in pair.wanted)
        weight = 1 + pair.verdict.rank + (pair.verdict == SAME)
        return (
            pair.verdict.right and pair.verdict != INITIAL,
            letters * weight,
            -abs(pair.typed[0] - pair.wanted[0]),
        )

    # Most words are simply the same, and need no more thought.
    shared = set(typed).intersection(wanted) - SMALL
    same = {word for word in shared if len(word) > 2 and typed.count(word) == wanted.count(word) == 1}
    given, meant = _Side(typed, same), _Side(wanted, same)
    pairs = [Pair(_at(typed.index(word)), _at(wanted.index(word)), SAME) for word in same]
    found: list[Pair] = []
    if given.free and meant.free:
        found += _single(given, meant, question)
        found += _runs(meant, given, question, word_was_typed=True)
        found += _runs(given, meant, question, word_was_typed=False)
    for pair in sorted(found, key=strength, reverse=True):
        if given.free.issuperset(pair.typed) and meant.free.issuperset(pair.wanted):
            pairs.append(pair)
            given.free.difference_update(pair.typed)
            meant.free.difference_update(pair.wanted)
    return Pairing(sorted(pairs, key=lambda pair: pair.wanted[0]), given.left_over(), meant.left_over())


def _at(place: int) -> range:
    return range(place, place + 1)


def _single(given: _Side, meant: _Side, question: Question) -> Iterator[Pair]:
    typed, wanted = given.words, meant.words
    in_company = len(typed) > 1 and len(wanted) > 1
    for here, there in product(sorted(given.free), sorted(meant.free)):
        big = (here in given.big) + (there in meant.big)
        found = likeness(typed[here], wanted[there], question) if big else None
        if big == 2 and in_company and not (found and found.surely_right):
            leading = here + 1 < len(typed) and there + 1 < len(wanted)
            found = _in_a_name(typed[here], wanted[there], leading) or found
        if found and (big == 2 or (found.right and abs(here - there) < 2)):  # "Back 2 the Future"
            yield Pair(_at(here), _at(there), found)


@lru_cache(maxsize=1024)
def _in_a_name(typed: str, wanted: str, leading: bool) -> Verdict | None:
    """What is only clear beside other words."""
    short, long = sorted((typed, wanted), key=len)
    if is_numeral(long) or has_digits(short):
        return None
    if len(short) == 1 and long.startswith(short) and len(long) > 2:
        return INITIAL if leading else probably("Only an initial")
    if leading and (typed in entry(wanted).nicknames or wanted in entry(typed).nicknames):
        return (right if long.startswith(short[:-1]) and long[len(short) + 1 :] else probably)(
            "A form of the first name"
        )
    if (
        leading
        and short[2:]
        and consonants(typed) == consonants(wanted)
        and all(map(meanings.is_name, (typed, wanted)))
    ):
        return probably("A form of the first name")
    if len(short) > 2 and long.startswith(short) and len(long) > len(short) + 1:
        return right("A short form") if leading else probably("Cut short")
    if meanings.senses((typed,))[:1] == meanings.senses((wanted,))[:1] != ():
        return probably("A word with the same meaning")
    return None


def _runs(many: _Side, single: _Side, question: Question, word_was_typed: bool) -> Iterator[Pair]:
    """Where one side has one word for several of the other's: "spiderman", or "JFK"."""
    starts = [place for place in sorted(many.free) if place + 1 in many.free]
    for start, there in product(starts, sorted(single.free)):
        if len(word := single.words[there]) < 2 or word[0] != many.words[start][0]:
            continue
        for last in range(start + 1, start + _LONGEST_RUN):
            if last not in many.free:
                break
            run = tuple(each for each in many.words[start : last + 1] if each not in BREAKS)
            if many.words[last] not in BREAKS and (found := _as_one(run, word, question, word_was_typed)):
                places = range(start, last + 1), _at(there)
                yield Pair(places[word_was_typed], places[not word_was_typed], found)


@lru_cache(maxsize=1024)
def _as_one(run: Words, word: str, question: Question, word_was_typed: bool) -> Verdict | None:
    joined = "".join(run)
    if any(map(has_digits, run)):
        return None
    if joined == word:
        return SAME
    big = [each for place, each in enumerate(run) if not is_small(run, place)]
    if word in ("".join(each[0] for each in words) for words in (run, big)):
        if not word_was_typed:
            return right(_SPELT_OUT) if len(word) > 2 and meanings.senses(run) else probably(_SPELT_OUT)
        return probably(INITIALS.reason) if meanings.is_common(word) and len(word) > 2 else INITIALS
    apart = OSA.distance(joined, word)
    if any(len(each) < 2 or is_numeral(each) or OSA.distance(each, word) <= apart for each in run):
        return None
    if apart > 1 + len(word) // 4:
        return None
    found = likeness(*((word, joined) if word_was_typed else (joined, word)), question)
    return found if found and found.right else None
