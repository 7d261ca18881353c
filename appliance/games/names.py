"""The names under which a night and a party are stored, which can be had without their rules."""

NIGHT = "night"
PARTY_NAME = "party"
