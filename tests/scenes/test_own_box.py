"""Friends with the published cards: scans that come early, late or twice, and changes of mind."""

from contextlib import closing

import pytest

from appliance.cards.shelf import Shelf
from appliance.cli.main import main
from appliance.core.cards import Card, Deck
from appliance.core.inputs import Edit
from appliance.core.moves import Move
from tests.support.readers import scan
from tests.support.screens import words_on
from tests.support.tables import duel, episodes, group, headline, played, scores, sit_down, teams, tv_show

SHOP_CODE = "4006381333931"
STICKER_QUESTIONS = "tests/cards/samples/sticker-questions.csv"


@pytest.fixture
def sit(power_on):
    return lambda match: sit_down(power_on((320, 180)), match)


def prompt(hands):
    return hands.simulation.frame.page.view.prompt


def rows(hands):
    return {row.label: row.value for row in hands.simulation.frame.page.rows}


def undo(hands):
    hands.open_menu()
    hands.choose("Undo", "Resume")


def test_a_stickers_question_keeps_its_value_and_shows_its_answer_at_the_end(sit, request):
    assert main(["deck", "add", str(request.config.rootpath / STICKER_QUESTIONS)]) == 0
    hands = sit(duel(target=20))
    assert hands.simulation.services.shelf.find("BZSH0152").bonus
    scan(hands, "BZSH0110")
    face = hands.simulation.frame.page.view.face
    assert (face.question, face.answer) == ("Which studio made Spirited Away?", "")
    hands.press("CORRECT")
    assert (scores(hands.match), hands.simulation.frame.page.view.face.answer) == ([0, 15], "Studio Ghibli")
    scan(hands, "BZSH0152")
    for move in ("wager 20", "correct"):
        hands.make(move)
    assert prompt(hands).detail == "The target of 20 is reached. The answer was: Katsuhiro Otomo"


def test_a_deck_that_an_earlier_release_stored_without_its_stickers_values_has_them():
    shelf = Shelf(None)
    shelf.add(Deck("old", (Card(question="Who?", answer="Me", code="BZSH0151"),)))
    assert {(card.points, card.bonus) for card in (shelf.find("bzsh0151"), *shelf.deck("old").cards)} == {
        (15, True)
    }


def test_a_scan_that_was_too_early_is_taken_as_soon_as_it_can_be(sit):
    hands = sit(group())
    scan(hands, "BZSH0101")
    hands.press("WRONG")
    assert "Another card is in play" in scan(hands, "BZSH0102")
    hands.press("CORRECT")
    assert scan(hands, "BZSH0102", after=0) == ""
    assert hands.match.table.card.code == "BZSH0102"


def test_a_scan_in_a_menu_says_why_not_and_is_taken_once_it_is_closed(sit):
    hands = sit(duel())
    hands.open_menu()
    assert {scan(hands, "BZSH0101", after=1) for _ in range(3)} == {
        "No card can be scanned on this screen. Close it, then scan again."
    }
    hands.press("WRONG")
    scan(hands, "BZSH0101", after=0)
    assert prompt(hands).badge == "15 POINTS"


def test_a_scan_that_the_filter_drops_says_why_unless_its_card_was_played(sit):
    hands = sit(duel())
    scan(hands, SHOP_CODE)
    hands.press("WRONG")
    assert "3 seconds" in scan(hands, SHOP_CODE, after=1)


@pytest.mark.parametrize(
    ("table", "outcome"),
    [
        (duel("draw"), [0, 15]),
        (duel("draw bonus"), [0, 15]),
        (group("draw; wrong"), [0, -15, 15, 0]),
        (group("wrong", quick=True), [0, -15, 15, 0]),
        (teams("draw; wrong; wrong"), [0, 15]),
        (played("buzzer", "draw; next; buzz Ann", players=["Ann", "Ben"]), [15, 0]),
    ],
)
def test_a_scan_says_which_card_the_open_draw_is(sit, table, outcome):
    hands = sit(table)
    assert scan(hands, "BZSH0101") == ""
    hands.press("CORRECT")
    assert scores(hands.match) == outcome


def test_a_second_scan_offers_to_correct_the_first_which_can_then_be_drawn_later(sit):
    hands = sit(duel())
    scan(hands, "BZSC0101")
    scan(hands, "BZSH0101")
    hands.choose("The first one")
    assert prompt(hands).badge == "5 POINTS"
    scan(hands, "BZSH0151")
    hands.choose("The one just scanned")
    for move in ("wager 20", "correct"):
        hands.make(move)
    assert (scan(hands, "BZSC0101"), scores(hands.match), hands.match.table.left) == ("", [0, 20], 52)


