"""Trains the landmark network: toward the teacher's points, and to keep expressions readable."""

from pathlib import Path
from typing import Any

import torch
from torch.nn import functional

from models.expressions import EXPRESSIONS
from models.geometry import fit_head
from models.points import POINT_COUNT
from models.training.batches import EMPTIES, FACES, Batch, Batches
from models.training.sources import progress
from models.training.student import Student

_RATE, _DECAY = 2.5e-3, 0.05
_WARM_UP_STEPS = 200
_COOL_DOWN_SHARE = 0.6
_CHECKPOINT_EVERY = 500
_WING_WIDTH, _WING_CURVE = 10.0, 2.0  # pixels, as in Feng et al. (2018)
_DEPTH_WEIGHT = 0.4
_WEIGHTS = {"points": 1.0, "pose": 0.03, "presence": 2.0, "expression": 1.0}
# Noise on the shape, so that the network cannot hide the class in shifts too small to see.
_SHAPE_NOISE = 0.008
_SHAPE_GAIN = 25.0


def _wing(error: Any) -> Any:
    """Steepest near zero, where a plain distance would stop trying."""
    near = error.abs().clamp(max=_WING_WIDTH)
    return _WING_WIDTH * torch.log1p(near / _WING_CURVE) + error.abs() - near


def _losses(student: Student, reader: Any, batch: Batch, batches: Batches) -> dict[str, Any]:
    points, pose, presence = student(batch.views)
    points, pose = points[:FACES], pose[:FACES]
    head = fit_head(points.detach().numpy(), batches.template)
    centre, rotation, scale, offset = map(torch.tensor, head)
    shape = (points - centre) @ rotation * scale + offset
    change = (shape - torch.tensor(batches.template))[..., :2]
    logits = reader((change + torch.randn_like(change) * _SHAPE_NOISE).flatten(1) * _SHAPE_GAIN)
    axes = torch.tensor([1, 1, _DEPTH_WEIGHT])
    is_face = torch.tensor([1.0] * FACES + [0.0] * EMPTIES)
    named = functional.cross_entropy(logits, batch.votes, torch.tensor(batches.balance))
    return {
        "points": (_wing(points - batch.points) * batch.weights[..., None] * axes).mean(),
        "pose": ((pose - batch.pose).abs() * batch.pose_known[:, None]).mean(),
        "presence": functional.binary_cross_entropy_with_logits(presence, is_face),
        "expression": named * FACES / batch.votes.sum(),
    }


def distil(batches: Batches, work: Path, steps: int) -> Student:
    """Goes on from the checkpoint in `work` if there is one, and logs the losses beside it."""
    torch.manual_seed(0)
    torch.set_num_threads(max(1, torch.get_num_threads() - 1))  # one core makes the batches
    student, reader = Student(batches.template), torch.nn.Linear(POINT_COUNT * 2, len(EXPRESSIONS))
    first, *matrices = student.kernels
    others = [first, *student.norms.parameters(), *student.last.parameters(), *reader.parameters()]
    optimisers = (
        torch.optim.Muon(matrices, weight_decay=_DECAY, adjust_lr_fn="match_rms_adamw"),
        torch.optim.AdamW(others, betas=(0.9, 0.99), weight_decay=0.01, fused=True),
    )
    stateful, checkpoint, done = (student.parts, reader, *optimisers), work / "checkpoint.pt", 0
    if checkpoint.exists():
        done, states = torch.load(checkpoint)
        for holder, state in zip(stateful, states, strict=True):
            holder.load_state_dict(state)

    numbers, totals = range(done, steps), dict.fromkeys(_WEIGHTS, 0.0)
    loader = torch.utils.data.DataLoader(
        batches, batch_size=None, sampler=numbers, num_workers=1, prefetch_factor=32
    )
    for step, batch in zip(progress(numbers, "Training the mesh"), loader, strict=True):
        losses = _losses(student, reader, batch, batches)
        torch.stack([losses[name] * weight for name, weight in _WEIGHTS.items()]).sum().backward()
        pace = min(1, (step + 1) / _WARM_UP_STEPS, (1 - step / steps) / _COOL_DOWN_SHARE)
        for optimiser in optimisers:
            optimiser.param_groups[0]["lr"] = _RATE * pace
            optimiser.step()
            optimiser.zero_grad()
        totals = {name: total + losses[name].item() for name, total in totals.items()}
        if (step + 1) % _CHECKPOINT_EVERY == 0 or step + 1 == steps:
            partial = checkpoint.with_suffix(".partial")
            torch.save((step + 1, [holder.state_dict() for holder in stateful]), partial)
            partial.replace(checkpoint)
            count = step % _CHECKPOINT_EVERY + 1
            with (work / "losses.txt").open("a", encoding="utf-8") as log:
                print(step + 1, *(f"{k} {v / count:.4f}" for k, v in totals.items()), file=log)
            totals = dict.fromkeys(_WEIGHTS, 0.0)
    student.parts.eval()
    return student
