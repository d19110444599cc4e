"""Rescales a float graph's channels to like ranges, without changing what it computes.

An int8 tensor has one scale for all its channels, so a loud channel leaves a quiet one a few steps.
ReLU commutes with a positive gain, so what a layer's weights take out, the next one's can put back
(after Nagel et al. 2019).
"""

from collections.abc import Mapping

import numpy as np

from models.points import Array
from models.training.graph import Graph, Op

_WEIGHTED = (Op.CONV_2D, Op.DEPTHWISE_CONV_2D)
_MOST_GAIN = 8.0


def _streams(graph: Graph) -> list[set[int]]:
    """Sets of tensors that share their channels: those joined by operators without weights."""
    stream_of = {graph.body.inputs[0]: {graph.body.inputs[0]}}
    for operator in graph.body.operators:
        stream = {int(operator.outputs[0])}
        if graph.kind(operator) not in _WEIGHTED:
            stream = stream.union(*(stream_of.get(tensor, ()) for tensor in operator.inputs))
        stream_of.update(dict.fromkeys(stream, stream))
    ends = {*graph.body.inputs, *graph.body.outputs}
    return [s for tensor, s in stream_of.items() if tensor == min(s) and not s & ends]


def equalise(graph: Graph, loudness: Mapping[int, Array]) -> None:
    """`loudness` has a typical large value for each channel of each tensor."""
    gains = {}
    for stream in _streams(graph):
        # Where a stream grows wider, the new channels come last.
        shares = np.zeros(max(len(loudness[tensor]) for tensor in stream))
        for levels in (loudness[tensor] for tensor in stream):
            shares[: len(levels)] = np.maximum(shares[: len(levels)], levels / levels.max())
        gain = np.minimum(1 / np.maximum(shares, 1e-6), _MOST_GAIN)
        gains.update({tensor: gain[: len(loudness[tensor])] for tensor in stream})
    for operator in graph.body.operators:
        if (kind := graph.kind(operator)) in _WEIGHTED:
            source, kernel, bias = operator.inputs
            into, out = gains.get(source, 1), gains.get(operator.outputs[0], np.ones(1))
            by_output = out[:, None, None, None] if kind == Op.CONV_2D else out
            graph.set_constant(kernel, graph.constant(kernel) / into * by_output)
            graph.set_constant(bias, graph.constant(bias) * out)
