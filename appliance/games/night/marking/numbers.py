"""Marking an answer that is an amount."""

import re
from fractions import Fraction
from functools import lru_cache

from rapidfuzz import process
from rapidfuzz.distance import OSA

from appliance.games.night.marking import meanings
from appliance.games.night.marking.dates import MONTHS
from appliance.games.night.marking.numerals import NUMBER_WORDS, has_digits
from appliance.games.night.marking.quantities import Amount, amounts, in_roman
from appliance.games.night.marking.question import Question
from appliance.games.night.marking.units import UNITS, Unit, conversions
from appliance.games.night.marking.verdict import (
    REPEATS,
    SAME,
    Verdict,
    best,
    probably,
    right,
    unlikely,
    worst,
    wrong,
)
from appliance.games.night.marking.words import Words, singulars, words_of

_SAME, OTHER_NUMBER = right("The same number"), wrong("A different number")
BOUNDS = frozenset(("over", "under", "more", "less", "fewer", "least", "most", "before", "after", "plus"))
BOUNDS |= {"not", "or", "isnt"}
_SPELT = (*NUMBER_WORDS, "eleventh", *MONTHS, *(unit for unit in UNITS if len(unit) > 4))
_IN_OTHER_TERMS = "The same fraction, in other terms"
_NOT_AS_ASKED = "Not in the unit asked for"
_CLOSE = Fraction(1, 100)
_ROUGH = Fraction(5, 100)


def compare(typed: Words, wanted: Words, counted: frozenset[str], question: Question) -> Verdict | None:
    """None unless both are amounts. `counted` are words that may only say what the answer's number counts."""
    meant = _plain_amounts(wanted, counted, question)
    if not (given := meant and (amounts(typed) or in_roman(typed))):
        return None
    found = best(_compare(one, other, question) for one in given for other in meant)
    is_said = f" {' '.join(typed)} " in f" {question.text} " and not question.offers_a_choice
    if found.right and found != _SAME and is_said:
        return REPEATS
    if (
        found.right
        and len(given) > 1
        and not (meant[0].units or asked_units(question))
        and meant[0].value < 1000
    ):
        return unlikely(f"Adds “{typed[-1]}”")  # 5k for 5
    is_roman = not has_digits(given[0].written)
    return REPEATS if is_roman and question.has(given[0].written) else found


@lru_cache(maxsize=128)
def _plain_amounts(words: Words, counted: frozenset[str], question: Question) -> list[Amount]:
    return [
        each for each in amounts(words) if all(word in counted or question.has(word) for word in each.rest)
    ]


def within(typed: Words, wanted: Amount, low: Fraction, high: Fraction) -> Verdict | None:
    """Against a range that the card allows. None unless it is a plain amount in the answer's unit."""
    given = [
        each
        for each in amounts(typed)
        if BOUNDS.isdisjoint(each.rest)
        and not (each.units and wanted.units and each.units.isdisjoint(wanted.units))
    ]
    if any(low <= each.value <= high for each in given):
        return right("Within the card's range")
    return OTHER_NUMBER if given else None


def beside(typed: Words, main: Amount, bracketed: Amount, question: Question) -> Verdict:
    """The best that it can be, where the card says "8,849 (29,032 ft)": the feet go with the second alone."""
    if _as_a_share(main) == _as_a_share(bracketed) or not (given := amounts(mended(typed))):
        return SAME
    value, units = given[0].value, given[0].units or asked_units(question)
    is_in_its_unit = bool(units) and units <= bracketed.units
    if value == main.value and is_in_its_unit and not main.units:
        return unlikely("A different unit")
    if value == bracketed.value and not is_in_its_unit:
        return (probably if bracketed.units else unlikely)("Only the figure in brackets")
    return SAME


def mended(typed: Words, wanted: Words = ()) -> Words:
    """With any misspelt number, month or unit put right."""
    words = tuple(word if word in wanted else _meant(word, wanted) for word in typed)
    return typed if words == typed else words_of(" ".join(words))


@lru_cache(maxsize=256)
def _meant(word: str, wanted: Words) -> str:
    if len(word) < 4 or has_digits(word) or meanings.is_real(word):
        return word
    most = 1 + (len(word) > 5)
    nearest = process.extractOne(word, (*wanted, *_SPELT), scorer=OSA.distance, score_cutoff=most)
    return nearest[0] if nearest else word


@lru_cache(maxsize=16)
def asked_units(question: Question) -> frozenset[Unit]:
    """The unit in which the question asks for its answer."""
    named = re.findall(r"\b(?:how many|in|nearest) (?:degrees )?(\w{2,})", question.text)
    named += ["years"] * bool(re.search(r"\b(?:how old|what age)\b", question.text))
    return next((UNITS[word] for word in named if word in UNITS and word != "in"), frozenset())


def _compare(typed: Amount, wanted: Amount, question: Question) -> Verdict:
    asked = asked_units(question)
    units = wanted.units or asked
    if not typed.units and asked.isdisjoint(units) and conversions(typed.value, asked, units):
        is_unconverted = typed.value == wanted.value  # a bare number is in the question's unit
        found = (
            unlikely(_NOT_AS_ASKED)
            if is_unconverted
            else _converted(typed._replace(units=asked), wanted, units)
        )
    elif typed.units and units and typed.units.isdisjoint(units):
        found = _converted(typed, wanted, units)
        if found.right and found.doubtful and asked:
            found = unlikely(_NOT_AS_ASKED)
    else:
        found = _values(typed, wanted, question)
        found = worst((found, _bare(typed, wanted, question))) if found.right else found
    return worst((found, _other_words(typed, wanted, question))) if found.right else found


