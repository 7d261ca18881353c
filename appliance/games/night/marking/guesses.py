"""Reading a guess at a nearest-number question, in the question's own unit."""

import re
from decimal import Decimal
from fractions import Fraction

from appliance.games.night.marking import chatter, meanings
from appliance.games.night.marking.numbers import BOUNDS, asked_units, mended
from appliance.games.night.marking.numerals import SCALES
from appliance.games.night.marking.quantities import Amount, amounts, decimal
from appliance.games.night.marking.question import Question, read_question
from appliance.games.night.marking.units import UNITS, conversions
from appliance.games.night.marking.words import words_of

_BELOW = re.compile(
    r"\bhow (?:many|much|far|deep)\b[^,]* (?:below|under|beneath) "
    r"(?:0|freezing|par|(?:the )?(?:sea|surface|ground))\b"
    r"|\b(?:what|which) year bce?\b"
)


def guess_in(text: str, answer: str, question: str) -> Decimal | None:
    """None unless it is one amount, with nothing beside it that could change what it means."""
    asked = read_question(question)
    given = amounts(mended(chatter.without_filler(words_of(text), "")))
    truth = next((each.value for each in amounts(words_of(answer))), Fraction(0))
    values = [value for each in given if _is_plain(each, asked) for value in _values(each, truth, asked)]
    if _BELOW.search(asked.text):  # 39 below zero is −39, and either is meant
        values = [abs(value) * (-1 if truth < 0 else 1) for value in values]
    # "900m" may be metres or millions. The team means whichever makes sense.
    return decimal(min(values, key=lambda value: _how_far(value, truth))) if values else None


def _is_plain(amount: Amount, question: Question) -> bool:
    """Any other word says what is counted, as "steps" does."""
    unclear = BOUNDS | SCALES.keys() | UNITS.keys() | {"minus", "point"}
    return len(amount.rest) < 3 and all(
        word not in unclear and len(word) > 2 and (question.has(word) or meanings.is_common(word))
        for word in amount.rest
    )


def _values(amount: Amount, truth: Fraction, question: Question) -> list[Fraction]:
    wanted, values = asked_units(question), [amount.value]
    if amount.places == 3:  # 1.440 is how much of Europe writes 1,440
        values.append(amount.value * 1000)
    if amount.units == UNITS["bc"] and (truth < 0 or not question.says("bc", "bce")):
        return [-abs(amount.value)]
    if amount.units and wanted and wanted.isdisjoint(amount.units):
        values = [round(value, 2) for value, _ in conversions(amount.value, amount.units, wanted)]
    # "How many million…?" is answered by 67, and by 67 million.
    return values + [
        value / size for value in values for size in question.scales if value >= size > abs(truth) > 0
    ]


def _how_far(value: Fraction, truth: Fraction) -> Fraction:
    small, large = sorted((abs(value) + 1, abs(truth) + 1))
    return large / small
