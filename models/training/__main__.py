"""Builds every shipped model: `python -m models.training DATA`. Run it again to resume."""

import hashlib
import json
from collections.abc import Sequence
from pathlib import Path
from typing import Annotated

import cv2
import numpy as np
import typer

from models.classifier import CLASSIFIER_FILE
from models.detector import FAR, NEAR
from models.geometry import FOLDER, MEAN_FACE_FILE, Crop, fit_head
from models.mesh import MESH_FILE, FaceMesh
from models.points import Array
from models.training import fit_classifier, sources, teacher
from models.training.graph import Graph
from models.training.shapes import average_face, resting
from models.training.trainable import grey_68_point_mesh
from models.training.tune_mesh import tune


def _build_classifier(samples: Sequence[sources.Sample], labels: Array, out: Path) -> None:
    """Fits to what the quantized mesh measures, since that is what the game will feed it."""
    mesh = FaceMesh(out)
    measured = [
        (points, sample.votes)
        for sample, label in zip(sources.progress(samples, "Measuring"), labels, strict=True)
        if sample.name.startswith("ferplus")
        and sample.votes.any()
        and (points := mesh(sample.picture, Crop.around(label))) is not None
    ]
    faces, votes = (np.stack(column) for column in zip(*measured, strict=True))
    mean = average_face(faces[resting(votes)])
    changes = (fit_head(faces, mean).apply(faces) - mean)[..., :2]
    (out / CLASSIFIER_FILE).write_bytes(fit_classifier.fit(changes, votes).quantized())
    points = mean.astype(float).round(5).tolist()
    version = hashlib.sha256((out / MESH_FILE).read_bytes() + repr(points).encode()).hexdigest()
    stored = json.dumps({"model_version": version[:12], "points": points})
    (out / MEAN_FACE_FILE).write_text(stored + "\n", encoding="utf-8")


def build(
    data: Annotated[Path, typer.Argument(help="Holds teacher/, ferplus/ and portraits/.")],
    work: Annotated[Path, typer.Option(help="For labels and checkpoints.")] = Path("build/models"),
    out: Annotated[Path, typer.Option(help="Where the models go.")] = FOLDER,
    steps: Annotated[int, typer.Option(help="Batches of fine-tuning.")] = 12000,
) -> None:
    cv2.setNumThreads(1)
    for folder in (work, out):
        folder.mkdir(parents=True, exist_ok=True)
    for reach, member in ((NEAR, sources.SHORT_RANGE_DETECTOR), (FAR, sources.FULL_RANGE_DETECTOR)):
        detector = Graph.unpack(sources.google_weights(member, work))
        (out / reach.file).write_bytes(detector.quantized())

    samples = [*sources.ferplus(data), *sources.portraits(data)]
    labels = teacher.labels(samples, data, work)
    usable = [i for i, s in enumerate(samples) if not s.held_out and np.isfinite(labels[i]).all()]
    samples, labels = [samples[index] for index in usable], labels[usable]
    start = grey_68_point_mesh(sources.google_weights(sources.SMALL_MESH, work))
    (out / MESH_FILE).write_bytes(tune(start, samples, labels, work, steps).quantized())
    _build_classifier(samples, labels, out)


if __name__ == "__main__":
    typer.run(build)