def _converted(typed: Amount, wanted: Amount, units: frozenset[Unit]) -> Verdict:
    for value, unit in conversions(typed.value, typed.units, units):
        if value == wanted.value:
            return (right if unit.measures != "temperature" else probably)("The same, in another unit")
        if abs(value - wanted.value) <= abs(wanted.value) * 3 * _CLOSE:
            return probably("Much the same, in another unit")
    if typed.value != wanted.value:
        return OTHER_NUMBER
    return wrong("A different unit") if wanted.units else unlikely("A different unit")


def _bare(typed: Amount, wanted: Amount, question: Question) -> Verdict:
    """Where only one of the two has a unit."""
    one, other = ({unit.measures for unit in each.units} for each in (typed, wanted))
    if one == {"bc"} and not other and not question.says("bc", "bce"):
        return wrong("BC")
    if other == {"bc"} and not one and not question.says("bc", "bce"):
        return probably("Doesn't say BC")
    if other & {"am", "pm"} and not one:
        return probably("Doesn't say am or pm")
    return _SAME


def _values(typed: Amount, wanted: Amount, question: Question) -> Verdict:
    if "s" in (typed.written[-1], wanted.written[-1]):
        return _periods(typed, wanted)
    if typed.value == wanted.value:
        other_form = ("/" in typed.written) != ("/" in wanted.written) or (
            "/" in typed.written and typed.written != wanted.written
        )
        asks_a_form = question.says("fraction", "decimal", "simplest", "lowest")
        if other_form and asks_a_form:
            return unlikely("Not in the form asked for")
        if other_form and _is_unreduced(wanted):
            return unlikely(_IN_OTHER_TERMS)  # 20/20 vision, and 6/8 time
        return probably(_IN_OTHER_TERMS) if other_form and _is_unreduced(typed) else _SAME
    if _as_a_share(typed) == _as_a_share(wanted):
        return (unlikely if question.says("fraction", "decimal") else probably)("The same share")
    is_an_ordinal = has_digits(typed.written) and typed.written[-1].isalpha()
    if is_an_ordinal and typed.value * wanted.value == 1:  # "third" for 1/3
        return _SAME
    return _near(typed, wanted, question)


def _is_unreduced(amount: Amount) -> bool:
    _, slash, below = amount.written.partition("/")
    return bool(slash) and int(below) != amount.value.denominator


def _as_a_share(amount: Amount) -> Fraction:
    return amount.value / 100 if amount.units == UNITS["percent"] else amount.value


def _near(typed: Amount, wanted: Amount, question: Question) -> Verdict:
    gap, size = abs(typed.value - wanted.value), abs(wanted.value)
    if typed.places == 3 and typed.value * 1000 == wanted.value:
        return probably("If its point is for thousands")
    is_a_year = re.fullmatch(r"1\d{3}|20\d\d", wanted.written) and not question.says("many")
    if is_a_year and not wanted.units - UNITS["ad"]:
        is_short = len(typed.written) == 2 and wanted.written.endswith(typed.written)
        return probably("The year without its century") if is_short else OTHER_NUMBER
    if (
        typed.places > wanted.places
        and gap * 10**wanted.places <= Fraction(1, 2)
        and (wanted.places or size > 20)
    ):
        return probably("More exact than the answer")
    if typed.places < wanted.places and gap * 10**typed.places < 1:
        return unlikely("Rounded")
    if "/" in wanted.written and typed.places > 1 and gap < _CLOSE:
        return probably("Rounded")
    if (wanted.roughly or question.says("roughly", "approximately")) and gap <= size * _ROUGH:
        return probably("Close to a rough answer")
    if size > 200 and gap <= size * _CLOSE and (wanted.units or size > 2100):
        return unlikely("Close, but not the same")
    if any(typed.value == wanted.value * scale for scale in question.scales):
        return probably("The same, written out in full")
    if size >= 10**6 and any(typed.value * 10**power == wanted.value for power in (6, 9)):
        return (probably if question.scales else unlikely)("Leaves out the millions")
    return OTHER_NUMBER


def _periods(typed: Amount, wanted: Amount) -> Verdict:
    """Where one is a decade or a century, such as "60s" or "1800s"."""
    one, other = typed.value, wanted.value
    same = one == other or (min(one, other) < 100 and one % 100 == other % 100)
    if typed.written[-1] == wanted.written[-1]:
        return right("The same decade") if same else OTHER_NUMBER
    if max(one, other) == (min(one, other) - 1) * 100:
        return probably("The same century")
    if wanted.written[-1] == "s" and (same or 0 < one - other < 10):
        return (probably if same else unlikely)("A year for a decade")
    return OTHER_NUMBER


def _other_words(typed: Amount, wanted: Amount, question: Question) -> Verdict:
    known = {form for word in wanted.rest for form in singulars(word)} | {"".join(wanted.rest)}
    extra = [word for word in typed.rest if not question.has(word) and known.isdisjoint(singulars(word))]
    if bounds := BOUNDS.intersection(typed.rest).difference(wanted.rest):
        return unlikely(f"Says “{min(bounds)}”")
    if not extra:
        return _SAME
    says = f"Adds “{' '.join(extra[:3])}”"
    if "pairs" in extra:
        return unlikely(says)
    if wanted.rest or wanted.units:
        return (unlikely if wanted.rest and not typed.units else probably)(says)
    return right(says) if len(extra) == 1 and question.says("many") else probably(says)
