"""What a question's wording tells about its answer."""

import re
from functools import lru_cache
from typing import NamedTuple

from appliance.games.night.marking.numerals import SCALES
from appliance.games.night.marking.words import Words, content, singulars, words_of

_WORKS = (
    "film|movie|song|single|hit|album|book|novel|play|musical|opera|poem|painting|show|series|sitcom|"
    "programme|program|game|sequel|title|track|phrase|line|motto|band|group|story|cartoon|soap|"
    "saga|trilogy|franchise|anime|manga|comic|ballet|carol|rhyme|hymn"
)
# "Which 1986 film…", but not "Which actor in the film…" or "Who wrote the book…".
_TITLE = re.compile(
    rf"\b(?:which|what|name(?: of)?)(?: (?!in |on |from |did |does |do |of |for )\w+){{0,4}}"
    rf" (?:{_WORKS})\b|\btitled?\b"
)
_ASKING = re.compile(r"^(?:.*?\bwhich|.*?\b(?:what|name)) ")
_WHO = re.compile(r"^(?:\w+ )?(?:who|whose|whom)\b|, who\b|\b(?:who|whom)$")
_END = r"(?:left|right|top|bottom|north|south|east|1st|last|[a-z]*est)"
_ORDER = re.compile(
    rf"\b(?:order|sequence|respectively|{_END} to {_END}|comes? next)\b|^(?:rank|arrange|sort)\b"
)
# "Name the 3 colours", but not "Name 1 of the 3" or "Which 3 letter word".
_HOW_MANY = re.compile(
    r"\b(?:which|what|name|give|list)(?: are| were)?(?: all| any)?(?: the)? ([2-9]|both)\b"
    r"(?! (?:word|letter|digit|time|year|day|part|[a-z]+ed)\b)"
)
_TWO_THINGS = re.compile(
    r"\b(?:name|give) (?:the|this) (?:\w+ ){1,2}and\b"
    r"|, and (?:in |by |for )?(?:which|what|who|when|where|how)\b"
)
_SPELLING = re.compile(r"^spell\b|\b(?:you|to) spell\b|\bspel(?:t|led|ling)\b|\banagram\b|\bplural\b")
_WORDING = re.compile(
    r"\b(?:names?|named|nicknamed?|known as|word|term|symbol|formula"
    r"|stands? for|abbreviation|formerly|renamed)\b"
)


class Question(NamedTuple):
    text: str
    words: frozenset[str]  # with the singular of each
    subject: Words  # the few words that may say what sort of thing it asks for
    asks_who: bool
    items_wanted: int  # in the one answer
    asks_a_title: bool
    asks_an_order: bool
    asks_a_spelling: bool
    asks_a_wording: bool  # so another name for the same thing may not do

    def has(self, word: str) -> bool:
        return not self.words.isdisjoint(singulars(word))

    def has_all(self, words: Words) -> bool:
        return all(map(self.has, content(words)))

    @property
    def scales(self) -> list[int]:
        """Such as 1000000, if it asks "how many million"."""
        return [size for name, size in SCALES.items() if size > 100 and self.says(name, str(size))]

    def is_repeated(self, typed: Words, wanted: Words) -> bool:
        """Whether a team has only said what the question did, where that offers no choice."""
        has_the_answer = self.has_all(wanted) or self.offers_a_choice or set(wanted) <= set(typed)
        return self.has_all(typed) and not has_the_answer

    @property
    def offers_a_choice(self) -> bool:
        return self.says("or") or "of these" in self.text

    @property
    def asks_a_numeral(self) -> bool:
        return self.says("roman") and self.has("numeral")

    def says(self, *words: str) -> bool:
        return not self.words.isdisjoint(words)


def _items_wanted(text: str) -> int:
    if found := _HOW_MANY.search(text):
        return 2 if found[1] == "both" else int(found[1])
    return 2 if _TWO_THINGS.search(text) else 1


@lru_cache(maxsize=16)
def read_question(question: str) -> Question:
    words = words_of(question)
    text = " ".join(words)
    return Question(
        text,
        frozenset(form for word in words for form in singulars(word)),
        tuple(_ASKING.sub("", text).split()[:4]),
        bool(_WHO.search(text)),
        _items_wanted(text),
        *(bool(pattern.search(text)) for pattern in (_TITLE, _ORDER, _SPELLING, _WORDING)),
    )
