"""The places that levels are set in."""

from enum import StrEnum


class World(StrEnum):
    SPACE = "space"
    MEADOW = "meadow"
    FOREST = "forest"
    DESERT = "desert"
    ICE = "ice"
    COAST = "coast"
