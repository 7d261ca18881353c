"""The pages' colours are the TV's."""

import json
import re
from importlib.resources import files

import pytest

from appliance.core import choice_colours
from appliance.screen import theme

STYLES = (files("appliance.assets") / "phone" / "styles" / "theme.css").read_text("utf-8")


def colours(before):
    return tuple(tuple(bytes.fromhex(colour)) for colour in re.findall(rf"{before}: #(\w{{6}});", STYLES))


def test_seats_and_choices_have_the_same_colours_on_a_phone_as_on_the_tv():
    assert colours(r"\.seat-[0-9]+ \{ --seat") == theme.SEATS
    assert colours(r"\.choice-[0-9]+ \{ --choice") == theme.CHOICES


@pytest.mark.parametrize("button", theme.BUTTONS)
def test_a_button_has_the_same_colour_on_a_phone_as_on_the_box(button):
    (variable,) = re.findall(rf"\.{button} \{{ --seat: var\((.*?)\)", STYLES)
    assert colours(variable) == (theme.BUTTONS[button],)


@pytest.mark.parametrize("name", ["RED", "GREEN", "TRUE", "FALSE"])
def test_true_and_false_are_told_alike_on_a_phone_and_on_the_tv(name):
    script = (files("appliance.assets") / "phone" / "choices.js").read_text("utf-8")
    assert re.findall(rf"const {name} = (.*);", script) == [json.dumps(getattr(choice_colours, name))]
