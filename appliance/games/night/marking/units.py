"""Units, as people write them."""

from fractions import Fraction
from typing import NamedTuple

# What each measures, its size in the first of its kind, and its spellings. A plural needs no entry.
_TABLE = """
length 1 m metre meter mtr
length 1000 km kilometre kilometer k
length 0.01 cm centimetre centimeter
length 0.001 mm millimetre millimeter
length 1609.344 mile mi
length 0.9144 yard yd
length 0.3048 foot feet ft
length 0.0254 inch in
length 201.168 furlong
mass 1 kg kilo kilogram kilogramme
mass 0.001 g gram gramme
mass 1000 tonne ton t
mass 0.45359237 lb pound
mass 0.028349523125 oz ounce
mass 6.35029318 stone st
volume 1 l litre liter ltr
volume 0.001 ml millilitre milliliter cc
volume 0.01 cl centilitre
volume 0.56826125 pint pt
volume 4.54609 gallon gal
time 1 s sec second
time 60 min minute m
time 3600 h hr hour
time 86400 day d
time 604800 week wk
time 1209600 fortnight
time 2628000 month
time 31536000 year yr y
time 315360000 decade
speed 1 kph kmh kmph
speed 1.609344 mph
speed 3.6 mps
speed 3600 kmps
speed 1.852 knot
temperature 1 c celsius centigrade degree deg
temperature 5/9 f fahrenheit degree deg
temperature 1 k kelvin degree deg
voltage 1 v volt
voltage 1000 kv kilovolt
current 1 amp ampere
power 1 w watt
power 1000 kw kilowatt
frequency 1 hz hertz
frequency 1000 khz kilohertz
frequency 1000000 mhz megahertz
loudness 1 db decibel
energy 1 j joule
energy 1000 kj kilojoule
energy 4184 kcal cal calorie
force 1 n newton
purity 1 carat karat ct k
points 1 point pt
sterling 1 pound quid gbp
sterling 0.01 p pence penny
dollars 1 dollar buck usd
dollars 0.01 cent c
euros 1 euro eur
yen 1 yen
rupees 1 rupee
percent 1 percent pc
bc 1 bc bce
ad 1 ad ce
am 1 am
pm 1 pm
century 1 century c
"""
_ZEROS = {"fahrenheit": "32", "kelvin": "273.15"}


class Unit(NamedTuple):
    measures: str
    size: Fraction
    zero: Fraction  # what it reads where the first of its kind reads 0


def conversions(
    amount: Fraction, given: frozenset[Unit], wanted: frozenset[Unit]
) -> list[tuple[Fraction, Unit]]:
    """In each wanted unit that measures what a given one does."""
    return [
        ((amount - one.zero) * one.size / other.size + other.zero, other)
        for one in sorted(given)
        for other in sorted(wanted)
        if one.measures == other.measures
    ]


def _by_spelling() -> dict[str, frozenset[Unit]]:
    found: dict[str, frozenset[Unit]] = {}
    for measures, size, *spellings in map(str.split, _TABLE.strip().splitlines()):
        zero = next((at for name, at in _ZEROS.items() if name in spellings), "0")
        for spelling in spellings:
            plural = {"inch": "inches", "century": "centuries"}.get(
                spelling, spelling + "s" * (len(spelling) > 1)
            )
            for form in (spelling, plural):
                found[form] = found.get(form, frozenset()) | {Unit(measures, Fraction(size), Fraction(zero))}
    return found


UNITS = _by_spelling()  # a spelling may stand for several, as "m" does
