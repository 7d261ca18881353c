"""The colour of each of a question's choices, which is also the button that stands for it."""

from collections.abc import Sequence

RED, GREEN = 0, 3  # places in the palette, where A is red, B is blue, C is amber and D is green
# assets/phone/choices.js has these too.
TRUE = ("true", "yes", "vrai", "wahr", "richtig", "verdadero", "vero")
FALSE = ("false", "no", "faux", "falsch", "falso")


def colours_of(choices: Sequence[str]) -> tuple[int, ...]:
    """By their letters. But red and green mean wrong and right, so False and True always have those."""
    words = [choice.lower().rstrip(".!") for choice in choices]
    true, false = (next((n for n, word in enumerate(words) if word in kind), None) for kind in (TRUE, FALSE))
    fixed = {} if true is None or false is None else {true: GREEN, false: RED}
    spare = (colour for colour in range(len(choices) + len(fixed)) if colour not in fixed.values())
    return tuple(fixed[place] if place in fixed else next(spare) for place in range(len(choices)))
