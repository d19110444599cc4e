"""The thesis's 24 distances, and its choice of 16 by ANOVA.

Points are numbered from 0, as in `models.points`; the thesis counts from 1.
"""

from collections import defaultdict
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray
from sklearn.feature_selection import SelectKBest, f_classif
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import StandardScaler

from models.points import LIP_CORNERS, MIRRORED, OUTER_EYE_CORNERS, Array
from models.training.papers.faces import Labels

_EYE_LINE = (36, 39)
_MOUTH_CENTRE = len(MIRRORED)  # appended to the 68, as the mean of _MID_LIPS
_MID_LIPS = [51, 62, 66, 57]
_MIRRORED = np.array([*MIRRORED, _MOUTH_CENTRE])


class Distance(NamedTuple):
    name: str
    spans: tuple[tuple[int, ...], ...]  # a point, then another or the two that make a line
    rivalry: str = ""  # distances that describe one movement compete to be chosen


# Only the left side is given: each distance is averaged with its mirror image.
DISTANCES = (
    Distance("Outer brow to eye line", ((17, *_EYE_LINE),), "outer brow"),
    Distance("Mid brow to eye line", ((19, *_EYE_LINE),)),
    Distance("Inner brow to eye line", ((21, *_EYE_LINE),), "inner brow"),
    Distance("Between the brows", ((21, 22),)),
    Distance("Outer brow to outer eye corner", ((17, 36),), "outer brow"),
    Distance("Inner brow to inner eye corner", ((21, 39),), "inner brow"),
    Distance("Upper lid to brow", ((37, 18), (38, 20))),
    Distance("Nose wing to inner eye corner", ((31, 39),)),
    Distance("Nose tip to upper lip", ((30, 51),)),
    Distance("Nose tip to chin", ((30, 8),), "jaw"),
    Distance("Upper lid to eye line", ((37, *_EYE_LINE), (38, *_EYE_LINE))),
    Distance("Lower lid to eye line", ((40, *_EYE_LINE), (41, *_EYE_LINE))),
    Distance("Eye width", (_EYE_LINE,)),
    Distance("Lip corner to outer eye corner", ((48, 36),), "lip corner"),
    Distance("Inner upper lip to mouth line", ((62, *LIP_CORNERS),), "lip corner"),
    Distance("Inner lower lip to mouth line", ((66, *LIP_CORNERS),), "lip corner"),
    Distance("Outer upper lip to mouth line", ((51, *LIP_CORNERS),), "lip corner"),
    Distance("Outer lower lip to mouth line", ((57, *LIP_CORNERS),), "lip corner"),
    Distance("Mouth width", (LIP_CORNERS,)),
    Distance("Mouth height", ((51, 57),)),
    Distance("Mouth centre to mouth line", ((_MOUTH_CENTRE, *LIP_CORNERS),), "lip corner"),
    Distance("Lower lip to chin", ((57, 8),), "jaw"),
    Distance("Chin to mouth line", ((8, *LIP_CORNERS),), "lip corner"),
    Distance("Gap between the lips", ((62, 66),)),
)
_WINNERS = {"lip corner": 2}  # one in every other rivalry
_CHOSEN = 16


def _length(points: NDArray[np.complex64], span: tuple[int, ...]) -> Array:
    offset = points[..., span[0]] - points[..., span[1]]
    if len(span) == 3:
        line = points[..., span[2]] - points[..., span[1]]
        offset = (offset * np.exp(-1j * np.angle(line))).imag
    return np.asarray(np.abs(offset), np.float32)


def distances(points: Array) -> Array:
    """(faces, 68, 2) to (faces, 24), in distances between the outer eye corners."""
    flat = points[..., 0] + 1j * points[..., 1]
    flat = np.column_stack([flat, flat[:, _MID_LIPS].mean(axis=1)])
    sides = np.stack([flat, flat[:, _MIRRORED]])
    lengths = [sum(_length(sides, s) for s in d.spans) / len(d.spans) for d in DISTANCES]
    return np.asarray((np.array(lengths) / _length(sides, OUTER_EYE_CORNERS)).mean(axis=1).T)


def chosen(measured: Array, truth: Labels) -> Array:
    """1 for each distance that wins its rivalry by F-score, or has no rival; otherwise 0."""
    ranked = defaultdict(list)
    for place in np.argsort(-f_classif(measured, truth)[0]):
        ranked[DISTANCES[place].rivalry or DISTANCES[place].name].append(place)
    winners = np.zeros(len(DISTANCES), np.float32)
    for rivalry, places in ranked.items():
        winners[places[: _WINNERS.get(rivalry, 1)]] = 1
    return winners


def choose_and_scale() -> Any:
    """A pipeline step, so that each fold chooses and scales from its own faces."""
    return make_pipeline(SelectKBest(chosen, k=_CHOSEN), StandardScaler())
