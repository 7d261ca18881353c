"""Layers move by their keys, as their pages declare, and a still screen costs nothing."""

from contextlib import closing
from unittest.mock import patch

import pygame
import pytest

from appliance.core.cards import Card
from appliance.core.frames import Frame, GamePage
from appliance.core.moves import Move
from appliance.core.views import HELD_BREATH_SECONDS, Rank
from appliance.screen.animator import Animator
from appliance.screen.area import Area
from appliance.screen.display import FRAME_SECONDS, MOST_LATE_FRAMES, PLAIN_SECONDS
from appliance.screen.entrances import RISE
from appliance.screen.layers import Layer
from appliance.screen.marks import Words
from appliance.screen.motion import REST
from appliance.screen.pages import race
from appliance.screen.window import open_window
from appliance.simulation.box import SimulatedBox
from appliance.simulation.player import ScriptedPlayer
from tests.support.nights import a_round, night
from tests.support.screens import seen_words
from tests.support.tables import duel, group, played, sit_down, teams, tv_show


@pytest.fixture
def watched():
    """A box that draws every frame."""
    with closing(SimulatedBox(open_window((320, 180), False))) as simulation:
        yield ScriptedPlayer(simulation)


def layer(x, motion=RISE):
    return Layer("it", Area(x, 0, 100, 100), (), motion)


def test_a_layer_makes_its_entrance_once_and_then_glides_from_wherever_it_has_got_to():
    animator = Animator()
    animator.show([layer(0)], 0, reduced=False)
    assert [animator.at(now)[0].pose for now in (0, 1)] == [RISE.start, REST]
    animator.show([layer(400)], 1, reduced=False)
    assert animator.at(1)[0].pose == REST._replace(x=-400)
    on_the_way = 400 + animator.at(1.1)[0].pose.x
    animator.show([layer(0)], 1.1, reduced=False)
    assert 0 < on_the_way < 400
    assert [animator.at(now)[0].pose.x for now in (1.1, 2)] == [pytest.approx(on_the_way), 0]


def film(hands, seconds):
    """The display after each frame."""
    for _ in range(round(seconds / FRAME_SECONDS)):
        hands.simulation.wait(FRAME_SECONDS + 1e-6)
        yield hands.simulation.display


@pytest.mark.parametrize(
    "moves", ["draw; correct", "draw bonus", "draw; correct; draw; wrong; draw; correct"]
)
def test_nothing_is_uploaded_during_a_motion_and_then_the_screen_is_still(watched, moves):
    sit_down(watched, duel(target=20))
    *before, last = moves.split("; ")
    for move in before:
        watched.make(move)
    watched.pace = 0
    watched.make(last)
    uploads = watched.simulation.display.compositor.textures.uploads
    assert watched.simulation.display.wakes_at is not None
    for display in film(watched, 6.2):
        assert display.compositor.textures.uploads == uploads
        assert display.compositor.drawer.blended_pixels < 3 * 320 * 180
    assert display.wakes_at is None


def test_a_frame_does_not_wait_for_the_layers_that_it_hides(watched):
    display = watched.simulation.display
    display.draw(Frame(GamePage(duel("draw; correct; end").view())), [], watched.simulation.now)
    uploads = display.compositor.textures.uploads
    display.finish_frame()
    assert display.compositor.textures.uploads > uploads


def test_a_nights_answer_comes_after_a_held_breath_with_who_was_fastest(power_on):
    card = Card(question="Which river?", answer="Danube", choices=("Rhine", "Danube"))
    match = night(a_round("everyone", cards=(card,)), phones=("Owls", "Foxes"), moves="next; next; wait 2.4")
    match.make(Move("submit", 1, text="Danube"))
    hands = sit_down(power_on(), match)
    hands.simulation.wait(1)
    assert "1 of 2 in" in seen_words(hands.simulation.display)
    hands.press("CORRECT")
    hands.press("CORRECT", then=0)
    assert not any(
        "Danube" in text for text in seen_words(hands.simulation.display, HELD_BREATH_SECONDS - 0.15)
    )
    assert {"Danube", "B · Danube", "Fastest: Foxes in 2.4 s"} <= seen_words(hands.simulation.display, 2)


def test_in_the_race_a_team_starts_where_it_was_and_overtakes(power_on):
    rounds = a_round("buzzer", 1), a_round("buzzer", 1, points=30), a_round("buzzer", 1)
    moves = "next; next; next; buzz #1; correct; next; next; next; next; buzz #2; correct"
    hands = sit_down(power_on(), night(*rounds, phones=("Owls", "Foxes"), moves=moves))
    hands.press("CORRECT")

    def order(age):
        bars = [layer for layer in hands.simulation.display.layers if layer.key in (("bar", 0), ("bar", 1))]
        bars.sort(key=lambda bar: bar.area.y + bar.motion.at(age)[0].y)
        return [bar.marks[-1].text for bar in bars]

    assert (order(0), order(2)) == (["Owls", "Foxes"], ["Foxes", "Owls"])
    assert "Best round: Foxes, +30" in seen_words(hands.simulation.display, 2)


def test_a_higher_score_has_a_longer_bar_however_long_the_names():
    ranks = tuple(
        Rank(seat=seat, name=f"Les Quizérables {seat}", place=seat + 1, score=score, gained=0, climbed=0)
        for seat, score in enumerate((100, 20, 10, 0))
    )
    layers = race.standings(Area(0, 0, 1160, 500), ranks, range(4), first_time=False)
    lengths = [layer.marks[1].area.w for layer in layers if layer.key[0] == "bar"]
    assert lengths[0] > lengths[1] > lengths[2] > lengths[3]


