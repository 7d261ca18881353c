"""Marking words against one reading of the answer."""

import re
from itertools import pairwise

from appliance.games.night.marking import leftovers, meanings, namesakes, people
from appliance.games.night.marking.numerals import has_digits, number, roman
from appliance.games.night.marking.pairing import INITIAL, INITIALS, Pair, Pairing, pair_up
from appliance.games.night.marking.question import Question
from appliance.games.night.marking.sounds import consonants
from appliance.games.night.marking.spelling import ANOTHER_WORD, NEAR
from appliance.games.night.marking.verdict import (
    DIFFERENT,
    REPEATS,
    SAME,
    Verdict,
    probably,
    right,
    unlikely,
    worst,
    wrong,
)
from appliance.games.night.marking.words import LIST_JOINS, Words, content, is_small

_LETTERS = frozenset(zip("ivxlcdm"))  # alone, each is as likely a vitamin or a name as a number
_SPACED_LETTERS = re.compile(r"[a-z](?: [a-z])+")
_AS_A_NUMERAL = "Only if it is a Roman numeral"


def compare(typed: Words, wanted: Words, question: Question, whole_only: bool = False) -> Verdict:
    if typed == wanted or content(typed) == content(wanted):
        return SAME
    if wanted in _LETTERS and has_digits(typed[0]) and not question.asks_a_numeral:
        is_its_value = len(typed) == 1 and number(typed[0]) == roman(wanted[0])
        return (probably if wanted[0] in "iv" else unlikely)(_AS_A_NUMERAL) if is_its_value else DIFFERENT
    if _SPACED_LETTERS.fullmatch(letters := " ".join(typed).removeprefix("the ")):
        typed = (letters.replace(" ", ""),)  # L.A.
    if whole_only and not _could_be_whole(typed, wanted):
        return DIFFERENT
    pairing = pair_up(typed, wanted, question)
    solid = [pair for pair in pairing.pairs if pair.verdict != INITIAL]
    if not solid or (whole_only and (pairing.extra or pairing.missing)):
        return DIFFERENT
    if question.is_repeated(typed, wanted):
        return unlikely(REPEATS.reason) if set(content(typed)) < set(wanted) else REPEATS
    if not any(pair.verdict.right for pair in solid):
        is_all = not (pairing.extra and pairing.missing) and len(pairing.extra) + len(pairing.missing) < 2
        return worst(pair.verdict for pair in solid) if is_all else DIFFERENT
    spelling = worst(_in_company(pair, pairing, typed, wanted, question) for pair in pairing.pairs)
    if _name_two_things(typed, wanted) or (len(solid) < len(pairing.pairs) and _is_jumbled(pairing, typed)):
        spelling = worst((spelling, namesakes.SOMETHING_ELSE))
    if _share_only_their_sort(pairing, wanted, question):
        return DIFFERENT
    found = worst(
        (spelling, _order(pairing, typed, wanted, question), _leftovers(pairing, typed, wanted, question))
    )
    return worst((found, _as_a_namesake(pairing, typed, wanted, question)))


def _as_a_namesake(pairing: Pairing, typed: Words, wanted: Words, question: Question) -> Verdict:
    extra = tuple(typed[place] for place in pairing.extra)
    return (
        namesakes.with_more_words(typed, extra, wanted, question) if extra and not pairing.missing else SAME
    )


def _could_be_whole(typed: Words, wanted: Words) -> bool:
    """Quickly: a word for each word, or else the same letters or the initials."""
    one, other = content(typed), content(wanted)
    if len(one) == len(other):
        return sum(word[0] not in {each[0] for each in other} for word in one) < 2
    return one[0][0] == other[0][0] and (len(one) == 1 or abs(len("".join(one)) - len("".join(other))) < 3)


def _is_jumbled(pairing: Pairing, typed: Words) -> bool:
    """Lewis Carroll isn't C. S. Lewis, though "Lewis, C" is."""
    return not pairing.in_order and LIST_JOINS.isdisjoint(typed)


