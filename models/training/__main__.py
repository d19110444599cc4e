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
from models.detector import NEAR, FaceDetector
from models.geometry import FOLDER, MEAN_FACE_FILE, Crop, fit_head
from models.mesh import MESH_FILE, MODES_FILE, MOST_SPREADS, FaceMesh
from models.points import POINT_COUNT, Array
from models.training import detectors, fit_classifier, sources, teacher
from models.training.batches import FACES, Batches
from models.training.distil import distil
from models.training.export import export
from models.training.quantize import full_int8, int8_weights
from models.training.shapes import average_face, resting
from models.training.student import Student

_CALIBRATION_BATCHES = 40
_CLIPPED = 1e-5


def write_mesh(student: Student, batches: Batches, floats: Path, out: Path) -> None:
    views = np.concatenate([batches[n].views[:FACES] for n in range(_CALIBRATION_BATCHES)])
    graph, modes = export(student, views)
    (floats / MESH_FILE).write_bytes(graph.packed())
    limits = {graph.body.inputs[0]: MOST_SPREADS, graph.body.outputs[0]: 1}
    (out / MESH_FILE).write_bytes(full_int8(graph, views[::5], limits, _CLIPPED))
    for folder in (floats, out):
        np.save(folder / MODES_FILE, modes)


def write_classifier(samples: Sequence[sources.Sample], labels: Array, out: Path) -> None:
    """Fits to what the mesh in `out` measures, since that is what the game will feed it."""
    mesh = FaceMesh(out)
    measured = [
        (mesh(sample.picture, Crop.around(label[:POINT_COUNT])).points, sample.votes)
        for sample, label in zip(sources.progress(samples, "Measuring"), labels, strict=True)
        if sample.name.startswith("ferplus") and sample.votes.any()
    ]
    faces, votes = (np.stack(column) for column in zip(*measured, strict=True))
    mean = average_face(faces[resting(votes)])
    changes = (fit_head(faces, mean).apply(faces) - mean)[..., :2]
    (out / CLASSIFIER_FILE).write_bytes(int8_weights(fit_classifier.fit(changes, votes)))
    points = mean.astype(float).round(5).tolist()
    version = hashlib.sha256((out / MESH_FILE).read_bytes() + repr(points).encode()).hexdigest()
    stored = json.dumps({"model_version": version[:12], "points": points})
    (out / MEAN_FACE_FILE).write_text(stored + "\n", encoding="utf-8")


def build(
    data: Annotated[Path, typer.Argument(help="Holds teacher/, ferplus/, portraits/ and london/.")],
    work: Annotated[Path, typer.Option(help="For labels and checkpoints.")] = Path("build/models"),
    out: Annotated[Path, typer.Option(help="Where the models go.")] = FOLDER,
    steps: Annotated[int, typer.Option(help="Batches of training.")] = 30_000,
) -> None:
    cv2.setNumThreads(1)
    floats = work / "float"  # the same models before quantizing, for the benchmarks
    for folder in (floats, out):
        folder.mkdir(parents=True, exist_ok=True)
    every = (*sources.ferplus(data), *sources.portraits(data), *sources.london(data))
    samples = [sample for sample in every if not sample.held_out]
    detectors.build(samples, work, floats, out)

    labels = teacher.labels(samples, data, work, FaceDetector(NEAR, floats))
    usable = np.flatnonzero(np.isfinite(labels).all(axis=(1, 2)))
    samples, labels = [samples[index] for index in usable], labels[usable]
    batches = Batches(samples, labels)
    write_mesh(distil(batches, work, steps), batches, floats, out)
    for folder in (floats, out):
        write_classifier(samples, labels, folder)


if __name__ == "__main__":
    typer.run(build)
