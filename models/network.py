"""One TFLite file on LiteRT."""

from pathlib import Path

import numpy as np

from models.native_log import native_log_silenced
from models.points import Array


class ModelError(Exception):
    """A model cannot be run. The message is a sentence for the user."""


class Network:
    """A network with one float input, run on one thread."""

    def __init__(self, path: Path, input_shape: tuple[int, ...]) -> None:
        try:
            from ai_edge_litert.interpreter import Interpreter
        except ImportError as error:
            raise ModelError(
                "LiteRT is not installed on this computer, so faces cannot be read."
            ) from error
        damaged = f"The model file {path.name} is missing or damaged: install Robo-Smile again."
        try:
            with native_log_silenced():
                self._interpreter = Interpreter(model_content=path.read_bytes(), num_threads=1)
                self._interpreter.allocate_tensors()
        except (OSError, ValueError, RuntimeError) as error:
            raise ModelError(damaged) from error
        first = self._interpreter.get_input_details()[0]
        if tuple(first["shape"]) != (1, *input_shape):
            raise ModelError(damaged)
        self._shape = (1, *input_shape)
        self._input = first["index"]
        self._outputs = [output["index"] for output in self._interpreter.get_output_details()]

    def __call__(self, values: Array) -> list[Array]:
        """Every output, flattened."""
        self._interpreter.set_tensor(self._input, np.reshape(values, self._shape))
        self._interpreter.invoke()
        return [self._interpreter.get_tensor(index).ravel() for index in self._outputs]
