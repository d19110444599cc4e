"""The thesis's six dense networks, and how they are trained."""

import copy
import math
from collections.abc import Sequence
from itertools import pairwise
from typing import Any, NamedTuple

import numpy as np
import torch
from torch import nn

from models.expressions import EXPRESSIONS
from models.points import Array
from models.training.papers.coordinates import VARIANTS, augmented, normalised
from models.training.papers.faces import Face, Labels, points_of


class Design(NamedTuple):
    hidden: tuple[int, ...]
    epochs: int  # the most in a quick run
    published: dict[int, float]  # the thesis's accuracy in percent, by the number of points


DESIGNS = {
    1: Design((), 30, {68: 66.2, 51: 60.5, 21: 60.0}),
    2: Design((124,), 20, {68: 81.4, 51: 84.8, 21: 80.5}),
    3: Design((1024,), 10, {68: 83.8, 51: 84.3, 21: 83.8}),
    4: Design((1024, 1024), 6, {68: 82.4, 51: 83.3, 21: 88.6}),
    5: Design((2048, 1024), 6, {68: 87.6, 51: 85.7, 21: 84.8}),
    6: Design((100, 100), 20, {68: 86.2, 51: 86.2, 21: 86.7}),
}
_DROPOUT, _BATCH = 0.05, 64
_FULL_EPOCHS = 300
_QUICK_PATIENCE, _FULL_PATIENCE = 1, 5  # epochs with no gain before the rate is cut
_RATE_CUT = 0.1
_CUTS = 2  # that bring no gain end the training


def layers(inputs: int, hidden: Sequence[int]) -> Any:
    """The closing softmax is left to the loss."""
    sizes, stack = (inputs, *hidden), []
    for before, after in pairwise(sizes):
        stack += [nn.Linear(before, after), nn.ReLU(), nn.Dropout(_DROPOUT), nn.BatchNorm1d(after)]
    outputs = len(EXPRESSIONS)
    return nn.Sequential(*stack, nn.Linear(sizes[-1], outputs), nn.BatchNorm1d(outputs))


class Trained:
    """A network at its best epoch. `fold` parts the faces that train from those that validate."""

    def __init__(
        self,
        design: Design,
        count: int,
        points: Array,
        truth: Labels,
        fold: tuple[Labels, Labels],
        *,
        full: bool,
        seed: int,
    ) -> None:
        torch.set_num_threads(1)
        torch.manual_seed(seed)
        fit, check = fold
        inputs = torch.tensor(augmented(points[fit], count, np.random.default_rng(seed)))
        targets = torch.tensor(np.tile(truth[fit], VARIANTS))
        unseen, answers = torch.tensor(normalised(points[check], count)), torch.tensor(truth[check])
        self._count = count
        self._network = network = layers(inputs.shape[1], design.hidden)
        adam, loss = torch.optim.Adam(network.parameters(), fused=True), nn.CrossEntropyLoss()
        patience, least, stale = _FULL_PATIENCE if full else _QUICK_PATIENCE, math.inf, 0
        for _ in range(_FULL_EPOCHS if full else design.epochs):
            network.train()
            for batch in torch.randperm(len(inputs)).split(_BATCH):
                if len(batch) > 1:  # batch normalisation needs two
                    loss(network(inputs[batch]), targets[batch]).backward()
                    adam.step()
                    adam.zero_grad()
            stale += 1
            if (error := loss(network.eval()(unseen), answers).item()) < least:
                least, stale, self._network = error, 0, copy.deepcopy(network)
            elif stale > patience * _CUTS:
                break
            elif stale % patience == 0:
                adam.param_groups[0]["lr"] *= _RATE_CUT

    def __call__(self, faces: Sequence[Face]) -> Labels:
        with torch.no_grad():
            logits = self._network(torch.tensor(normalised(points_of(faces), self._count)))
        return np.asarray(logits.argmax(dim=1).numpy())
