"""Marking a typed answer as a fair host would. Whatever isn't certain is flagged, with its reason.

The marker is imported at its first use, since most of what the box does needs none of it.
"""

from collections.abc import Iterable
from decimal import Decimal

from appliance.core.facts import AnswerBox
from appliance.games.night.marking.verdict import Verdict


def verdict_on(text: str, answers: Iterable[str], question: str = "", in_boxes: bool = False) -> Verdict:
    """Against each answer that is right. `in_boxes` is for one of an answer's several boxes."""
    from appliance.games.night.marking.marker import judge

    return judge(text, tuple(answers), question, in_boxes)[0]


def which_answer(text: str, answers: tuple[str, ...], question: str = "") -> str:
    """The one that the text is taken for, or else ""."""
    from appliance.games.night.marking.marker import judge

    verdict, place = judge(text, answers, question, True)
    return answers[place] if verdict.right else ""


def mark(text: str, answers: Iterable[str], question: str = "", in_boxes: bool = False) -> AnswerBox:
    from appliance.games.night.marking.words import spelling_of

    right, doubtful, reason = verdict_on(text, answers, question, in_boxes)
    key = f"{'+' if right else '-'}{spelling_of(text)}"
    return AnswerBox(text, key, float(right), doubtful, reason if doubtful else "")


def number_in(text: str) -> Decimal | None:
    """The number, if the text is one and nothing else."""
    from appliance.games.night.marking import quantities

    return quantities.number_in(text)


def guess_in(text: str, answer: str, question: str) -> Decimal | None:
    """The number that a team means by "about 5,900 m", in the question's unit."""
    from appliance.games.night.marking import guesses

    return guesses.guess_in(text, answer, question)


def warm_up() -> None:
    """Loads the marker and its lexicon, so that the night's first answer doesn't wait for them."""
    verdict_on("twenty one rivers", ["The Nile"])
    # Each kind of answer has patterns of its own, which are compiled at their first use.
    for typed, answer in (
        ("Rome", "Oslo (or Bergen) (Gotham)"),
        ("1067", "1066"),
        ("6", "noon"),
        ("Bb", "A flat"),
    ):
        verdict_on(typed, [answer])
    guess_in("1", "1", "")
