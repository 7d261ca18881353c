"""One name for several things: Washington is a state, a city and a president. Which does the card mean?"""

from functools import lru_cache

from appliance.games.night.marking import meanings
from appliance.games.night.marking.question import Question
from appliance.games.night.marking.verdict import SAME, Verdict, probably, unlikely
from appliance.games.night.marking.words import Words, singulars
from appliance.lexicon import thing

SOMETHING_ELSE = unlikely("The name of something else")
_PERHAPS_ANOTHER = probably("Could be something else of that name")
_STEPS = 3  # any further up, a city is a "country", in the sense of an area


@lru_cache(maxsize=128)
def _asked_for(name: Words, question: Question) -> frozenset[str]:
    """Those of the name's bearers that are what the question asks for, as in "Which state…"."""
    bearers = [sense for sense in meanings.senses(name) if thing(sense).unique]
    if question.asks_who:
        return frozenset(sense for sense in bearers if thing(sense).kind == "person")
    for word in (form for each in question.subject for form in sorted(singulars(each))):  # "country's" too
        if found := frozenset(sense for sense in bearers if meanings.sense_is_a(sense, (word,), _STEPS)):
            return found
    return frozenset()


def with_more_words(typed: Words, extra: Words, wanted: Words, question: Question) -> Verdict:
    """The best that it can be, if the `extra` words pick out some of the name's bearers."""
    every, its_own = meanings.senses(wanted), meanings.senses(typed)
    inside = {sense for sense in every if meanings.sense_is_in(sense, extra)}
    if inside:  # the lexicon seldom says which land an island or a river is in
        inside |= {sense for sense in every if _is_a_natural_feature(sense)}
    of_that_sort = {sense for sense in every if meanings.sense_is_a(sense, extra, _STEPS)}
    picked = set(every).intersection(its_own) or inside | of_that_sort
    found = taken_as(picked, wanted, question) if picked else SAME
    return _PERHAPS_ANOTHER if found == SAME and inside and _asks_about_elsewhere(inside, question) else found


def taken_as(picked: set[str], wanted: Words, question: Question) -> Verdict:
    """The best that it can be, if what was typed means only these of the answer's senses."""
    if asked := _asked_for(wanted, question):
        return SOMETHING_ELSE if asked.isdisjoint(picked) else SAME
    every = meanings.senses(wanted)
    others = (sense for sense in every if sense not in picked)
    is_in_doubt = thing(every[0]).unique and any(map(_is_a_well_known_place, others))
    return _PERHAPS_ANOTHER if is_in_doubt else SAME


def is_asked_for(name: Words, question: Question) -> bool:
    return bool(_asked_for(name, question))


def _asks_about_elsewhere(bearers: set[str], question: Question) -> bool:
    """In "Which Ontario city…", it may mean a London that the lexicon lacks."""
    regions = [(word,) for word in question.subject if any(map(_is_a_region, meanings.senses((word,))))]
    return bool(regions) and not any(meanings.sense_is_in(each, name) for each in bearers for name in regions)


def _is_a_region(sense: str) -> bool:
    sorts = ("country", "state", "province")
    return thing(sense).unique and any(meanings.sense_is_a(sense, (sort,), 2) for sort in sorts)


def _is_a_natural_feature(sense: str) -> bool:
    return thing(sense).kind == "object" or meanings.sense_is_a(sense, ("island",), 1)


def _is_a_well_known_place(sense: str) -> bool:
    """Nobody takes Paris for the town in Texas, or Georgia for the colony that it was."""
    is_a_place = thing(sense).unique and thing(sense).kind in ("location", "object")
    return is_a_place and not any(meanings.sense_is_a(sense, (sort,), 1) for sort in ("town", "colony"))