def test_an_unknown_code_interrupts_a_card_only_when_it_is_scanned_again(sit):
    hands = sit(duel("draw"))
    assert "Scan it again" in scan(hands, SHOP_CODE)
    scan(hands, SHOP_CODE, after=1)
    hands.choose("This is a 15-point card")
    assert (prompt(hands).badge, hands.match.table.left) == ("15 POINTS", 53)


def test_undo_forgets_what_was_taught_even_after_a_power_cut(sit, power_on):
    hands = sit(duel())
    scan(hands, SHOP_CODE)
    hands.choose("This is a 5-point card")
    hands = power_on((320, 180))
    hands.press("CORRECT")
    hands.choose("Undo", "Resume")
    scan(hands, SHOP_CODE)
    hands.choose("This is a 15-point card")
    hands.press("CORRECT")
    undo(hands)  # only the verdict
    assert power_on().simulation.services.shelf.find(SHOP_CODE).points == 15


@pytest.mark.parametrize(("stated", "worth"), [(5, (5, False)), (None, (None, True))])
def test_a_deck_that_comes_later_beats_what_was_taught_in_all_that_it_says(stated, worth):
    shelf = Shelf(None)
    shelf.teach(Card(code=SHOP_CODE, bonus=True))
    shelf.add(Deck("mine", (Card(question="Why?", answer="So", code=SHOP_CODE, points=stated),)))
    card = shelf.find(SHOP_CODE)
    assert (card.question, (card.points, card.bonus)) == ("Why?", worth)


def test_two_boxes_are_asked_for_and_only_the_table_says_that_they_have_run_out(power_on):
    hands = power_on((320, 180))
    hands.press("CORRECT")
    hands.choose(
        "Two players", "Level", "Mixed boxes", "Casual Watcher", "Hardcore Watcher", "That's all of them"
    )
    hands.choose("Start the game")
    hands.press("CORRECT")
    hands.press("ANSWER")
    assert list(rows(hands)) == ["15-point card", "Bonus card"]
    hands.press("CORRECT")
    hands.press("CORRECT")
    hands.press("CORRECT")  # worth what the last one was
    assert scores(hands.match) == [15, 15]
    for _ in range(106):
        hands.make("wrong")
    assert (hands.match.table.over, prompt(hands).headline) == (False, "Player 1, are any cards left?")
    hands.press("ANSWER")
    hands.press("CORRECT")
    hands.make("empty")
    assert (prompt(hands).headline, prompt(hands).detail) == ("Player 2 wins!", "The deck has run out.")


def test_in_quick_play_a_double_tap_scores_once_and_a_slip_is_taken_back(sit):
    hands = sit(teams(quick=True))
    hands.press("CORRECT")
    hands.jab("CORRECT")
    assert scores(hands.match) == [10, 0]
    hands.press("ANSWER")
    assert hands.legend["WRONG"] == "Not a Bonus card"
    hands.press("WRONG")
    hands.press("CORRECT")
    assert (scores(hands.match), hands.match.table.left) == ([20, 0], 52)


def test_holding_answer_opens_the_menu_in_a_quick_wager_and_leaves_the_wager_alone(sit):
    hands = sit(teams(quick=True))
    hands.press("ANSWER")
    hands.press("ANSWER")
    hands.jab("ANSWER")  # quick steps all count
    assert (hands.legend["CORRECT"], hands.simulation.frame.footnote) == (
        "Wager 20",
        "Hold ANSWER for the menu",
    )
    hands.press("ANSWER", seconds=1.5)
    hands.choose("Resume")
    assert hands.legend["CORRECT"] == "Wager 20"


def test_the_list_of_cards_opens_on_the_chosen_deck_though_another_row_has_its_label(data, power_on):
    with closing(Shelf(data)) as shelf:
        shelf.add(Deck("Your own box", (Card(question="Why?", answer="Because", code="Q1"),)))
    hands = power_on((320, 180))
    hands.press("CORRECT")
    hands.choose("Two players", "Cards", "1 card", "Cards")
    page = hands.simulation.frame.page
    assert page.rows[page.selected].value == "1 card"


