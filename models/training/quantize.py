"""From a float graph to the int8 file that is shipped."""

import warnings
from collections import defaultdict
from collections.abc import Iterable, Mapping

import numpy as np
from ai_edge_quantizer import quantizer, recipe

from models.points import Array
from models.training.graph import Graph, opened_up

_PLACES = 96


def activations(graph: Graph, examples: Iterable[Array]) -> dict[int, Array]:
    """For each tensor, a sample of its values: a row for each place, a column for each channel."""
    interpreter, (first,) = opened_up(graph.packed()), graph.body.inputs
    rng, sampled = np.random.default_rng(0), defaultdict(list)
    for example in examples:
        interpreter.set_tensor(first, example.reshape(graph.body.tensors[first].shape))
        interpreter.invoke()
        for tensor in (first, *(operator.outputs[0] for operator in graph.body.operators)):
            values = interpreter.get_tensor(tensor)
            rows = values.reshape(-1, values.shape[-1])
            sampled[tensor].append(rows[rng.integers(len(rows), size=min(len(rows), _PLACES))])
    return {tensor: np.concatenate(rows) for tensor, rows in sampled.items()}


def full_int8(
    graph: Graph, examples: Iterable[Array], limits: Mapping[int, float], clipped: float
) -> bytes:
    """Weights, activations, input and outputs.

    `limits` fixes some tensors' ranges; each of the others leaves out the share `clipped` of its
    values at either end.
    """
    ranges = {}
    for index, values in activations(graph, examples).items():
        tensor, limit = graph.body.tensors[index], limits.get(index)
        ends = (-limit, limit) if limit else np.quantile(values, (clipped, 1 - clipped))
        least, most = (np.full([1] * len(tensor.shape), end, np.float32) for end in ends)
        ranges[tensor.name.decode()] = {"min": least, "max": most}
    tool = quantizer.Quantizer(bytearray(graph.packed()), recipe.static_wi8_ai8())
    with warnings.catch_warnings(action="ignore"):  # about how the library itself uses LiteRT
        result = tool.quantize(ranges, enable_progress_bar=False, enable_progress_report=False)
    return bytes(result.quantized_model)
