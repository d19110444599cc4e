"""The tutorial's smile detector, scored with one photo left out, and with one person left out."""

import random
from collections import defaultdict
from collections.abc import Sequence
from functools import partial
from itertools import chain
from typing import Any, NamedTuple

import numpy as np
from joblib import Parallel, delayed
from sklearn.base import clone
from sklearn.decomposition import PCA
from sklearn.model_selection import GridSearchCV
from sklearn.neighbors import KNeighborsClassifier
from sklearn.svm import SVC

from models.expressions import EXPRESSIONS, Expression
from models.judge import Judge
from models.points import Array
from models.training.papers.faces import Face, Labels, Photo, judged, labels
from models.training.papers.lgbp import lgbp
from models.training.papers.plots import plot_confusions
from models.training.papers.report import Report, milliseconds
from models.training.papers.splits import folds, people

_COMPONENTS = 9
_INNER_FOLDS = 3
_LEAST_PEOPLE = 5  # who smile, and who do not
_MOST_OF_ONE_PERSON = 12
_HAPPY = EXPRESSIONS.index(Expression.HAPPY)


class Detector(NamedTuple):
    model: Any
    slacks: tuple[float, ...] = ()  # the values of C that are tried, on folds of whole people
    pca: bool = True
    peeks: bool = False  # its PCA sees the test faces too, as in the tutorial's listing


_NEAREST = KNeighborsClassifier(1, metric="cityblock")
DETECTORS = {
    "kNN, PCA of all faces": Detector(_NEAREST, peeks=True),
    "kNN": Detector(_NEAREST),
    "SVM": Detector(SVC(), (1, 10, 100)),
    "Linear SVM, no PCA": Detector(SVC(kernel="linear", C=100), pca=False),
}


def sample(photos: Sequence[Photo], seed: int) -> list[Photo]:
    """Person by person, and first those with several photos: only they tell the scorings apart."""
    albums = defaultdict(list)
    for place, photo in enumerate(random.Random(seed).sample(photos, len(photos))):
        albums[photo.person or place].append(photo)
    ordered = sorted(albums.values(), key=lambda album: len(album) == 1)
    return list(chain.from_iterable(album[:_MOST_OF_ONE_PERSON] for album in ordered))


def _described(faces: Sequence[Face]) -> Array:
    return np.stack([lgbp(face.marked.registered) for face in faces])


def _pca() -> Any:
    return PCA(_COMPONENTS, svd_solver="arpack", random_state=0)


def _fitted(detector: Detector, vectors: Array, smiles: Labels, who: Labels, fit: Any) -> Any:
    """A function from vectors to answers, learnt from the faces where `fit` is true."""
    reduce, model = np.asarray, clone(detector.model)
    if detector.pca:
        reduce = _pca().fit(vectors if detector.peeks else vectors[fit]).transform
    if detector.slacks:
        inner = folds(smiles[fit], who[fit], _INNER_FOLDS)
        model = GridSearchCV(model, {"C": detector.slacks}, cv=inner)
    model.fit(reduce(vectors[fit]), smiles[fit])
    return lambda unseen: model.predict(reduce(unseen))


def left_out(
    detector: Detector, vectors: Array, smiles: Labels, who: Labels, groups: Labels
) -> Labels:
    """Each group's answers, from a detector that was fitted without it."""
    # Turning the vectors into the space that they span keeps every distance, and is far quicker.
    turned = np.linalg.qr(vectors.T.astype(float)).R.T
    answers = np.zeros_like(smiles)
    for group in set(groups):
        tested = groups == group
        answers[tested] = _fitted(detector, turned, smiles, who, ~tested)(turned[tested])
    return answers


def compare(name: str, faces: Sequence[Face], report: Report, jobs: int) -> None:
    smiles, who = (labels(faces) == _HAPPY).astype(np.intp), people(faces)
    if min(len(set(who[smiles == side])) for side in (0, 1)) < _LEAST_PEOPLE:
        report.note(f"No smile detector for {name}: too few people smile, or too few do not.")
        return
    vectors, judge = _described(faces), partial(judged, Judge())
    schemes = {"photo": np.arange(len(faces))} | ({"person": who} if faces[0].person else {})
    runs = [(method, scheme) for method in DETECTORS for scheme in schemes]
    scored = Parallel(jobs)(
        delayed(left_out)(DETECTORS[method], vectors, smiles, who, schemes[scheme])
        for method, scheme in runs
    )
    answers = dict(zip(runs, scored, strict=True))

    def timed(detector: Detector) -> str:
        detect = _fitted(detector, vectors, smiles, who, np.ones(len(faces), bool))
        return milliseconds(lambda some: detect(_described(some)), faces)

    def accuracy(named: Any) -> str:
        return f"{(named == smiles).mean():.1%}"

    shipped = (judge(faces) == _HAPPY).astype(np.intp)
    rows = [
        ("The commoner answer", *[accuracy(round(smiles.mean()))] * len(schemes), ""),
        *((m, *(accuracy(answers[m, s]) for s in schemes), timed(d)) for m, d in DETECTORS.items()),
        ("Shipped judge", *[accuracy(shipped)] * len(schemes), milliseconds(judge, faces)),
    ]
    whose = f" of {len(set(who))} people" if faces[0].person else ""
    title = f"Smiles in {name}: {len(faces)} photos{whose}, {smiles.sum()} smiling"
    report.table(title, ("Method", *(f"One {s} left out" for s in schemes), "ms a face"), rows)
    plotted = {f"{m}, one {s} left out": named for (m, s), named in answers.items()}
    names, path = {0: "No smile", 1: "Smile"}, report.path(f"smiles_{name}.png")
    plot_confusions(path, names, smiles, plotted | {"Shipped judge": shipped})