def test_a_card_from_an_earlier_game_says_who_got_it_and_can_be_skipped(sit):
    hands = sit(duel())
    for code, verdict in (("BZSS0101", "CORRECT"), ("BZSS0102", "WRONG"), ("BZSS0103", "CORRECT")):
        scan(hands, code)
        hands.press(verdict)
    hands = sit(group())
    scan(hands, "BZSS0101")
    assert (prompt(hands).headline, hands.legend["ANSWER"]) == (
        "Played last time, and Ben got it. Skip?",
        "Skip this card",
    )
    hands.press("ANSWER")
    scan(hands, "BZSS0102")
    assert prompt(hands).headline == "Played last time, and nobody got it. Skip?"
    scan(hands, "BZSS0103")  # which skips it too
    hands.press("WRONG")
    assert (headline(hands.match), hands.legend["ANSWER"]) == ("Cy, your answer?", "")
    hands = sit(duel())
    scan(hands, "BZSS0101")
    assert prompt(hands).headline == "Played before, and Ben got it. Skip?"


def test_the_table_chooses_who_starts_and_a_rematch_moves_it_on(sit):
    hands = sit(group("draw; correct; end"))
    hands.press("PASS")
    hands.press("CORRECT")
    hands.choose("Group game", "Who starts", "Who starts", "Start the game")
    assert headline(hands.match) == "Cy, draw a card for Di"
    for move in ("draw", "correct", "rename Cy to Al", "end"):
        hands.make(move)
    hands.press("ANSWER")
    assert rows(hands)["Who starts"] == "Di"
    hands.press("CORRECT")
    assert headline(hands.match) == "Di, draw a card for Ann"


def test_people_are_listed_with_their_wins_and_can_be_forgotten(sit, power_on):
    sit(teams("draw; correct; end"))
    sit(duel("draw; correct; end"))
    hands = power_on((320, 180))
    hands.press("WRONG")
    hands.choose("People")
    assert list(rows(hands).items())[:3] == [("Ben", "2 wins"), ("Ann", "1 win"), ("Cy", "0 wins")]
    hands.choose("Ben", "Yes, forget them")
    hands = power_on((320, 180))
    assert "Ben" not in repr(hands.simulation.frame)
    hands = sit(duel())
    hands.open_menu()
    hands.choose("Main menu")
    hands.press("WRONG")
    hands.choose("People")
    assert rows(hands)["Ben"] == "0 wins"


def test_a_name_can_start_with_an_accent_or_a_digit(sit):
    hands = sit(duel())
    for move in ("rename Ann to Éa 2", "rename Ben to 50"):
        hands.make(move)
    assert hands.match.table.players == ("Éa 2", "50")


def test_a_keyboard_names_whoever_is_selected_and_the_name_outlives_a_change_of_mind(power_on):
    hands = power_on((320, 180))
    hands.press("CORRECT")
    hands.choose("Group game", "Players")
    hands.type("Zoë")
    hands.enter()
    assert next(iter(rows(hands))) == "Zoë"
    assert power_on().simulation.services.preferences.names == ["Zoë"]


def test_names_that_are_typed_one_after_another_go_round_the_table(power_on):
    hands = power_on((320, 180))
    hands.press("CORRECT")
    hands.choose("Group game", "Players")
    for name in ("Sam", "Mina", "Joe", "Al"):
        hands.type(name)
        hands.enter()
    assert list(rows(hands)) == ["Sam", "Mina", "Joe", "Al", "Add a player"]


def test_the_pitch_shows_each_card_as_it_is_scanned_and_has_a_place_for_its_words(sit):
    hands = sit(tv_show("note theme-1 Pirates; note story-2 She lost her ship."))
    scan(hands, "BZST0104")
    board = hands.simulation.frame.page.view.board
    assert prompt(hands).headline == "Scan one more theme and two characters"
    assert [(slot.title, slot.drawn) for slot in board.themes] == [("Pirates", True), ("", False)]
    assert board.leads[1].story == "She lost her ship."


@pytest.mark.parametrize("told", [0, 2])
@pytest.mark.parametrize("by_scan", [True, False])
def test_a_detail_that_is_being_typed_is_kept_when_the_pen_passes(sit, told, by_scan):
    hands = sit(tv_show("start; draw event;" + "detail;" * told))
    hands.type("At noon")
    scan(hands, "BZSL0101") if by_scan else hands.press("PASS")
    assert hands.match.table.notes[f"detail-1-{told + 1}"] == "At noon"
    assert headline(hands.match) == ("Ben, tell three details" if by_scan else "Ben, draw a card")


def test_scanning_a_card_in_a_dispute_brings_up_its_notes(sit):
    hands = sit(tv_show("start; draw event; detail At noon"))
    scan(hands, "BZSE0107")
    for move in (
        "pen",
        "draw character",
        "pen",
        "draw location",
        "pen",
        *episodes(2).strip(";").split(";"),
        "dispute",
    ):
        hands.make(move)
    scan(hands, "BZSE0107")
    assert hands.simulation.frame.page.view.board.spotlight.details == ("At noon",)


