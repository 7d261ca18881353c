"""The three modes as the menus present them."""

from appliance.core.game import Listing

MOST_PLAYERS = 12

_TITLE = "Anime trivia"
GENERAL_DECK, GENERAL_TITLE = "general", "General knowledge"
_SETTINGS = ("first", "points", "quick", "target", "minutes", "bonus_limit", "reshuffle")
_LEFT_OF_THE_SHUFFLER = "The player on the shuffler's left reads first."
_BONUS = ("Bonus cards", "Wager before the question. Two attempts, to win the wager or lose it.")

DUEL = Listing(
    name="trivia-duel",
    title=_TITLE,
    mode="Two players",
    blurb="Take turns to read. Answer for free, or pass and put points on a second card.",
    seats=range(2, 3),
    settings=_SETTINGS,
    who_starts=_LEFT_OF_THE_SHUFFLER,
    how_to=(
        ("Draw and read", "One of you draws a card and reads it out. Then you swap."),
        ("Answer", "One attempt. Right wins the card's points, and a miss is free."),
        ("Or pass", "Take a second card instead. Miss that one and you lose its points."),
        _BONUS,
    ),
    when_dealt=("Deal a card", "The box shows a question for one of you. Then you swap."),
)

GROUP = Listing(
    name="trivia-group",
    title=_TITLE,
    mode="Group game",
    blurb="For 3 to 12. The card goes round until someone wins it, and those who missed it pay.",
    seats=range(3, MOST_PLAYERS + 1),
    settings=(*_SETTINGS, "penalize_unanswered"),
    who_starts=_LEFT_OF_THE_SHUFFLER,
    how_to=(
        ("Read to your left", "Draw a card and read it to the player on your left."),
        ("It goes round", "One attempt each. After a miss, the next player tries."),
        ("Misses can cost", "Whoever is right wins the points. All who missed before lose as many."),
        _BONUS,
    ),
    when_dealt=("Deal a card", "The box shows a question, and says who tries first."),
)

TEAMS = Listing(
    name="trivia-teams",
    title=_TITLE,
    mode="Two teams",
    blurb="Keep a run of cards going. Miss, and the other team has 30 seconds to steal.",
    seats=range(2, 3),
    members=range(1, MOST_PLAYERS + 1),
    settings=_SETTINGS,
    who_starts="The team on the shuffler's left answers first.",
    how_to=(
        ("One attempt each", "The other team reads. Each of you may try once, in any order."),
        ("Keep the run going", "One right answer wins the points, and another card."),
        ("Steal", "If you all miss, they have 30 seconds to steal. Then you swap."),
        _BONUS,
    ),
    when_dealt=("One attempt each", "The box shows a question. Each of you may try once, in any order."),
)
