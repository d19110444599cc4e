"""From a face's shape to a verdict."""

import math
from pathlib import Path

import numpy as np

from models.classifier import ExpressionClassifier
from models.expressions import EXPRESSIONS, Expression
from models.geometry import FOLDER, mean_face
from models.measure import MOVEMENTS, measure
from models.movements import Movement
from models.points import LEFT_EYE, RIGHT_EYE, Array
from models.verdict import OwnFace, Verdict

# The classifier learnt on strangers, whose faces differ even at rest, so it discounts small
# changes. Against a person's own resting face every change is movement, and may count for more.
_OWN_REST_GAIN = 1.5
# For the same reason it is never sure of neutral. This is added to that logit at a person's own
# rest, and fades as the logits spread.
_AT_REST, _REST_REACH = 2.5, 0.9
_MATCH_SCORE = 0.35
# While a face may well be resting, it is accepted as nothing else.
_NEUTRAL_VETO = 0.2
_EXAMPLE_WEIGHT = 6.0
_LIDS_FADE_OUT = (0.35, 0.7)
_EYES = [*LEFT_EYE, *RIGHT_EYE]
_EYES_CLOSED = MOVEMENTS.index(Movement.EYES_CLOSED)
_NEUTRAL = EXPRESSIONS.index(Expression.NEUTRAL)


def _likeness(moved: Array, example: Array) -> float:
    """1 for the same movements at the same strength; 0 for other movements, or none."""
    energy = float(moved @ moved + example @ example)
    return max(0.0, 2 * float(moved @ example) / energy) if energy else 0.0


class Judge:
    def __init__(self, folder: Path = FOLDER) -> None:
        self._classify = ExpressionClassifier(folder)
        self._mean = mean_face(folder).points[:, :2]
        self._unmoved = self._classify(np.zeros_like(self._mean))

    def __call__(self, shape: Array, own: OwnFace, clear: bool = True) -> Verdict:
        """`clear` says that the whole face is in view, and turned to the camera."""
        rest = self._mean if own.rest is None else own.rest
        change = shape - rest
        moved = measure(change)
        # A blink or a downward glance would read as sad, so shut eyes count as resting ones.
        change[_EYES] *= np.interp(moved[_EYES_CLOSED], _LIDS_FADE_OUT, (1, 0))
        logits = self._classify(change * np.float32(1 if own.rest is None else _OWN_REST_GAIN))
        if own.rest is not None:
            logits[_NEUTRAL] += _AT_REST * math.exp(
                -(logits - self._unmoved).var() / _REST_REACH**2
            )
        likeness = np.zeros(len(EXPRESSIONS))
        for expression, example in own.examples:
            index = EXPRESSIONS.index(expression)
            likeness[index] = max(likeness[index], _likeness(moved, measure(example - rest)))
        # Cubed, so that a loose likeness to one example does not outvote expressions without one.
        odds = np.exp(logits + _EXAMPLE_WEIGHT * likeness**3 - logits.max())
        shares = (odds / odds.sum()).tolist()
        scores = dict(zip(EXPRESSIONS, shares, strict=True))
        matches = tuple(
            expression
            for expression, score in scores.items()
            if clear
            and score >= _MATCH_SCORE
            and (expression is Expression.NEUTRAL or shares[_NEUTRAL] < _NEUTRAL_VETO)
        )
        movements = dict(zip(MOVEMENTS, np.clip(moved, 0, 1).tolist(), strict=True))
        return Verdict(scores, matches, movements, clear)