def test_my_cards_teaches_changes_and_forgets_a_card_that_is_scanned_on_the_first_screen(power_on):
    hands = power_on((320, 180))
    scan(hands, SHOP_CODE)
    hands.choose("Say what it is", "This is a location")
    assert "It is a location" in repr(hands.simulation.frame.page)
    hands.choose("Change what it is", "This is a Bonus card")
    hands = power_on((320, 180))
    scan(hands, SHOP_CODE)
    assert "It is a Bonus card" in repr(hands.simulation.frame.page)
    hands.choose("Forget it", "Yes, forget it")
    assert power_on().simulation.services.shelf.find(SHOP_CODE) is None


def test_a_card_scanned_after_a_power_cut_gives_nothing_away(power_on, sit, request):
    assert main(["deck", "add", str(request.config.rootpath / STICKER_QUESTIONS)]) == 0
    scan(sit(duel(quick=True)), "BZSH0110")
    hands = power_on()
    scan(hands, "BZSH0110", 0.1)
    assert "Resume the game first" in hands.simulation.frame.notice
    hands.press("WRONG")
    hands.choose("My cards")
    scan(hands, "BZSH0110")
    assert "Ghibli" not in " ".join(words_on(hands.simulation.display))
    hands.press("PASS")
    hands.press("CORRECT")
    assert "Ghibli" in " ".join(words_on(hands.simulation.display))


def test_in_quick_play_a_second_verdict_on_one_card_does_not_score_the_next(sit):
    hands = sit(duel(quick=True))
    scan(hands, "BZSH0101")
    hands.jab("CORRECT", then=1)
    hands.jab("CORRECT", then=3)
    assert scores(hands.match) == [0, 15]
    hands.jab("CORRECT")
    assert scores(hands.match) == [10, 15]


def test_a_verdict_just_after_a_huddle_runs_out_scores_nothing(sit):
    hands = sit(teams("draw; wrong; wrong", quick=True))
    hands.simulation.wait(0)
    hands.simulation.wait(30.05)
    hands.simulation.wait(1.2)
    hands.jab("CORRECT")
    assert scores(hands.match) == [0, 0]


def test_with_mixed_boxes_a_bonus_card_leaves_the_value_as_it_was():
    match = duel(quick=True, mixed=True)
    for move in (Move("draw", card=Card(points=15)), Move("correct"), Move("draw", card=Card(bonus=True))):
        match.make(move)
    for move in (Move("wager", amount=1), Move("correct"), Move("correct")):
        match.make(move)
    assert scores(match) == [1, 30]


def test_a_card_that_was_put_right_is_worth_its_new_value_when_scanned_again(sit):
    hands = sit(duel(quick=True))
    shelf = hands.simulation.services.shelf
    for points in (5, 15):
        shelf.teach(Card(code=SHOP_CODE, points=points))
        scan(hands, SHOP_CODE, 4)
    hands.press("CORRECT")
    assert scores(hands.match) == [0, 15]


def test_describing_the_card_in_play_as_a_bonus_card_leaves_its_value():
    match = duel()
    match.make(Move("draw", card=Card(code="A", points=15)))
    match.make(Move("describe", card=Card(code="A", bonus=True, question="Who?", answer="Me")))
    match.make(Move("correct"))
    assert scores(match) == [0, 15]


def test_a_story_card_scanned_in_a_quiz_is_refused_and_shows_its_notes_in_the_dispute(sit):
    hands = sit(tv_show("start"))
    for code in (f"BZS{kind}010{n}" for n in (1, 2, 3) for kind in "PLE"):
        scan(hands, code)
    hands.press("PASS")
    hands.press("WRONG")
    scan(hands, "BZSP0101", 0.1)
    assert "In a dispute, a scan shows its notes" in hands.simulation.frame.notice
    hands.press("ANSWER")
    scan(hands, "BZSP0101", 0.1)
    assert hands.simulation.frame.page.view.board.spotlight.slot.kind == "character"


def test_what_is_typed_stays_in_its_blank_through_a_tab_and_through_leaving(sit):
    hands = sit(tv_show())
    match = hands.match
    hands.type("Space Cats")
    hands.simulation.inbox.put(Edit(hands.simulation.now, "tab"))
    hands.type("Bob")
    hands.open_menu()
    hands.choose("Main menu")
    assert sorted(match.table.notes.items()) == [("lead-1", "Bob"), ("title", "Space Cats")]


def test_when_the_box_deals_the_mat_gives_no_bonus_card(sit):
    hands = sit(duel(deck="general"))
    scan(hands, "BZSB0000", 0.1)
    assert not hands.match.table.face_up
    assert "The box deals" in hands.simulation.frame.notice