@pytest.mark.parametrize(
    ("match", "move", "words"),
    [
        (lambda: duel("draw"), "correct", "+10"),
        (lambda: teams("draw; wrong; wrong; answer"), "correct", "STOLEN!"),
    ],
)
def test_a_moment_crosses_the_stage_and_no_press_waits_for_it(power_on, match, move, words):
    hands = sit_down(power_on(), match())
    hands.pace = 0
    hands.make(move)
    assert words in seen_words(hands.simulation.display, 0.5)
    assert words not in seen_words(hands.simulation.display, 1.5)
    hands.jab("WRONG")
    hands.simulation.wait(0.4)
    hands.jab("WRONG")
    assert hands.simulation.frame.page.heading == "Paused"
    assert words not in seen_words(hands.simulation.display)


def test_the_pen_glides_to_the_next_writer(power_on):
    hands = sit_down(power_on(), tv_show("start; draw event; detail; detail"))
    hands.simulation.wait(1)
    hands.pace = 0
    hands.make("detail")
    pens = [
        next(m for m in hands.simulation.display.moving(later) if m.layer.key == "token") for later in (0, 1)
    ]
    assert pens[0].pose.x < -200
    assert pens[1].pose == REST


def test_reduced_motion_is_kept_and_then_nothing_moves_or_falls(power_on):
    hands = power_on()
    hands.press("WRONG")
    hands.choose("Picture", "Reduced motion")
    hands = sit_down(power_on(), group("draw", target=10))
    hands.pace = 0
    hands.make("correct")
    for display in film(hands, 2):
        assert not any(moving.layer.decoration for moving in display.moving())
        for moving in display.moving():  # never on its way
            motion = moving.layer.motion
            assert moving.pose[:5] in [
                pose[:5] for pose in (motion.start, *(step.to for step in motion.steps))
            ]


def test_a_box_that_falls_behind_drops_the_confetti_and_tries_again_later(watched):
    def confetti_falls():
        return any(moving.layer.decoration for moving in watched.simulation.display.moving())

    sit_down(watched, group("draw; correct; end"))
    assert all(confetti_falls() for _ in film(watched, 0.5))
    for _ in range(MOST_LATE_FRAMES):
        watched.simulation.wait(0.1)
    assert not confetti_falls()
    watched.simulation.wait(PLAIN_SECONDS)
    sit_down(watched, duel("draw; correct; end"))
    assert confetti_falls()


@pytest.mark.parametrize("reduced", [False, True])
def test_every_line_of_a_very_long_question_comes_into_view(power_on, reduced):
    hands, match = power_on((800, 480)), duel()
    hands.simulation.services.preferences.reduced_motion = reduced
    question = " ".join(f"word{n}" for n in range(300))
    match.make(Move("draw", card=Card(question=question, answer="Yes"), dealt=True))
    display = sit_down(hands, match).simulation.display
    words = next(
        m for layer in display.layers for m in layer.marks if isinstance(m, Words) and m.text == question
    )
    placer = display.compositor.placer
    placed = placer.place(words, turned=False)
    scroll = placed.scroll.reduced() if reduced else placed.scroll
    shifts = {round(scroll.at(second)[0].y * placer.scale) for second in range(120)}
    room = placed.window.inflate(4, 2)
    assert all(any(room.contains(line.rect.move(0, shift)) for shift in shifts) for line in placed.sprites)
    assert " ".join(line.text for line in placer.block(words).lines) == question
    pages = {pygame.image.tobytes(display.photograph(later), "RGB") for later in (5, 30)}
    assert len(pages) == 2


def test_when_one_answer_follows_another_nothing_of_it_shows_during_the_held_breath(power_on):
    cards = tuple(
        Card(question="True?", answer=answer, choices=("True", "False")) for answer in ("True", "False")
    )
    moves = "next; next; submit Owls True; next; next; submit Owls True; next; next; next"
    hands = sit_down(
        power_on(), night(a_round("everyone", cards=cards), phones=("Owls",), paper=("Pens",), moves=moves)
    )
    hands.simulation.wait(3)
    assert "A · True" in seen_words(hands.simulation.display, 3)
    hands.press("CORRECT", then=0)
    seen = seen_words(hands.simulation.display, 0.4)
    assert "The answer is…" in seen
    assert not any("False" in text for text in seen)
    assert "False" in seen_words(hands.simulation.display, 3)


def test_resizing_the_window_is_not_taken_for_a_slow_box(watched):
    sit_down(watched, group("draw; correct; end"))
    for _ in range(2 * MOST_LATE_FRAMES):
        pygame.event.post(pygame.event.Event(pygame.WINDOWSIZECHANGED))
        watched.simulation.wait(FRAME_SECONDS)
    assert any(moving.layer.decoration for moving in watched.simulation.display.moving())


def test_the_card_that_is_got_ready_on_a_still_screen_is_the_one_dealt_and_is_drawn_already(watched):
    display = sit_down(watched, group(deck="general")).simulation.display
    watched.simulation.wait(0)
    textures = display.compositor.textures
    while display.work_ahead():
        pass
    during_the_entrance = textures.uploads
    watched.simulation.wait(2)
    with patch.object(textures, "label", wraps=textures.label) as drawing:
        while display.work_ahead():
            pass
    assert textures.uploads > during_the_entrance
    assert not watched.match.entries
    watched.press("ANSWER")
    assert watched.match.table.card.question in {call.args[1].paragraph for call in drawing.call_args_list}


def test_a_buzz_on_a_still_screen_has_nothing_left_to_draw(watched):
    display = sit_down(watched, played("buzzer", "draw; next", players=["Ann", "Ben"])).simulation.display
    watched.simulation.wait(2)
    while display.work_ahead():
        pass
    before = display.compositor.textures.uploads
    watched.buzz(1)
    assert display.frame.page.view.prompt.takeover == 1
    assert display.compositor.textures.uploads == before
