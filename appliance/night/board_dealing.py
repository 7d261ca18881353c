"""Dealing a board: fresh categories, with a deck's harder cards behind the higher values."""

from collections.abc import Iterator, Sequence
from itertools import islice

from msgspec.structs import replace

from appliance.cards.candidates import Candidate
from appliance.cards.piles import Pile
from appliance.core.cards import Card
from appliance.core.errors import Refusal
from appliance.core.words import spelling_key
from appliance.games.night.rounds.board import Board
from appliance.night.dealer import NO_DEMANDS, Dealer, Demands
from appliance.night.deck_piles import DEFAULT_DECK, piles

POT_LUCK = "Pot luck"  # the column of cards that have no category
_SAMPLE = 60  # cards of a category, to see which levels it has


def deal_board(board: Board, dealer: Dealer, demands: Demands = NO_DEMANDS) -> list[Card]:
    """The cards that it lacks, a category at a time."""
    columns, rows = board.size()
    held = {spelling_key(title): (title, len(values)) for title, values in board.laid_out()}
    for title in board.categories:
        if len(held) < columns:
            held.setdefault(spelling_key(title), (title, 0))
    cards: list[Card] = []
    for title, count in held.values():
        if count < rows:
            cards += _column(board, dealer, title, range(count, rows), rows, demands)
    while len(held) < columns:
        title = _fresh_category(board, dealer, set(held), rows)
        held[spelling_key(title)] = title, rows
        cards += _column(board, dealer, title, range(rows), rows, demands)
    return cards


def deal_in_place_of(card: Card, board: Board, dealer: Dealer) -> Card:
    """For the same tile."""
    number = board.cards.index(card)
    (places,) = (list(values) for _, values in board.laid_out() if number in values)
    row = places.index(number)
    (dealt,) = _column(board, dealer, card.category, range(row, row + 1), len(places), NO_DEMANDS)
    return replace(dealt, category=card.category, points=card.points)


def _column(
    board: Board, dealer: Dealer, title: str, places: range, rows: int, demands: Demands
) -> list[Card]:
    sources = _uncategorised(board) if title.startswith(POT_LUCK) else []
    if not (sources and _has(board, dealer, sources, 1)):
        sources = piles(board.deck, title)
    if board.in_order:
        cards = [dealer.take(each.card, board) for each in islice(dealer.free(sources, board), len(places))]
    else:
        levels = _levels(islice(dealer.free(sources, board), _SAMPLE))
        dealt = dealer.choose(sources, board, [levels[row * len(levels) // rows] for row in places], demands)
        dealt.sort(key=lambda each: (each.card.bonus, each.level or 0))
        cards = [dealer.take(each.card, board) for each in dealt]
    if len(cards) < len(places):
        raise dealer.too_few(board.deck, title, len(cards), f"the board needs {len(places)}. Choose")
    return [replace(card, category=card.category or title) for card in cards]


def _levels(sample: Iterator[Candidate]) -> Sequence[int | None]:
    return sorted({each.level for each in sample if each.level and not each.card.bonus}) or [None]


def _fresh_category(board: Board, dealer: Dealer, taken: set[str], rows: int) -> str:
    """That of the card which the shelf would deal next, among those that can fill a column."""
    tried = {"", *taken}
    has_more = any(topic not in tried for topic in dealer.shelf.topics(board.deck or DEFAULT_DECK))
    for each in dealer.free(piles(board.deck), board) if has_more else ():
        title = each.card.category
        if spelling_key(title) not in tried and _has(board, dealer, piles(board.deck, title), rows):
            return title
        tried.add(spelling_key(title))
    if _has(board, dealer, _uncategorised(board), rows):
        titles = (POT_LUCK, *(f"{POT_LUCK} {number}" for number in range(2, len(taken) + 2)))
        return next(title for title in titles if spelling_key(title) not in taken)
    if not (taken or _has(board, dealer, piles(board.deck), 1)):
        raise dealer.too_few(board.deck, "", 0, f"the board needs {board.wanted}. Choose")
    raise Refusal(
        f"The deck “{board.deck or DEFAULT_DECK}” has too few categories with {rows} questions that the "
        f"night doesn't use already: the board has {len(taken)}, and needs {board.size()[0]}. "
        "Make it smaller, or choose another deck."
    )


def _uncategorised(board: Board) -> list[Pile]:
    return [pile._replace(topic="") for pile in piles(board.deck)]


def _has(board: Board, dealer: Dealer, sources: list[Pile], count: int) -> bool:
    return len(list(islice(dealer.free(sources, board), count))) == count
