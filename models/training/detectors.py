"""Google's two BlazeFace detectors, in full int8."""

from collections.abc import Iterator, Sequence
from pathlib import Path

import cv2
import numpy as np

from models.detector import FAR, LEVELS, NEAR, rgb_view, whole
from models.points import Array
from models.training import room, sources
from models.training.equalise import equalise
from models.training.graph import Graph, Op
from models.training.quantize import activations, full_int8

_WEIGHTS = {NEAR: sources.SHORT_RANGE_DETECTOR, FAR: sources.FULL_RANGE_DETECTOR}
_EXAMPLES = 300
# Outputs for empty places run to thousands, and would leave no int8 steps for those that matter.
_SUREST, _CLIPPED = 6.0, 7e-4
_LOUD = 0.995  # the quantile that stands for a channel's range


def _examples(samples: Sequence[sources.Sample], size: int) -> Iterator[Array]:
    """Colour photos from near and far, some in front of clutter, and some dim."""
    rng, scenes = np.random.default_rng(0), sources.scenes()
    for index in rng.choice(len(samples), _EXAMPLES).tolist():
        picture = samples[index].picture
        right, down, turn = rng.normal(0, 0.15, 3).tolist()
        view = whole(picture).moved(right, down, 2 ** rng.uniform(-0.9, 1.5), turn)
        rgb = rgb_view(picture, view, size)
        clutter = np.dstack([room.backdrop(scenes, size, rng)] * 3) * rng.uniform(0.6, 1, 3)
        mixed = np.where(rgb == 0, clutter * (rng.random() < 0.7), rgb) * rng.uniform(0.3, 1.2)
        yield np.asarray(cv2.LUT(mixed.clip(0, 255).astype(np.uint8), LEVELS))


def _holders(graph: Graph, tensor: int) -> Iterator[int]:
    """The tensor, and those that hold the same numbers in another order."""
    yield tensor
    maker = graph.maker_of(tensor)
    if graph.kind(maker) in (Op.CONCATENATION, Op.RESHAPE):
        for source in maker.inputs if graph.kind(maker) == Op.CONCATENATION else maker.inputs[:1]:
            yield from _holders(graph, source)


def _drop_reordering(graph: Graph) -> None:
    """DEPTH_TO_SPACE would be left in float. The order of the anchors does its work instead."""
    for place, output in enumerate(graph.body.outputs):
        while graph.kind(maker := graph.maker_of(output)) in (Op.RESHAPE, Op.DEPTH_TO_SPACE):
            graph.body.operators.remove(maker)
            output = graph.body.outputs[place] = maker.inputs[0]


def build(samples: Sequence[sources.Sample], work: Path, floats: Path, out: Path) -> None:
    colour = [sample for sample in samples if sample.picture.ndim == 3]
    for reach, member in _WEIGHTS.items():
        graph = Graph.unpack(sources.google_weights(member, work))
        if reach is FAR:
            _drop_reordering(graph)
        (floats / reach.file).write_bytes(graph.packed())
        examples = list(_examples(colour, reach.size))
        sampled = activations(graph, examples).items()
        equalise(graph, {t: np.quantile(abs(values), _LOUD, axis=0) for t, values in sampled})
        ends = zip(graph.body.outputs, (reach.size * reach.largest, _SUREST), strict=True)
        limits = {tensor: limit for output, limit in ends for tensor in _holders(graph, output)}
        limits[graph.body.inputs[0]] = 1
        (out / reach.file).write_bytes(full_int8(graph, examples, limits, _CLIPPED))
