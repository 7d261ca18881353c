"""The decks and piles that a night is dealt from, and what is said when one runs short."""

from appliance.cards.piles import BUILT_IN, Form, Pile
from appliance.core.cards import Deck
from appliance.core.errors import Refusal
from appliance.core.words import counted, few, spelling_key

DEFAULT_DECK = "general"
THEMED_DECK = "connections"
NUMBER_DECKS = ("tie-breakers", "numbers")


def piles(deck: str, category: str = "", form: Form | None = None) -> list[Pile]:
    """A deck's Bonus cards come after its others."""
    topic = spelling_key(category) or None
    return [Pile(deck or DEFAULT_DECK, "question", bonus, topic, form) for bonus in (False, True)]


def built_in_piles(*decks: str, category: str = "") -> list[Pile]:
    """Even if a host has a deck of the same name."""
    return [pile._replace(edition=BUILT_IN) for deck in decks for pile in piles(deck, category)]


def too_few(deck: Deck, category: str, found: int, remedy: str, unjudged: bool) -> Refusal:
    questions = [card for card in deck.cards if card.kind == "question" and card.question and card.answer]
    categories = {card.category for card in questions} - {""}
    if not questions:
        return Refusal(f"The deck “{deck.name}” has no questions.")
    if category and spelling_key(category) not in map(spelling_key, categories):
        others = f"It has: {few(sorted(categories), 20)}." if categories else "It has no categories."
        return Refusal(f"The deck “{deck.name}” has no category “{category}”. {others}")
    where = f"“{category}” in the deck “{deck.name}”" if category else f"The deck “{deck.name}”"
    sort = " needing no judge" * unjudged
    return Refusal(
        f"{where} has {counted(found, 'question')}{sort} that the night doesn't use already, "
        f"and {remedy} another deck or category."
    )
