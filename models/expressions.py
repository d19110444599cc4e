"""The seven expressions."""

from enum import StrEnum


class Expression(StrEnum):
    """Listed in the order of the classifier's outputs."""

    HAPPY = "happy"
    SAD = "sad"
    ANGRY = "angry"
    FEARFUL = "fearful"
    SURPRISED = "surprised"
    DISGUSTED = "disgusted"
    NEUTRAL = "neutral"


EXPRESSIONS = tuple(Expression)
