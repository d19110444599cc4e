"""The thesis's tables: every seven-way method, and the shipped judge, on the same test faces."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial
from typing import Any

from joblib import Parallel, delayed
from sklearn.feature_selection import f_classif
from sklearn.metrics import precision_recall_fscore_support

from models.expressions import EXPRESSIONS
from models.judge import Judge
from models.training.papers.classifiers import CLASSIFIERS, Searched
from models.training.papers.coordinates import POINT_SETS
from models.training.papers.distances import DISTANCES, chosen, distances
from models.training.papers.faces import Face, Labels, judged, labels, points_of
from models.training.papers.networks import DESIGNS, Trained
from models.training.papers.plots import plot_confusions
from models.training.papers.report import Report, milliseconds, status
from models.training.papers.splits import Split

Method = Callable[[Sequence[Face]], Labels]

_NAMES = {place: expression.title() for place, expression in enumerate(EXPRESSIONS)}


def anova(split: Split, report: Report) -> None:
    measured, truth = distances(points_of(split.train)), labels(split.train)
    columns = zip(DISTANCES, *f_classif(measured, truth), chosen(measured, truth), strict=True)
    rows = ((d.name, f"{f:.1f}", f"{p:.0e}", "yes" if won else "") for d, f, p, won in columns)
    report.table("ANOVA on the training faces", ("Distance", "F", "p", "Chosen"), rows)


def classifiers(split: Split, report: Report, *, full: bool, jobs: int) -> None:
    searched = {}
    for name, classifier in CLASSIFIERS.items():
        status(f"Searching the grid: {name}")
        searched[name] = Searched(classifier, split, full=full, jobs=jobs)
    rows = (
        (name, s.searched, ", ".join(f"`{k}={v}`" for k, v in s.best.items()), f"{s.accuracy:.1%}")
        for name, s in searched.items()
    )
    report.table("Grid search", ("Classifier", "Settings tried", "Best", "Across the folds"), rows)
    methods: dict[str, Method] = {**searched, "Shipped judge": partial(judged, Judge())}
    published = {name: classifier.published for name, classifier in CLASSIFIERS.items()}
    answers = _compare("Distances", methods, published, split, report)
    _plot("distances", answers, split, report)
    _by_expression(answers, labels(split.test), report)


def networks(split: Split, report: Report, *, full: bool, jobs: int) -> None:
    status("Training the networks")
    runs = {
        f"Network {number}, {count} points": (design, count)
        for count in POINT_SETS
        for number, design in DESIGNS.items()
    }
    given = points_of(split.train), labels(split.train), split.folds[0]
    trained = Parallel(jobs)(
        delayed(Trained)(*run, *given, full=full, seed=split.seed) for run in runs.values()
    )
    published = {name: design.published[count] for name, (design, count) in runs.items()}
    answers = _compare("Networks", dict(zip(runs, trained, strict=True)), published, split, report)
    _plot("networks", answers, split, report)


def _compare(
    title: str,
    methods: Mapping[str, Method],
    published: Mapping[str, float],
    split: Split,
    report: Report,
) -> dict[str, Labels]:
    truth, answers = labels(split.test), {name: run(split.test) for name, run in methods.items()}
    rows = (
        (
            name,
            f"{(named == truth).mean():.1%}",
            f"{_scores(truth, named)[1].mean():.1%}",
            milliseconds(methods[name], split.test),
            f"{published[name]}%" if name in published else "",
        )
        for name, named in answers.items()
    )
    report.table(title, ("Method", "Accuracy", "Mean recall", "ms a face", "In the thesis"), rows)
    return answers


def _scores(truth: Labels, named: Labels) -> Any:
    """Precision, recall and F1, for each expression that was tested."""
    tested = sorted(set(truth))
    return precision_recall_fscore_support(
        truth, named, labels=tested, average=None, zero_division=0
    )[:3]


def _by_expression(answers: Mapping[str, Labels], truth: Labels, report: Report) -> None:
    columns = [
        [f"{p:.2f} / {r:.2f} / {f:.2f}" for p, r, f in zip(*_scores(truth, named), strict=True)]
        for named in answers.values()
    ]
    rows = zip((_NAMES[label] for label in sorted(set(truth))), *columns, strict=True)
    report.table("Precision / recall / F1", ("Expression", *answers), rows)


def _plot(name: str, answers: Mapping[str, Labels], split: Split, report: Report) -> None:
    plot_confusions(report.path(f"{name}.png"), _NAMES, labels(split.test), answers)
