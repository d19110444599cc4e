"""Naming an expression from how far the landmarks have moved."""

from pathlib import Path

from models.geometry import FOLDER
from models.network import Network
from models.points import POINT_COUNT, Array

CLASSIFIER_FILE = "classifier.tflite"


class ExpressionClassifier:
    def __init__(self, folder: Path = FOLDER) -> None:
        self._network = Network(folder / CLASSIFIER_FILE, (POINT_COUNT * 2,))

    def __call__(self, change: Array) -> Array:
        """A logit for each of EXPRESSIONS, from a shape minus the resting shape."""
        return self._network(change)[0]
