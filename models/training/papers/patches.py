"""What the wrinkles of a frown and of a screwed-up nose add to the distances, which miss them."""

from collections.abc import Sequence
from typing import Any, NamedTuple

import numpy as np
from sklearn.compose import make_column_transformer
from sklearn.decomposition import PCA
from sklearn.metrics import f1_score
from sklearn.model_selection import GridSearchCV
from sklearn.pipeline import make_pipeline
from sklearn.svm import SVC

from models.cutting import cut_out
from models.expressions import EXPRESSIONS, Expression
from models.geometry import Crop
from models.points import INNER_BROWS, NOSE_BRIDGE, Array
from models.training.papers.distances import DISTANCES, choose_and_scale, distances
from models.training.papers.faces import Face, Labels, labels, points_of
from models.training.papers.lgbp import histograms, magnitudes, patterns
from models.training.papers.report import Report, milliseconds
from models.training.papers.splits import Split

_FURROW, _BRIDGE = INNER_BROWS, NOSE_BRIDGE[1:2]
_CUT = 64  # pixels of the registered face; only the middle half counts, as filters wrap round
_COARSE = 24  # the cut is shrunk to this, so that the filters' waves fit a small photo's detail
_COMPONENTS = 4
_GRID = {"svc__C": (3, 30, 300), "svc__gamma": (0.001, 0.01)}
_WATCHED = (Expression.ANGRY, Expression.DISGUSTED)
_RESAMPLES = 1000


class Variant(NamedTuple):
    places: tuple[tuple[int, ...], ...]  # each patch lies midway between these points
    size: int = _CUT


VARIANTS = {
    "Distances alone": Variant(()),
    "With the furrow": Variant((_FURROW,)),
    "With the bridge": Variant((_BRIDGE,)),
    "With both": Variant((_FURROW, _BRIDGE)),
    "With both, coarse": Variant((_FURROW, _BRIDGE), _COARSE),
}


def _patch(face: Face, place: tuple[int, ...], size: int) -> Array:
    x, y = face.marked.registered_points[list(place)].mean(axis=0).tolist()
    cut = cut_out(face.marked.registered, Crop(x, y, _CUT, 0), size)
    middle = slice(size // 4 - 1, size * 3 // 4 + 1)
    return histograms(patterns(magnitudes(cut)[:, middle, middle]), 1)


def _features(faces: Sequence[Face], variant: Variant) -> Array:
    patches = ([_patch(face, place, variant.size) for face in faces] for place in variant.places)
    return np.hstack([distances(points_of(faces)), *patches])


def _fitted(variant: Variant, split: Split, jobs: int) -> Any:
    count = len(DISTANCES)
    parts = [(choose_and_scale(), slice(count))]
    if variant.places:
        pca = PCA(_COMPONENTS * len(variant.places), whiten=True, random_state=split.seed)
        parts.append((pca, slice(count, None)))
    model = make_pipeline(make_column_transformer(*parts), SVC())
    search = GridSearchCV(model, _GRID, cv=split.folds, n_jobs=jobs)
    return search.fit(_features(split.train, variant), labels(split.train))


def f1_gain(truth: Labels, before: Labels, after: Labels, label: int) -> tuple[float, float]:
    """The 95% interval of the change in one label's F1, with the same faces redrawn for both."""
    drawn = np.random.default_rng(0).integers(len(truth), size=(_RESAMPLES, len(truth)))
    real, named = truth[drawn] == label, np.stack([before, after])[:, drawn] == label
    f1 = 2 * (real & named).sum(axis=-1) / np.maximum(1, real.sum(axis=-1) + named.sum(axis=-1))
    low, high = np.percentile(f1[1] - f1[0], (2.5, 97.5))
    return low, high


def compare(split: Split, report: Report, jobs: int) -> None:
    truth = labels(split.test)
    watched = [label for label in map(EXPRESSIONS.index, _WATCHED) if label in truth]
    if not watched:
        report.note("No patches were tried: there are no angry or disgusted faces.")
        return
    answers: list[Labels] = []

    def row(name: str, variant: Variant) -> list[str]:
        model = _fitted(variant, split, jobs)
        answers.append(named := model.predict(_features(split.test, variant)))
        cells = [name, f"{(named == truth).mean():.1%}"]
        for label in watched:
            low, high = f1_gain(truth, answers[0], named, label)
            f1 = f1_score(truth == label, named == label)
            cells += [f"{f1:.2f}", f"{low:+.2f} to {high:+.2f}" if variant.places else ""]
        return [*cells, milliseconds(lambda f: model.predict(_features(f, variant)), split.test)]

    columns = (c for label in watched for c in (f"{EXPRESSIONS[label].title()} F1", "Change"))
    rows = [row(name, variant) for name, variant in VARIANTS.items()]
    report.table("LGBP patches", ("SVM", "Accuracy", *columns, "ms a face"), rows)
