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

    @classmethod
    def _missing_(cls, value: object) -> Expression | None:
        """A name as people type it: in any case, or as the screen says it."""
        name = str(value).strip().upper()
        return cls.__members__.get("FEARFUL" if name == "SCARED" else name)


EXPRESSIONS = tuple(Expression)
