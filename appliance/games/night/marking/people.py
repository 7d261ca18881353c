"""People's names, of which the surname is usually enough."""

import re
from collections import Counter

from appliance.games.night.marking import meanings
from appliance.games.night.marking.leftovers import sort_of
from appliance.games.night.marking.numerals import has_digits, is_numeral
from appliance.games.night.marking.question import Question
from appliance.games.night.marking.verdict import Verdict, probably, right, unlikely, wrong
from appliance.games.night.marking.words import Words, content
from appliance.lexicon import Thing, thing

_PARTICLES = frozenset(("van", "von", "de", "da", "di", "del", "du", "la", "le", "der", "bin", "al", "mac"))
SUFFIXES = frozenset(("junior", "senior"))
TITLES = sort_of("sir") | sort_of("king") | sort_of("prince") | sort_of("saint")
_KIN = re.compile(r"\b(?:sister|brother|sibling|twin|son|daughter|wife|husband|father|mother|family)s?\b")
_MANY_NAMESAKES = 5
_SIGNS_NEEDED = {"animal": 2, "person": 1}  # to take it for a surname, which a trade more often is
ADDS_A_FIRST_NAME, ANOTHER_FIRST_NAME = probably("Adds a first name"), wrong("Another first name")
BY_A_TITLE = probably("The title may tell two people apart")  # Macbeth and Lady Macbeth


def is_a_person(name: Words, question: Question) -> bool:
    if known := meanings.senses(name):
        return any(map(meanings.is_someone, known))
    if question.asks_a_title or len(name) > 5 or content(name) != name or has_digits(name[0]):
        return False
    if meanings.is_in(name[:1], name[1:]):  # Washington DC
        return False
    if meanings.is_forename(name[0]) or name[0] in TITLES:
        return True
    if len(name[0]) == 1:
        return question.asks_who or not meanings.is_common(name[-1])
    return _asks_for_a_person(question) and not all(map(meanings.is_common, name))


def _asks_for_a_person(question: Question) -> bool:
    return question.asks_who or any(meanings.is_a((word,), ("person",), steps=5) for word in question.subject)


def surname_in(name: Words) -> str:
    return next((word for word in reversed(name) if word not in SUFFIXES), name[-1])


def _namesakes(surname: str) -> list[Thing]:
    return [thing(sense) for sense in meanings.senses((surname,)) if meanings.is_someone(sense)]


def in_short(name: Words, missing: Words, question: Question) -> Verdict | None:
    """Of a name that was typed without some of its words. None if it isn't a matter of names."""
    kept = tuple((Counter(content(name)) - Counter(missing)).elements())  # Jerome K. Jerome keeps one
    surname = surname_in(name)
    if is_numeral(surname) or len(name) < 2 or not kept:
        return None
    if surname not in kept:
        is_known_by_it = meanings.are_synonyms(kept, name) and "of" not in name  # not Catherine of Aragon
        is_unusual = not (meanings.is_forename(kept[0]) or meanings.is_common(kept[0]))
        return (probably if is_known_by_it or is_unusual else unlikely)("Only the first name")
    if question.has(surname) and len(kept) == 1:
        return wrong("Doesn't say which one")
    if len(kept) > 1 and kept[0] not in _PARTICLES:
        return _by_several_names(name, kept, missing)
    return _by_surname(name, kept, missing, question)


def _by_several_names(name: Words, kept: Words, missing: Words) -> Verdict:
    initials = {word for word in name[1:] if len(word) == 1}
    if set() < initials.intersection(missing) < initials:
        return unlikely("Leaves out an initial")
    # A middle name or a "junior" is often there because somebody else has the rest: Michael B. Jordan.
    later = [word for word in name[name.index(kept[0]) :] if word in missing]
    is_known = meanings.senses(name) and set(meanings.senses(kept)) <= set(meanings.senses(name))
    return (
        probably(f"Could be someone else without “{later[0]}”")
        if later and not is_known
        else right("The name")
    )


def _as_a_description(name: Words, missing: Words, question: Question) -> Verdict | None:
    """The last word of Peppa Pig, or of Ivan the Terrible, only says what its bearer is."""
    surname, says = surname_in(name), "A surname, or only a description"
    if name[-2] in ("the", "of"):
        return (unlikely if name[-2] == "the" else probably)(says)
    if not meanings.is_common(surname) or all(map(sort_of, missing)):
        return None
    usual = next((thing(sense) for sense in meanings.senses((surname,))), None)
    signs = meanings.is_name(surname) + any(meanings.is_forename(word) or not word[1:] for word in missing)
    if not usual or usual.unique or signs >= _SIGNS_NEEDED.get(usual.kind, 0):
        return None
    is_asked_for = any(meanings.is_a((surname,), (word,), steps=9) for word in question.subject[:2])
    return (probably if signs or is_asked_for else unlikely)(says)


def _by_surname(name: Words, kept: Words, missing: Words, question: Question) -> Verdict:
    surname = surname_in(name)
    if not meanings.are_synonyms(kept, name):
        if TITLES.issuperset(missing):
            return BY_A_TITLE
        if described := _as_a_description(name, missing, question):
            return described
        if meanings.is_common(surname) and not (meanings.senses(name) or _asks_for_a_person(question)):
            return probably("Only its last word")  # a Victoria sponge is nobody
    if _KIN.search(question.text):
        return probably("The family shares this surname")
    namesakes = _namesakes(surname)
    callings = Counter(calling for each in namesakes for calling in each.classes)
    own = [calling for sense in meanings.senses(name) for calling in thing(sense).classes]
    if any(callings[calling] > 1 for calling in own or callings) or len(namesakes) >= _MANY_NAMESAKES:
        return probably("Others have this surname")
    return right("The surname")


def in_full(name: Words, extra: Words, typed: Words, question: Question) -> Verdict | None:
    """Of a name that was typed with more words before its surname."""
    if typed[-1] in extra and not SUFFIXES.issuperset(extra):
        return None
    if (TITLES | SUFFIXES).issuperset(extra):
        is_the_same = meanings.are_synonyms(typed, name) or (name[1:] and TITLES.issuperset(extra))
        return right("The name in full") if is_the_same else BY_A_TITLE
    if meanings.are_synonyms(typed, name):
        return (
            ADDS_A_FIRST_NAME
            if len(name) == 1 and len(_namesakes(name[0])) > 1
            else right("The name in full")
        )
    if content(typed) != typed or not (is_a_person(name, question) or question.asks_who):
        return None
    if typed[0] not in extra:
        return probably("Adds to the name")
    return ADDS_A_FIRST_NAME if len(name) == 1 or name[0] in _PARTICLES else None
