"""Fits the expression classifier, and the mean face that it measures from."""

import hashlib
import json
from collections.abc import Sequence
from pathlib import Path

import numpy as np
import torch
from torch.nn import functional

from models.classifier import AXES, AXES_FILE, CLASSIFIER_FILE, inputs_of
from models.expressions import EXPRESSIONS, Expression
from models.geometry import MEAN_FACE_FILE, MeanFace, fit_head, mirrored, turn_terms
from models.mesh import MESH_FILE, MOST_TURN, FaceMesh
from models.points import POINT_COUNT, Array
from models.training.graph import Graph
from models.training.posing import Pairs, Poser, wobbles
from models.training.quantize import full_int8
from models.training.room import Rng
from models.training.shapes import average_face, resting
from models.training.sources import Sample, progress

_PAIRS = 20_000  # of each expression
_LEAST_SPREAD = 0.004  # keeps an axis on which faces hardly differ from being blown up
_HIDDEN, _STEPS, _BATCH = 64, 2500, 512
_RATE, _DECAY, _NOISE, _DOUBT = 1e-2, 0.05, 0.15, 0.03
_WIDEST_INPUT = 8.0
_TURNED, _BEND_DOUBT = 0.6, 0.8  # shares of the pairs, and of the bend


def _symmetric(shapes: Array, mean: Array) -> Array:
    """Flat, and less the mean face."""
    changes = shapes - mean[:, :2]
    return np.asarray((changes + mirrored(changes)) / 2, np.float32).reshape(len(shapes), -1)


def measure_faces(samples: Sequence[Sample], mesh: FaceMesh) -> tuple[list[Sample], Array]:
    """Those that the game would judge, and their points."""
    seen = [
        (sample, mesh.settle(sample.picture, sample.rough_crop, thorough=True)[0])
        for sample in progress(samples, "Measuring")
        if sample.votes.any()
    ]
    kept = [(sample, marks.points) for sample, marks in seen if marks.facing and marks.presence > 0]
    return [sample for sample, _ in kept], np.stack([points for _, points in kept])


def _write_mean_face(samples: Sequence[Sample], faces: Array, out: Path) -> MeanFace:
    mean = average_face(faces[resting(np.stack([sample.votes for sample in samples]))])
    heads = fit_head(faces, mean)
    # Between photos of one resting face, whatever goes with the turn is not movement.
    terms = turn_terms(heads.angles)
    both = np.hstack([terms, _symmetric(heads.apply(faces)[..., :2], mean)])
    turns, changes = np.hsplit(wobbles(both, samples), [terms.shape[1]])
    bends = np.linalg.lstsq(turns, changes)[0].reshape(-1, POINT_COUNT, 2)
    stored = {"points": mean, "bends": bends}
    numbers = {name: values.astype(float).round(5).tolist() for name, values in stored.items()}
    made_from = (out / MESH_FILE).read_bytes() + repr(numbers).encode()
    version = hashlib.sha256(made_from).hexdigest()[:12]
    text = json.dumps({"model_version": version, **numbers})
    (out / MEAN_FACE_FILE).write_text(text + "\n", encoding="utf-8")
    return MeanFace(mean, bends, version)


def _left_by_turns(mean: MeanFace, count: int, rng: Rng) -> Array:
    """The bends are an average, so on a turned head they take out too much or too little."""
    angles = rng.uniform(-MOST_TURN, MOST_TURN, (count, 2)).astype(np.float32)
    amounts = rng.normal(0, _BEND_DOUBT, (count, 1)) * (rng.random((count, 1)) < _TURNED)
    return np.asarray(mean.bend_at(angles) * amounts, np.float32)


def _axes(pairs: Pairs) -> tuple[Array, Array]:
    """The ways in which faces differ most, and each expression's usual movement along them."""
    spreads, ways = np.linalg.eigh(np.cov(pairs.faces.T))
    axes = (ways / np.sqrt(spreads + _LEAST_SPREAD**2))[:, -AXES:].astype(np.float32)
    moved = (pairs.faces - pairs.rests) @ axes
    typical = [
        moved[pairs.labels == place].mean(axis=0) * (name is not Expression.NEUTRAL)
        for place, name in enumerate(EXPRESSIONS)
    ]
    return axes, np.stack(typical)


def _trained(inputs: Array, labels: Sequence[int]) -> Graph:
    torch.manual_seed(0)
    given, wanted = torch.tensor(inputs), torch.tensor(labels)
    first, last = (
        torch.nn.Linear(given.shape[1], _HIDDEN),
        torch.nn.Linear(_HIDDEN, len(EXPRESSIONS)),
    )
    network = torch.nn.Sequential(first, torch.nn.ReLU(), last)
    optimiser = torch.optim.AdamW(network.parameters(), weight_decay=_DECAY)
    pace = torch.optim.lr_scheduler.OneCycleLR(optimiser, _RATE, _STEPS)
    for rows in torch.randint(len(given), (_STEPS, _BATCH)):
        logits = network(given[rows] + torch.randn_like(given[rows]) * _NOISE)
        functional.cross_entropy(logits, wanted[rows], label_smoothing=_DOUBT).backward()
        optimiser.step()
        optimiser.zero_grad()
        pace.step()
    graph, now = Graph.empty(given.shape[1]), 0
    for layer in (first, last):
        weights, bias = layer.weight.detach().numpy(), layer.bias.detach().numpy()
        now = graph.add_linear(now, weights, bias, relu=layer is first)
    return graph


def write_classifier(samples: Sequence[Sample], faces: Array, out: Path, floats: Path) -> None:
    """`faces` are as the mesh in `out` measures them, since that is what the game will feed it."""
    rng, mean = np.random.default_rng(0), _write_mean_face(samples, faces, out)
    pairs = Poser(_symmetric(mean.shape_of(faces), mean.points), samples).pairs(_PAIRS, rng)
    axes, typical = _axes(pairs)
    faces = pairs.faces + _left_by_turns(mean, len(pairs.faces), rng)
    known = pairs.known[:, None].astype(np.float32)
    rests = pairs.rests * known
    inputs = inputs_of((faces - rests) @ axes, rests @ axes, known)
    graph = _trained(inputs, pairs.labels.tolist())
    (floats / CLASSIFIER_FILE).write_bytes(graph.packed())
    (floats / MEAN_FACE_FILE).write_bytes((out / MEAN_FACE_FILE).read_bytes())
    limits = {graph.body.inputs[0]: _WIDEST_INPUT}
    (out / CLASSIFIER_FILE).write_bytes(full_int8(graph, inputs[::40], limits, 0))
    for folder in (out, floats):
        np.save(folder / AXES_FILE, np.vstack([axes, typical]))
