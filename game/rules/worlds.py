"""The places that levels are set in."""

from enum import StrEnum


class World(StrEnum):
    SPACE = "space"
    MEADOW = "meadow"
    DESERT = "desert"
    ICE = "ice"
