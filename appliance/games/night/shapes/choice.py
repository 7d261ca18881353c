"""A team taps one of the choices."""

from types import MappingProxyType

from msgspec.structs import replace

from appliance.core.cards import MAX_CHOICES, Card
from appliance.core.errors import Refusal
from appliance.core.facts import AnswerBox
from appliance.core.moves import TextField
from appliance.core.responses import Responses
from appliance.core.views import Face
from appliance.core.words import one_line, plain, spelling_key
from appliance.games.night.limits import MAX_ANSWER
from appliance.games.night.shapes.text import Text


class Choice(Text):
    name = "Choices"
    about = "Teams tap one of the `choices`. Write the `answer` out in full, not as a letter."
    keys = MappingProxyType({"choices": "The choices", **Text.keys})
    among = MappingProxyType({"answer": "choices"})
    example = MappingProxyType(
        {
            "question": "Which planet is closest to the Sun?",
            "choices": ["Venus", "Mercury", "Mars", "Earth"],
            "answer": "Mercury",
        }
    )
    typed = False

    def tidied(self, card: Card) -> Card:
        """With the answer spelt as its choice is."""
        card, choices = super().tidied(card), tuple(map(one_line, card.choices))
        if not 2 <= len(choices) <= MAX_CHOICES:
            raise Refusal(f"Give 2 to {MAX_CHOICES} choices.")
        if "" in choices or len(set(choices)) < len(choices):
            raise Refusal("One of its choices is empty, or is given twice.")
        alike = [choice for choice in choices if spelling_key(choice) == spelling_key(card.answer)]
        if card.answer not in choices and len(alike) != 1:
            raise Refusal(
                f"Its answer, “{card.answer[:60]}”, is none of its choices. Write the right one out in full."
            )
        return replace(card, choices=choices, answer=card.answer if card.answer in choices else alike[0])

    def control(self, card: Card) -> TextField:
        choices = tuple(map(plain, card.choices))
        return TextField("Your answer", max(MAX_ANSWER, *map(len, choices)), choices=choices)

    def judge(self, card: Card, text: str) -> tuple[AnswerBox, ...]:
        return (AnswerBox(text, text, float(text in map(plain, (card.answer, *card.accepted)))),)

    def reveal(self, card: Card, responses: Responses) -> Face:
        given = [answer.text for answer in responses.answers if answer.text]
        counts = tuple(given.count(plain(choice)) for choice in card.choices) if given else ()
        others = tuple(other for other in card.accepted if plain(other) in map(plain, card.choices))
        return replace(super().reveal(card, responses), counts=counts, accepted=others)
