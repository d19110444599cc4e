"""The small mesh's TFLite graph, run by PyTorch so that its weights can be trained."""

from typing import Any

import numpy as np
import torch
from ai_edge_litert import schema_py_generated as schema
from torch.nn import functional

from models.mesh import SIZE
from models.training.graph import Graph, Op
from models.training.teacher import MESH_VERTICES

# The first layers find edges, cost the most to train, and are left as they are.
_TRAINED_FROM_WIDTH = 48


def grey_68_point_mesh(weights: bytes) -> Graph:
    """Google's small mesh, cut down to one grey channel in and our 68 points out."""
    graph = Graph.unpack(weights)

    def stored(index: int) -> Any:
        return graph.constant(index)

    first = graph.body.operators[0]
    graph.set_constant(first.inputs[1], stored(first.inputs[1]).sum(axis=-1, keepdims=True))
    graph.body.tensors[graph.body.inputs[0]].shape = [1, SIZE, SIZE, 1]
    rows = (3 * np.array(MESH_VERTICES)[:, None] + np.arange(3)).ravel()
    for index in graph.maker_of(graph.body.outputs[0]).inputs[1:]:
        graph.set_constant(index, stored(index)[rows])
    graph.body.tensors[graph.body.outputs[0]].shape = [1, 1, 1, len(rows)]
    return graph


class TrainableMesh:
    """Weights keep the layout of the TFLite file, so they can be written straight back."""

    def __init__(self, graph: Graph) -> None:
        self._graph = graph
        self.weights: dict[int, Any] = {}
        for operator in graph.body.operators:
            trained = graph.body.tensors[operator.outputs[0]].shape[1] < _TRAINED_FROM_WIDTH
            for index in operator.inputs:
                if (values := graph.constant(index)) is not None:
                    self.weights[index] = torch.tensor(values, requires_grad=bool(trained))

    def __call__(self, pictures: Any) -> tuple[Any, Any]:
        """(N, 68, 3) points and (N,) presence logits, from (N, SIZE, SIZE) inputs."""
        body = self._graph.body
        values = {body.inputs[0]: pictures[..., None].permute(0, 3, 1, 2), **self.weights}
        for operator in body.operators:
            inputs = [values.get(index) for index in operator.inputs]
            values[operator.outputs[0]] = self._run(operator, inputs)
        points, presence = (values[index] for index in body.outputs)
        return points.reshape(len(pictures), -1, 3), presence.flatten()

    def _run(self, operator: Any, inputs: list[Any]) -> Any:
        kind, options, x = self._graph.kind(operator), operator.builtinOptions, inputs[0]
        if kind == Op.ADD:
            return x + inputs[1]
        if kind == Op.PRELU:
            return functional.prelu(x, inputs[1].flatten())
        if kind == Op.MAX_POOL_2D:
            return functional.max_pool2d(x, 2)
        if kind == Op.PAD:
            channels = self._graph.body.tensors[operator.outputs[0]].shape[-1]
            return functional.pad(x, (0, 0, 0, 0, 0, int(channels) - x.shape[1]))
        depthwise = kind == Op.DEPTHWISE_CONV_2D
        kernel = inputs[1].permute(3, 0, 1, 2) if depthwise else inputs[1].permute(0, 3, 1, 2)
        stride, padding = options.strideW, 0
        if options.padding == schema.Padding.SAME:
            missing = max(0, (x.shape[2] - 1) // stride * stride + kernel.shape[2] - x.shape[2])
            padding = missing // 2
            if missing % 2:
                x = functional.pad(x, (0, 1, 0, 1))
        groups = x.shape[1] if depthwise else 1
        return functional.conv2d(x, kernel, inputs[2], stride, padding, groups=groups)

    def write_back(self) -> Graph:
        for index, values in self.weights.items():
            self._graph.set_constant(index, values.detach().numpy())
        return self._graph
