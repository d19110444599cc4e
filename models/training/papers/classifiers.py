"""The thesis's five classifiers of distances, and their grids."""

from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

from sklearn.ensemble import AdaBoostClassifier, RandomForestClassifier
from sklearn.model_selection import GridSearchCV, ParameterGrid, ParameterSampler
from sklearn.neighbors import KNeighborsClassifier
from sklearn.pipeline import Pipeline
from sklearn.svm import SVC
from sklearn.tree import DecisionTreeClassifier

from models.training.papers.distances import choose_and_scale, distances
from models.training.papers.faces import Face, Labels, labels, points_of
from models.training.papers.splits import Split

Grid = Mapping[str, Sequence[object]]


class Classifier(NamedTuple):
    model: Any
    grids: list[Grid]
    published: float  # the thesis's accuracy on the Radboud set, in percent
    tries: int | None = None  # settings drawn from a grid that takes too long to search whole


_DEPTH: Grid = {"max_depth": range(3, 11), "criterion": ("gini", "entropy")}
_TREE: Grid = {**_DEPTH, "splitter": ("best", "random")}
_FOREST: Grid = {**_DEPTH, "n_estimators": (10, 30, 50, 100, 300, 500)}
_BOOST: Grid = {
    **{f"estimator__{name}": values for name, values in _TREE.items()},
    "n_estimators": (10, 30, 50),
    "learning_rate": [tenths / 10 for tenths in range(1, 21)],
}
_NEIGHBOURS: Grid = {"n_neighbors": (3, 5, 7), "metric": ("euclidean", "manhattan", "minkowski")}
_SLACK = [10**power for power in range(-5, 6)]
_SVM: list[Grid] = [
    {"C": _SLACK, "kernel": ("linear",)},
    {"C": _SLACK, "kernel": ("poly", "rbf"), "gamma": ("scale", "auto")},
]
_MOST_SVM_STEPS = 20_000  # with a large C, classes that overlap would take hours

CLASSIFIERS = {
    "Tree": Classifier(DecisionTreeClassifier(), [_TREE], 76.3),
    "Random forest": Classifier(RandomForestClassifier(), [_FOREST], 83.8, tries=10),
    "AdaBoost": Classifier(AdaBoostClassifier(DecisionTreeClassifier()), [_BOOST], 86.7, tries=30),
    "kNN": Classifier(KNeighborsClassifier(), [_NEIGHBOURS], 85.5),
    "SVM": Classifier(SVC(max_iter=_MOST_SVM_STEPS), _SVM, 87.1),
}


class Searched:
    """A classifier with the settings that did best across the training folds."""

    def __init__(self, classifier: Classifier, split: Split, *, full: bool, jobs: int) -> None:
        settings = ParameterGrid(classifier.grids)
        if classifier.tries and not full:
            settings = ParameterSampler(classifier.grids, classifier.tries, random_state=split.seed)
        seeded = {"random_state": split.seed}.items() if _is_random(classifier.model) else ()
        search = GridSearchCV(
            Pipeline([("distances", choose_and_scale()), ("model", classifier.model)]),
            [{f"model__{k}": [v] for k, v in (*tried.items(), *seeded)} for tried in settings],
            cv=split.folds,
            n_jobs=jobs,
        ).fit(distances(points_of(split.train)), labels(split.train))
        self._model = search.best_estimator_
        self.best: dict[str, object] = list(settings)[search.best_index_]
        self.searched = f"{len(settings)} of {len(ParameterGrid(classifier.grids))}"
        self.accuracy: float = search.best_score_

    def __call__(self, faces: Sequence[Face]) -> Labels:
        named: Labels = self._model.predict(distances(points_of(faces)))
        return named


def _is_random(model: Any) -> bool:
    return "random_state" in model.get_params()
