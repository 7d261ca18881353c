"""Whether it matters that a word of the answer was left out, or that another was added."""

import re
from functools import lru_cache

from appliance.games.night.marking import meanings, namesakes
from appliance.games.night.marking.numerals import is_numeral
from appliance.games.night.marking.question import Question
from appliance.games.night.marking.verdict import Verdict, probably, right, unlikely, wrong
from appliance.games.night.marking.words import LIST_JOINS, Words, singulars

# Words that say what sort of thing a name belongs to. Those of one line mean much the same.
_SORTS = """
river
mount mountain peak volcano range hill
lake loch
ocean
sea
desert
island isle
city town capital
country republic kingdom nation state
county
planet
fall waterfall
street road avenue
canal
strait
bridge
stadium ground arena
airport
palace castle house
cathedral abbey
museum gallery
university college
club team fc afc football
tree
bone
gland
gas
colour color
language
cheese
sign symbol
film movie
dynasty empire
battle
hms rms ss uss ship
sir dame lord lady baron baroness duke duchess earl count mahatma chairman \
mr mrs ms miss mister dr doctor professor prof captain general admiral president
king queen emperor empress tsar pharaoh
prince princess
saint st pope
"""
_SORT_OF = {word: frozenset(line.split()) for line in _SORTS.splitlines() for word in line.split()}
# Each makes a name into another's: York and New York.
_COLOURS = re.compile("red|white|black|blue|green")
_TELLING = re.compile(
    "(?:nor|sou)th(?:ern)?|(?:ea|we)st(?:ern)?|central|new|old|great(?:er)?|little|lesser|upper|lower"
    f"|junior|senior|minor|major|flat|sharp|plus|minus|non|anti|not?|{_COLOURS.pattern}"
)
TWO_ANSWERS = "Gives more than one answer"
_FOREIGN_ARTICLES = frozenset(("le", "la", "les", "el", "il", "los", "las", "de", "der", "das", "al"))


@lru_cache(maxsize=512)
def sort_of(word: str) -> frozenset[str]:
    return next((_SORT_OF[form] for form in singulars(word) if form in _SORT_OF), frozenset())


@lru_cache(maxsize=512)
def is_telling(word: str) -> bool:
    return bool(_TELLING.fullmatch(word)) or is_numeral(word) or len(word) == 1


def left_out(missing: Words, kept: Words, wanted: Words, question: Question) -> Verdict:
    """`kept` are the answer's words that were typed."""
    if missing == ("major",):
        return probably("Leaves out “major”")
    if any(map(is_telling, missing)):
        return unlikely(f"Leaves out “{next(filter(is_telling, missing))}”")
    says = f"Leaves out “{' '.join(missing[:3])}”"
    if all(map(sort_of, missing)) or meanings.is_a(kept, missing):
        if question.asks_a_title and all(map(meanings.is_common, kept)):
            return unlikely(says)
        asked_for = question.asks_who or any(question.says(*sort_of(word)) for word in missing)
        return right(says) if asked_for or meanings.are_synonyms(kept, wanted) else probably(says)
    if _FOREIGN_ARTICLES.issuperset(missing) or meanings.is_in(kept, missing):
        return probably(says)
    if meanings.is_a(wanted, kept):
        return unlikely("Less exact than the answer")
    if len(kept) > 1 and len(kept) >= len(missing):
        return probably(says)
    is_a_name = not any(meanings.is_common(word) or meanings.is_forename(word) for word in kept)
    return probably(says) if is_a_name and not any(map(is_numeral, kept)) else unlikely(says)


def added(extra: Words, typed: Words, wanted: Words, question: Question) -> Verdict:
    says = f"Adds “{' '.join(extra[:3])}”"
    if "or" in extra:
        return wrong(TWO_ANSWERS)
    if meanings.is_a(typed, wanted):
        return probably("More exact than the answer")
    if meanings.senses(typed) and not meanings.are_synonyms(typed, wanted):
        is_plain = any(map(is_telling, extra)) and meanings.senses(wanted)
        return wrong(namesakes.SOMETHING_ELSE.reason) if is_plain else namesakes.SOMETHING_ELSE
    if _FOREIGN_ARTICLES.issuperset(extra) or meanings.is_a(wanted, extra) or meanings.is_in(wanted, extra):
        return right(says)
    if all(map(sort_of, extra)):
        return _with_a_sort(says, extra, typed, wanted, question)
    if meanings.are_synonyms(wanted, extra):
        return right("Gives two names for it")
    if any(meanings.are_rivals(part, wanted) for part in {extra, *((word,) for word in extra)}):
        return wrong(TWO_ANSWERS) if len(extra) == 1 and "and" in typed else unlikely(TWO_ANSWERS)
    return probably(says) if _only_describes(extra, typed, wanted, question) else unlikely(says)


def _with_a_sort(says: str, extra: Words, typed: Words, wanted: Words, question: Question) -> Verdict:
    """Wembley Stadium is Wembley, but Sydney Airport isn't Sydney."""
    alike = [(each,) for word in extra for each in sort_of(word)]
    if meanings.are_synonyms(typed, wanted) or any(
        question.says(*each) or meanings.is_a(wanted, each) for each in alike
    ):
        return right(says)
    return unlikely(says) if namesakes.is_asked_for(wanted, question) else probably(says)


def _only_describes(extra: Words, typed: Words, wanted: Words, question: Question) -> bool:
    if "by" in typed:
        return True
    if _COLOURS.fullmatch(extra[0]) and len(typed) == 2 and meanings.is_common(typed[1]):
        return True  # white rum
    is_a_list = "and" in typed or not LIST_JOINS.isdisjoint(wanted)
    if is_a_list or any(map(is_telling, extra)) or (typed[-1] in extra and meanings.is_forename(typed[-1])):
        return False
    return not question.asks_a_title or "," in typed


def swapped(extra: Words, missing: Words) -> Verdict:
    says = f"“{' '.join(extra[:3])}” for “{' '.join(missing[:3])}”"
    are_numbered = [any(map(is_numeral, words)) for words in (extra, missing)]
    if any(map(is_telling, extra)) and any(map(is_telling, missing)) and len(set(are_numbered)) == 1:
        return wrong(says)
    if meanings.are_synonyms(extra, missing):
        return probably(says)
    if meanings.are_related(extra, missing) or any(all(map(sort_of, words)) for words in (extra, missing)):
        return unlikely(says)
    are_names = all(map(meanings.is_name, (*extra, *missing)))
    return wrong(says) if are_names and meanings.are_rivals(extra, missing) else unlikely(says)
