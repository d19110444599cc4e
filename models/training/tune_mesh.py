"""Fine-tunes the small mesh: toward the teacher's points, and to keep expressions readable."""

import math
from collections.abc import Sequence
from pathlib import Path
from typing import Any

import numpy as np
import torch
from torch.nn import functional

from models.expressions import EXPRESSIONS
from models.geometry import fit_head
from models.points import POINT_COUNT, Array
from models.training.augment import empty_view, face_view
from models.training.graph import Graph
from models.training.shapes import average_face, class_weights, resting
from models.training.sources import Sample, progress
from models.training.trainable import TrainableMesh

_FACES, _EMPTIES = 30, 2  # in each batch
_SHARP_SHARE = 0.3  # of the faces are portraits, so that 48 px faces do not set the tone
_RATE, _HEAD_RATE = 3e-4, 3e-3
_WARM_UP_STEPS = 100
_CHECKPOINT_EVERY = 200
_EXPRESSION_WEIGHT, _PRESENCE_WEIGHT = 1.0, 0.3
# Noise on the shape, so that the network cannot hide the class in shifts too small to see.
_SHAPE_NOISE = 0.008
_SHAPE_GAIN = 25.0


def _chances(samples: Sequence[Sample]) -> Any:
    """How often each face is drawn: rare expressions more, and the sharp faces a fixed share."""
    votes = np.stack([sample.votes for sample in samples])
    sharp = np.array([bool(sample.person) for sample in samples])
    chances = np.maximum(votes @ np.sqrt(class_weights(votes[~sharp])), 0.3).astype(np.float64)
    chances[~sharp] *= (1 - _SHARP_SHARE) / chances[~sharp].sum()
    chances[sharp] = _SHARP_SHARE / sharp.sum()
    return chances


def tune(graph: Graph, samples: Sequence[Sample], labels: Array, work: Path, steps: int) -> Graph:
    """Trains on all of `samples`, going on from the checkpoint in `work` if there is one."""
    mesh = TrainableMesh(graph)
    torch.manual_seed(0)
    head = torch.nn.Linear(POINT_COUNT * 2, len(EXPRESSIONS))
    trained = [weights for weights in mesh.weights.values() if weights.requires_grad]
    optimiser = torch.optim.Adam([{"params": trained}, {"params": head.parameters()}])
    everything = [*trained, *head.parameters()]
    checkpoint, done = work / "mesh_checkpoint.pt", 0
    if checkpoint.exists():
        done, values, state = torch.load(checkpoint)
        optimiser.load_state_dict(state)
        for weights, saved in zip(everything, values, strict=True):
            weights.data.copy_(saved)

    votes = np.stack([sample.votes for sample in samples])
    template, chances = average_face(labels[resting(votes)]), _chances(samples)
    balance = torch.tensor(np.sqrt(class_weights(votes * chances[:, None])), dtype=torch.float32)
    is_face = torch.tensor([1.0] * _FACES + [0.0] * _EMPTIES)
    for step in progress(range(done, steps), "Tuning the mesh"):
        rng = np.random.default_rng(step)
        chosen = rng.choice(len(samples), _FACES, p=chances)
        views = [face_view(samples[index].picture, labels[index], rng) for index in chosen]
        empties = [empty_view(samples[index].picture, rng) for index in chosen[:_EMPTIES]]
        points, presence = mesh(torch.tensor(np.stack([view for view, _ in views] + empties)))
        points = points[:_FACES]

        centre, rotation, scale, offset = map(
            torch.tensor, fit_head(points.detach().numpy(), template)
        )
        change = ((points - centre) @ rotation * scale + offset - torch.tensor(template))[..., :2]
        logits = head((change + torch.randn_like(change) * _SHAPE_NOISE).flatten(1) * _SHAPE_GAIN)
        loss = (
            functional.l1_loss(points, torch.tensor(np.stack([target for _, target in views])))
            + _EXPRESSION_WEIGHT
            * functional.cross_entropy(logits, torch.tensor(votes[chosen]), weight=balance)
            + _PRESENCE_WEIGHT * functional.binary_cross_entropy_with_logits(presence, is_face)
        )

        pace = min(1, (step + 1) / _WARM_UP_STEPS) * (1 + math.cos(math.pi * step / steps)) / 2
        for group, rate in zip(optimiser.param_groups, (_RATE, _HEAD_RATE), strict=True):
            group["lr"] = rate * pace
        optimiser.zero_grad()
        loss.backward()
        optimiser.step()
        if (step + 1) % _CHECKPOINT_EVERY == 0 or step + 1 == steps:
            partial = checkpoint.with_suffix(".partial")
            torch.save((step + 1, everything, optimiser.state_dict()), partial)
            partial.replace(checkpoint)
    return mesh.write_back()
