"""What a team types around its answer: "I think", "not Sydney", or a second guess."""

import re
from collections.abc import Callable

from appliance.games.night.marking import meanings
from appliance.games.night.marking.leftovers import TWO_ANSWERS
from appliance.games.night.marking.verdict import (
    TOO_FEW,
    Verdict,
    best,
    probably,
    right,
    unlikely,
    worst,
    wrong,
)
from appliance.games.night.marking.words import LIST_JOINS, Words, split, trimmed

_ANYWHERE = (
    "(?:i|we|im|were|id|wed|ill|well|lets) (?:(?:are|am|will|would|all) )?"
    "(?:think|thinking|reckon|believe|guess|guessing|say|hope|(?:going|go) (?:with|for))",
    "(?:(?:im|were) )?(?:not|pretty|fairly|quite) (?:really |too |100 percent )?(?:sure|certain)(?: but)?",
    "(?:no idea|no clue|dunno|idk|dont know)(?: but)?",
    "(?:just )?(?:(?:a|total|wild|complete) )+guess|^guess|guess$|guessing",
    "(?:(?:the|our|my|final) )+answer(?: is)?|going (?:with|for)",
    "or (?:something|so|thereabouts)(?: like that)?|something like(?: that)?",
    "(?:it )?(?:must|might|could|has to|has got to|got to|gotta) be|of course|for sure|though|tho",
    "maybe|perhaps|probably|prob|possibly|definitely|deff?o|obviously|obvs?|surely|hopefully|clearly|easy",
    "please|pls|thanks|cheers|mate|innit|lol|lmao|duh|(?:ha){2,}h?|u+m+|e+rm+|er+|hm+|uh+|ooh+",
)
_OPENING = (
    "(?:is|was|isnt) it|(?:it|that|he|she) (?:is|was)|they (?:are|were)|its|thats|hes|shes|theyre"
    "|answer(?: is)?|think|oh|ok|well|just"
)
_CLOSING = (
    "(?<=[a-z]{3} )x{2,}|(?<=, )(?:right|yeah|x|spelling)|(?<= )(?:sp|sorry (?:for|about) (?:the )?spelling)"
)
_FILLER = re.compile(rf"\b(?:{'|'.join(_ANYWHERE)})\b|(?:^|(?<=, ))(?:{_OPENING})(?= )|(?:{_CLOSING})$")
_DENIAL = re.compile(r"(?:^| )(?:but )?(?:not|isnt|anything but|rather than|instead of) ")
_SECOND_THOUGHT = re.compile(r" (?:no )?(?:wait|actually|sorry|i mean|we mean|scratch that)(?: no)? | , no ")
_HEDGE = wrong(TWO_ANSWERS)

Judge = Callable[[Words], Verdict]


def judged(typed: Words, answer: str, items_wanted: int, judge: Judge) -> Verdict:
    """`answer` has the words of every right answer: "maybe" is no filler in "Call Me Maybe"."""
    as_typed = judge(typed)
    if as_typed.surely_right:
        return as_typed
    if (bare := without_filler(typed, answer)) != typed and bare:
        typed, as_typed = bare, judge(bare)
    text = " ".join(typed)
    if as_typed.surely_right:
        return as_typed
    if (thought := _SECOND_THOUGHT.search(text)) and thought[0] not in answer:
        last = judge(_words(text[thought.end() :]))
        return probably("Changes its mind") if last.right else worst((as_typed, unlikely("Changes its mind")))
    if (denial := _DENIAL.search(text)) and f" {denial[0].strip()} " not in answer:
        said = _words(text[: denial.start()])
        return judge(said) if said else wrong("Says what it isn't")
    items = dict.fromkeys(split(typed, LIST_JOINS))
    if len(items) > 1 and all(each.surely_right or each == TOO_FEW for each in map(judge, items)):
        is_short = len(items) < items_wanted and TOO_FEW in map(judge, items)
        return TOO_FEW if is_short else right("Each is right")
    return _hedged(typed, as_typed, judge)


def _words(text: str) -> Words:
    return trimmed(tuple(text.split()))


def without_filler(typed: Words, answer: str) -> Words:
    text, before = " ".join(typed), ""
    while text != before:
        before, text = text, _FILLER.sub(lambda found: found[0] if f" {found[0]} " in answer else ",", text)
    return _words(text)


def _hedged(typed: Words, whole: Verdict, judge: Judge) -> Verdict:
    guesses = [trimmed(each) for each in split(typed, frozenset(("or", "/", "either")))]
    if len(guesses := list(filter(None, guesses))) < 2:
        return whole
    verdicts = [judge(each) for each in guesses]
    if all(each.right for each in verdicts):
        return worst(verdicts)
    if not best(verdicts).right:
        return whole
    if whole.right and not best(verdicts).surely_right:  # the slash or the "or" is part of the answer
        return whole
    # Two names for one thing are no hedge, and the lexicon doesn't know them all.
    wrong_ones = [each for each, verdict in zip(guesses, verdicts, strict=True) if not verdict.right]
    unknown = "or" not in typed and any(
        each[0].isalpha() and not meanings.senses(each) for each in wrong_ones
    )
    return unlikely(_HEDGE.reason) if unknown else _HEDGE
