"""The trained landmark network as a TFLite graph, and the modes that its outputs stand for."""

from typing import Any

import numpy as np
import torch
from ai_edge_litert import schema_py_generated as schema

from models.mesh import SIZE
from models.points import Array
from models.training.graph import RELU, Graph, Op
from models.training.student import (
    DEGREES_PER_UNIT,
    LAYERS,
    PIXELS_PER_UNIT,
    SHAPE_OUTPUTS,
    Student,
)

_SHAPE_MODES = 93  # with yaw, pitch and presence, a multiple of 16
_HEADROOM = 1.25
_SUREST = 12.0  # a larger presence logit says no more


def _folded(kernel: Any, norm: Any) -> tuple[Array, Array]:
    """Weights and bias that do the batch normalisation too."""
    gain = norm.weight / (norm.running_var + norm.eps).sqrt()
    return (kernel * gain[:, None]).numpy(), (norm.bias - norm.running_mean * gain).numpy()


def _add_body(graph: Graph, student: Student) -> int:
    *layers, hidden = map(_folded, student.kernels, student.norms, strict=True)
    now = before = 0
    side = SIZE
    for (out, size, stride), (weights, bias) in zip(LAYERS, layers, strict=True):
        source, step, kernel = now, stride or 1, weights.reshape(out, size, size, -1)
        if step > 1:  # TFLite's own padding would go on the other side; XNNPACK merges this one
            edges = np.array([(0, 0), *[(size // 2, size // 2 - 1)] * 2, (0, 0)])
            padded = (side + size - 2, side + size - 2, kernel.shape[-1])
            source = graph.add(Op.PAD, [now, edges], padded, schema.PadOptionsT())
        side //= step
        options = schema.Conv2DOptionsT(
            padding=schema.Padding.VALID if step > 1 else schema.Padding.SAME,
            strideW=step,
            strideH=step,
            fusedActivationFunction=RELU if stride else 0,
        )
        made = graph.add(Op.CONV_2D, [source, kernel, bias], (side, side, out), options)
        if not stride:
            options = schema.AddOptionsT(fusedActivationFunction=RELU)
            made = graph.add(Op.ADD, [made, before], (side, side, out), options)
        before, now = now, made
    flat = hidden[0].shape[1]
    now = graph.add(Op.RESHAPE, [now, np.array([1, flat])], [flat], schema.ReshapeOptionsT())
    return graph.add_linear(now, *hidden, relu=True)


def export(student: Student, faces: Array) -> tuple[Graph, Array]:
    """Each output runs from -1 to 1 over these example views."""
    graph = Graph.empty(SIZE, SIZE, 1)
    units = np.array([PIXELS_PER_UNIT] * SHAPE_OUTPUTS + [DEGREES_PER_UNIT] * 2 + [1])
    with torch.no_grad():
        hidden = _add_body(graph, student)
        features = torch.cat([student.features(v) for v in torch.tensor(faces).split(256)]).numpy()
    weights = student.last.weight.detach().numpy() * units[:, None]
    bias = student.last.bias.detach().numpy() * units + np.append(student.mean, (0, 0, 0))
    values = features @ weights.T + bias
    mean = np.append(values[:, :-1].mean(axis=0), 0)

    modes = np.zeros((_SHAPE_MODES + 3, len(mean)))
    shapes = (values - mean)[:, :SHAPE_OUTPUTS]
    modes[:-3, :-3] = np.linalg.svd(shapes, full_matrices=False)[2][:_SHAPE_MODES]
    modes[-3:, -3:] = np.eye(3)
    reach = np.quantile(abs((values - mean) @ modes.T), 0.999, axis=0) * _HEADROOM
    reach[-1] = _SUREST
    graph.add_linear(hidden, modes @ weights / reach[:, None], modes @ (bias - mean) / reach)
    return graph, np.vstack([modes * reach[:, None], mean]).astype(np.float32)
