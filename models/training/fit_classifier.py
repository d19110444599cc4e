"""Fits the expression classifier: logistic regression on the change from the mean face."""

from typing import Any

import numpy as np
import torch
from torch.nn import functional

from models.expressions import EXPRESSIONS
from models.geometry import mirrored
from models.points import Array
from models.training.graph import Graph
from models.training.shapes import class_weights

_SCALE = 25.0  # brings typical changes near 1
_DECAY = 4e-3


def fit(changes: Array, votes: Array) -> Graph:
    """From (N, 68, 2) changes and (N, 7) vote shares. Mirrored faces count too."""
    both = np.concatenate([changes, mirrored(changes)])
    inputs = torch.tensor(both.reshape(len(both), -1)) * _SCALE
    targets = torch.tensor(np.concatenate([votes, votes]))
    balance = torch.tensor(class_weights(votes))
    weights = torch.zeros(len(EXPRESSIONS), inputs.shape[1], requires_grad=True)
    bias = torch.zeros(len(EXPRESSIONS), requires_grad=True)
    optimiser = torch.optim.LBFGS([weights, bias], max_iter=400, line_search_fn="strong_wolfe")

    def loss() -> Any:
        optimiser.zero_grad()
        error = functional.cross_entropy(inputs @ weights.T + bias, targets, weight=balance)
        total = error + _DECAY * (weights**2).sum()
        total.backward()
        return total

    optimiser.step(loss)
    graph = Graph.empty(inputs.shape[1])
    graph.add_linear(0, weights.detach().numpy() * _SCALE, bias.detach().numpy())
    return graph
