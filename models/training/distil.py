"""Trains the landmark network: toward the teacher's points, and to keep expressions readable."""

import os
from functools import partial
from pathlib import Path
from typing import Any

import numpy as np
import torch
from torch.nn import functional

from models.expressions import EXPRESSIONS
from models.geometry import fit_head
from models.measure import MEASURES
from models.points import POINT_COUNT, UPPER_HALF
from models.training.batches import EMPTIES, FACES, Batch, Batches
from models.training.sources import progress
from models.training.student import Student

_RATE, _DECAY = 2.5e-3, 0.05
_WARM_UP_STEPS = 200
_COOL_DOWN_SHARE = 0.6
_CHECKPOINT_EVERY = 100
_WING_WIDTH, _WING_CURVE = 10.0, 2.0  # pixels, as in Feng et al. (2018)
_DEPTH_WEIGHT = 0.4
_WEIGHTS = {"points": 1.0, "movements": 2.0, "pose": 0.03, "presence": 2.0, "expression": 1.5}
# Noise on the shape, so that the network cannot hide the class in shifts too small to see.
_SHAPE_NOISE = 0.008
_SHAPE_GAIN = 25.0
# The points from which the expression is read: the upper half, the lower half, and all.
_READ = np.stack([UPPER_HALF, ~UPPER_HALF, np.ones(POINT_COUNT)])
_BATCHES_A_STEP = 4


def _wing(error: Any) -> Any:
    """Steepest near zero, where a plain distance would stop trying."""
    near = error.abs().clamp(max=_WING_WIDTH)
    return _WING_WIDTH * torch.log1p(near / _WING_CURVE) + error.abs() - near


def _losses(student: Student, readers: Any, batch: Any, batches: Batches) -> dict[str, Any]:
    """A Batch of tensors, with one more axis in front for the batches that make one step."""
    given = partial(torch.as_tensor, dtype=torch.float32, device=batch.views.device)
    outputs = student(batch.views.flatten(0, 1))
    points, pose, presence = (made.unflatten(0, (-1, FACES + EMPTIES)) for made in outputs)
    points, pose = points[:, :FACES], pose[:, :FACES]
    head = fit_head(points.detach().cpu().numpy(), batches.template)
    centre, rotation, scale, offset = map(given, head)
    change = ((points - centre) @ rotation * scale + offset - given(batches.template))[..., :2]
    noisy = (change + torch.randn_like(change) * _SHAPE_NOISE) * _SHAPE_GAIN
    seen = (noisy[:, :, None] * given(_READ)[..., None]).flatten(-2)
    logits = torch.stack([reader(seen[:, :, n]) for n, reader in enumerate(readers)], dim=2)
    named = -(logits.log_softmax(-1) * batch.votes * given(batches.balance)).sum()
    error = (points - batch.points) * batch.weights[..., None]
    moved = (error @ rotation * scale)[..., :2].flatten(-2) @ given(MEASURES).T
    wing = _wing(points - batch.points) * batch.weights[..., None] * given([1, 1, _DEPTH_WEIGHT])
    is_face = given([1.0] * FACES + [0.0] * EMPTIES).expand_as(presence)
    return {
        "points": wing.mean(),
        "movements": functional.smooth_l1_loss(moved, torch.zeros_like(moved), beta=0.5),
        "pose": ((pose - batch.pose).abs() * batch.pose_known[..., None]).mean(),
        "presence": functional.binary_cross_entropy_with_logits(presence, is_face),
        "expression": named / batch.votes.sum(),
    }


def distil(batches: Batches, work: Path, steps: int) -> Student:
    """Goes on from the checkpoint in `work` if there is one, and logs the losses beside it."""
    torch.manual_seed(0)
    torch.set_num_threads(max(1, torch.get_num_threads() - 1))  # one core makes the batches
    device = "cuda" if torch.cuda.is_available() else "cpu"
    student = Student(batches.template)
    student.parts.to(device)
    reader = torch.nn.ModuleList(
        torch.nn.Linear(POINT_COUNT * 2, len(EXPRESSIONS), device=device) for _ in _READ
    )
    first, *matrices = student.kernels
    others = [first, *student.norms.parameters(), *student.last.parameters(), *reader.parameters()]
    optimisers = (
        torch.optim.Muon(matrices, weight_decay=_DECAY, adjust_lr_fn="match_rms_adamw"),
        torch.optim.AdamW(others, betas=(0.9, 0.99), weight_decay=0.01, fused=True),
    )
    stateful, checkpoint, done = (student.parts, reader, *optimisers), work / "checkpoint.pt", 0
    if checkpoint.exists():
        done, states = torch.load(checkpoint, map_location=device)
        for holder, state in zip(stateful, states, strict=True):
            holder.load_state_dict(state)

    numbers, totals = range(done, steps), dict.fromkeys(_WEIGHTS, 0.0)
    loader = torch.utils.data.DataLoader(
        batches,
        _BATCHES_A_STEP,
        sampler=range(done * _BATCHES_A_STEP, steps * _BATCHES_A_STEP),
        num_workers=max(1, (os.cpu_count() or 1) - 1),
        prefetch_factor=4,
        pin_memory=device == "cuda",
    )
    for step, batch in zip(progress(numbers, "Training the mesh"), loader, strict=True):
        losses = _losses(student, reader, Batch(*(part.to(device) for part in batch)), batches)
        torch.stack([losses[name] * weight for name, weight in _WEIGHTS.items()]).sum().backward()
        pace = min(1, (step + 1) / _WARM_UP_STEPS, (1 - step / steps) / _COOL_DOWN_SHARE)
        for optimiser in optimisers:
            optimiser.param_groups[0]["lr"] = _RATE * pace
            optimiser.step()
            optimiser.zero_grad()
        totals = {name: total + losses[name].detach() for name, total in totals.items()}
        if (step + 1) % _CHECKPOINT_EVERY == 0 or step + 1 == steps:
            unfinished = checkpoint.with_suffix(".partial")
            torch.save((step + 1, [holder.state_dict() for holder in stateful]), unfinished)
            unfinished.replace(checkpoint)
            count = step % _CHECKPOINT_EVERY + 1
            with (work / "losses.txt").open("a", encoding="utf-8") as log:
                print(step + 1, *(f"{k} {v / count:.4f}" for k, v in totals.items()), file=log)
            totals = dict.fromkeys(_WEIGHTS, 0.0)
    student.parts.cpu().eval()
    return student
