"""From power-on to the podium, on mock pins alone."""

import pytest

from appliance.cards.built_in import deck_title
from appliance.core.frames import StepsPage
from appliance.match.record import read_record
from appliance.match.result import Result
from tests.support.tables import RECORDS, episodes, played, scores, sit_down


def new_game(hands, mode):
    hands.press("CORRECT")
    hands.choose(mode)


def start(hands):
    hands.choose("Start the game")
    assert isinstance(hands.simulation.frame.page, StepsPage)
    hands.press("CORRECT")


def press(hands, buttons):
    for button in buttons.split():
        hands.press(button)


def podium(hands):
    return hands.simulation.frame.page.view.prompt.headline


def test_two_players_spell_a_name_set_the_terms_and_play_to_the_target(power_on):
    hands = power_on()
    new_game(hands, "Two players")
    hands.choose("Players", "Player 2", "Rename", "Spell a name…")
    hands.spell("Zoë b")
    hands.press("WRONG")
    hands.choose("Level", "Hardcore Watcher", "Target")
    press(hands, "PASS " * 14 + "CORRECT")  # from 100 down to 30
    start(hands)
    press(hands, "CORRECT  PASS WRONG  ANSWER ANSWER CORRECT WRONG CORRECT")
    assert (scores(hands.match), podium(hands)) == ([-15, 30], "Zoë B wins!")


def test_a_group_plays_against_the_clock_and_breaks_a_tie_without_buzzers(power_on):
    hands = power_on()
    new_game(hands, "Group game")
    hands.choose("Time")
    press(hands, "ANSWER CORRECT")
    start(hands)
    press(hands, "CORRECT  CORRECT")
    hands.simulation.wait(300)
    press(hands, "WRONG WRONG  ANSWER ANSWER")  # the card that was being read is finished first
    hands.choose("Player 3 spoke")
    hands.press("CORRECT")
    assert podium(hands) == "Player 3 wins!"


def test_teams_add_a_player_steal_and_the_host_ends_it(power_on):
    hands = power_on()
    new_game(hands, "Two teams")
    hands.choose("Teams", "Add a player", "Player 5")
    hands.press("WRONG")
    start(hands)
    press(hands, "WRONG PASS WRONG ANSWER CORRECT")
    hands.open_menu()
    hands.choose("End the game", "Yes, end the game")
    assert (scores(hands.match), podium(hands)) == ([0, 10], "Team 2 wins!")


@pytest.mark.parametrize(("players", "deck"), [(3, "Your own box"), (7, "tv-show")])
def test_a_season_to_the_credits(power_on, players, deck):
    hands = power_on()
    new_game(hands, "TV Show")
    hands.choose("Players")
    for number in range(4, players + 1):
        hands.choose("Add a player", f"Player {number}")
    hands.press("WRONG")
    hands.choose("Cards", deck_title(deck))
    start(hands)
    press(hands, "ANSWER " * 4 * (deck == "tv-show") + "CORRECT")
    episode = "".join(f"{kind} CORRECT CORRECT CORRECT " for kind in ("PASS", "ANSWER", "CORRECT"))
    questions = 6 if players == 3 else players
    press(hands, episode * 3 + "WRONG CORRECT " + "CORRECT " * (questions - 1))
    press(hands, episode * 2 + "CORRECT " * questions)
    view = hands.simulation.frame.page.view
    assert scores(hands.match) == ([7, 10, 9] if players == 3 else [4, 5, 3, 6, 4, 4, 4])
    assert (view.prompt.badge, view.prompt.headline) == (
        "BEST SCREENWRITER",
        f"Player {2 if players == 3 else 4}",
    )
    cards = [*view.season.themes, *view.season.leads, *(told for told in sum(view.season.episodes, ()))]
    assert len({told.card.code for told in cards}) == (19 if deck == "tv-show" else 1)
    hands.press("CORRECT")
    assert (hands.simulation.frame.page.heading, hands.legend["ANSWER"]) == (
        "The season's poster",
        "Roll the credits",
    )


@pytest.mark.parametrize(
    "path", [path for path in RECORDS if not path.stem.startswith(("tv-show", "night"))], ids=lambda p: p.stem
)
def test_the_example_records_can_be_played_on_the_buttons(power_on, path):
    record = read_record(path)
    terms = {name: getattr(record, name) for name in ("players", "teams", "points", "target", "minutes")}
    hands = sit_down(power_on(), played(record.game, **terms, mixed=True))
    for move in record.moves:
        if move == "draw 15":
            hands.press("CORRECT")
        hands.make(move)
    assert record.expect.unmet(Result.of(hands.match.table)) == []


def test_a_dispute_is_voted_on_the_buzzers(power_on):
    hands = sit_down(
        power_on(), played("tv-show", "start;" + episodes(3), players=["Ann", "Ben", "Cy", "Di"])
    )
    hands.press("ANSWER")
    hands.buzz(0, 3, 2)
    hands.press("PASS")
    assert scores(hands.match) == [1, 1, 0, 0]
