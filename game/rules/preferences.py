"""How a child is taught, and how they use the game."""

from enum import StrEnum, auto

from pydantic import BaseModel, ConfigDict

from models.expressions import EXPRESSIONS, Expression
from models.verdict import Difficulty


class Teaching(StrEnum):
    LEAST_TO_MOST = auto()  # a chance to answer alone, then more and more help
    ERRORLESS = auto()  # full help first, which fades


class SelfView(StrEnum):
    VIDEO = auto()
    LINES = auto()
    CHARACTER = auto()


class Then(StrEnum):
    """What comes after the levels of a first-then schedule."""

    REST = auto()
    ARCADE = auto()
    SNACK = auto()
    OUTSIDE = auto()
    TOYS = auto()
    BOOK = auto()
    MUSIC = auto()
    DRAWING = auto()


class Preferences(BaseModel):
    """Stored by field name. A pupil keeps only those that were chosen for them alone."""

    model_config = ConfigDict(frozen=True)

    difficulty: Difficulty = Difficulty.NORMAL  # how closely the camera judges
    expressions: tuple[Expression, ...] = EXPRESSIONS
    # In each of the next three, 0 leaves it to the level.
    answers: int = 0
    strength: float = 0
    hold: float = 0
    length: float = 1  # times the level's own
    camera: bool = True
    teaching: Teaching = Teaching.LEAST_TO_MOST
    delay: float = 8  # seconds before each prompt
    mastery_percent: int = 90
    mastery_sittings: int = 3
    copying: bool = True  # False is the recognition-only path
    symbols: bool = True  # a picture beside each expression's name
    first: int = 3  # levels in the schedule; 0 is no schedule
    then: Then = Then.REST
    switches: int = 0
    scan_seconds: float = 2
    guard_seconds: float = 0.25
    reduced_motion: bool = False
    self_view: SelfView = SelfView.VIDEO
    voice_volume: float = 0.75
    effects_volume: float = 0.75
    music_volume: float = 0
