"""Confusion matrices as pictures."""

import math
from collections.abc import Mapping
from pathlib import Path

import numpy as np
from matplotlib.figure import Figure
from sklearn.metrics import confusion_matrix

from models.training.papers.faces import Labels

_COLUMNS = 3
_INCHES = 4.2


def plot_confusions(
    path: Path, names: Mapping[int, str], truth: Labels, answers: Mapping[str, Labels]
) -> None:
    """One matrix for each method. Each row is in percent of the faces with that label."""
    rows = math.ceil(len(answers) / _COLUMNS)
    figure = Figure((_COLUMNS * _INCHES, rows * _INCHES))
    for place, (method, named) in enumerate(answers.items(), 1):
        shares = confusion_matrix(truth, named, labels=list(names), normalize="true") * 100
        axes = figure.add_subplot(rows, _COLUMNS, place, xlabel="Named", ylabel="Label")
        axes.imshow(shares, cmap="Blues", vmin=0, vmax=100)
        axes.set_title(method, fontsize=10)
        axes.set_xticks(range(len(names)), names.values(), rotation=45, ha="right")
        axes.set_yticks(range(len(names)), names.values())
        for (row, column), share in np.ndenumerate(shares):
            ink = "white" if share > 50 else "black"
            axes.text(column, row, f"{share:.0f}", ha="center", va="center", color=ink)
    figure.tight_layout()
    figure.savefig(path)