def _name_two_things(typed: Words, wanted: Words) -> bool:
    known = content(typed)[1:] and content(wanted)[1:] and meanings.senses(typed) and meanings.senses(wanted)
    return bool(known) and not meanings.are_related(typed, wanted)


def _share_only_their_sort(pairing: Pairing, wanted: Words, question: Question) -> bool:
    """As Lake Huron and Lake Erie do."""
    paired = [wanted[place] for pair in pairing.pairs for place in pair.wanted]
    return bool(pairing.extra and pairing.missing) and all(
        question.has(word) or (leftovers.sort_of(word) and word != people.surname_in(wanted))
        for word in paired
    )


def _in_company(pair: Pair, pairing: Pairing, typed: Words, wanted: Words, question: Question) -> Verdict:
    """A doubtful word is less so when the rest of a name is right."""
    verdict, others = pair.verdict, [each for each in pairing.pairs if each is not pair]
    word, meant = typed[pair.typed[0]], wanted[pair.wanted[0]]
    if not others:
        if verdict.reason == INITIALS.reason and (pairing.extra or pairing.missing):
            return unlikely("Some of its initials")
        if verdict.doubtful and question.asks_a_title and word.rstrip("s") == meant.rstrip("s"):
            return unlikely("Singular for plural, in a title") if typed[0] != "the" != wanted[0] else verdict
        return verdict
    if pairing.extra or not any(each.verdict == SAME for each in others):
        return verdict
    if verdict.right and verdict.doubtful and min(len(word), len(meant)) > 2 and word[0] == meant[0]:
        is_a_slip = not meanings.is_real(word) or consonants(word).rstrip("s") == consonants(meant).rstrip(
            "s"
        )
        return right(verdict.reason) if is_a_slip else verdict
    if verdict.right or meanings.senses(typed) or (word[0] != meant[0] and meanings.is_real(word)):
        return verdict
    if meanings.is_forename(word) and meanings.is_forename(meant):  # Robin and Robbie Williams
        return unlikely(people.ANOTHER_FIRST_NAME.reason)
    if verdict == ANOTHER_WORD:
        return (probably if word[:-1] == meant[:-1] and len(word) > 5 else unlikely)(verdict.reason)
    if (verdict == NEAR and (meanings.is_real(word) or pair.wanted[0] == 0)) or (
        len(meant) < 3 and len(others) < 2
    ):
        return verdict
    return probably(verdict.reason)


def _order(pairing: Pairing, typed: Words, wanted: Words, question: Question) -> Verdict:
    if pairing.in_order:
        return SAME
    is_a_list, has_a_sort = not LIST_JOINS.isdisjoint(wanted), any(map(leftovers.sort_of, wanted))
    if question.asks_an_order and (is_a_list or not has_a_sort):
        return (wrong if question.says("order", "sequence", "respectively") else unlikely)(
            "In the wrong order"
        )
    numbers = [pair.typed[0] for pair in pairing.pairs if has_digits(wanted[pair.wanted[0]])]
    if is_a_list:
        return right("In another order")
    if numbers != sorted(numbers):
        return unlikely("The numbers are in another order")
    # The river Nile is the Nile river, but a boat house is no house boat.
    is_a_name = any(
        meanings.is_name(word) or not meanings.is_common(word)
        for word in wanted
        if not leftovers.sort_of(word)
    )
    return (right if has_a_sort and (is_a_name or "of" in (*typed, *wanted)) else probably)(
        "In another order"
    )


def _leftovers(pairing: Pairing, typed: Words, wanted: Words, question: Question) -> Verdict:
    paired = [wanted[place] for pair in pairing.pairs for place in pair.wanted]
    # What the question has said needn't be said again, unless it offers the answer as one of several.
    # The "New" of a question on New York still tells New Amsterdam from Amsterdam.
    informs = not all(map(question.has, paired))
    given = {word for word in wanted if informs and question.has(word) and not leftovers.is_telling(word)}
    missing = [place for place in pairing.missing if wanted[place] not in given]
    extra = tuple(typed[place] for place in pairing.extra)
    swap = (extra[0], wanted[pairing.missing[0]]) if extra and pairing.missing else ()
    if swap and (all(map(leftovers.is_telling, swap)) or all(map(leftovers.sort_of, swap))):
        missing = pairing.missing
    elif informs and (len(extra) != 1 or has_digits(extra[0]) or not leftovers.is_telling(extra[0])):
        extra = tuple(word for word in extra if not question.has(word))
    if extra and missing:
        return _both(extra, tuple(wanted[place] for place in missing), typed, wanted, question)
    if extra:
        return people.in_full(wanted, extra, typed, question) or leftovers.added(
            extra, typed, wanted, question
        )
    if not missing:
        return SAME if not (pairing.extra or pairing.missing) else right("The question gives the rest")
    return worst(_item(item, missing, wanted, question) for item in _items(wanted))


def _both(extra: Words, missing: Words, typed: Words, wanted: Words, question: Question) -> Verdict:
    is_a_person, surname = people.is_a_person(wanted, question), people.surname_in(wanted)
    titled = people.TITLES.issuperset(extra) and people.TITLES.isdisjoint(missing[:1])
    if is_a_person and titled and surname not in missing:  # President Kennedy
        by_surname = people.in_short(wanted, missing, question) or DIFFERENT
        return by_surname if meanings.are_synonyms(typed, wanted) else worst((by_surname, people.BY_A_TITLE))
    if is_a_person and people.SUFFIXES.issuperset(extra) and people.SUFFIXES.isdisjoint(missing):
        return unlikely(f"Says “{extra[0]}”, and leaves out “{missing[0]}”")
    found = leftovers.swapped(extra, missing)
    if meanings.senses(typed) and meanings.senses(wanted) and not meanings.are_related(typed, wanted):
        return wrong(found.reason)
    if is_a_person and surname in missing and len(wanted) == len(typed) == 2 and not found.right:
        return wrong("Another surname") if consonants(typed[1])[:1] != consonants(surname)[:1] else found
    firsts = extra[0], next((word for word in missing if word not in people.TITLES), missing[0])
    if is_a_person and typed[-1] == wanted[-1] and all(map(meanings.is_name, firsts)):
        is_plain = consonants(firsts[0])[:1] != consonants(firsts[1])[:1] and any(
            map(meanings.is_forename, firsts)
        )
        return people.ANOTHER_FIRST_NAME if is_plain else unlikely(found.reason)
    return found


def _items(wanted: Words) -> list[range]:
    """The places of each item, if the answer is a list."""
    joins = [-1, *(place for place, word in enumerate(wanted) if word in LIST_JOINS), len(wanted)]
    return [range(one + 1, other) for one, other in pairwise(joins) if other > one + 1]


def _item(item: range, all_missing: list[int], wanted: Words, question: Question) -> Verdict:
    words = wanted[item.start : item.stop]
    missing = tuple(wanted[place] for place in item if place in all_missing)
    kept = tuple(wanted[place] for place in item if place not in all_missing and not is_small(wanted, place))
    if not missing:
        return SAME
    if kept:
        by_name = people.in_short(words, missing, question) if people.is_a_person(words, question) else None
        return by_name or leftovers.left_out(missing, kept, words, question)
    says, items = f"Leaves out “{' '.join(words[:3])}”", _items(wanted)
    if "and" not in wanted and len(items) == 2 and question.items_wanted == 1:  # Paris, France
        if not item.start:
            return unlikely(says)
        first = wanted[: items[0].stop]
        if meanings.is_in(first, words) or question.says("where", "city", "town"):
            return right(says)
        return unlikely(says) if meanings.are_rivals(first, words) else probably(says)
    if question.asks_a_title:
        return probably(says) if len(wanted) - len(words) > 2 else unlikely(says)
    return unlikely(says) if meanings.senses(wanted) or len(wanted) > 5 else wrong(says)
