"""Reading and building TFLite graphs."""

import warnings
from collections.abc import Sequence
from typing import Any

import numpy as np
from ai_edge_litert import schema_py_generated as schema
from ai_edge_litert.interpreter import Interpreter, OpResolverType
from ai_edge_litert.tools import flatbuffer_utils
from numpy.typing import NDArray

from models.points import Array

Op = schema.BuiltinOperator
RELU = schema.ActivationFunctionType.RELU


def opened_up(data: bytes) -> Any:
    """An interpreter in which every tensor can be read after a run."""
    with warnings.catch_warnings(action="ignore"):  # that this takes memory
        interpreter = Interpreter(
            model_content=data,
            experimental_op_resolver_type=OpResolverType.BUILTIN_WITHOUT_DEFAULT_DELEGATES,
            experimental_preserve_all_tensors=True,
        )
    interpreter.allocate_tensors()
    return interpreter


class Graph:
    """A float32 TFLite model with one subgraph."""

    def __init__(self, model: Any) -> None:
        self.model = model
        self.body = model.subgraphs[0]
        # Old files fill only the deprecated field, and the quantizer would silently skip them.
        for code in model.operatorCodes:
            code.builtinCode = max(code.builtinCode, code.deprecatedBuiltinCode)

    @staticmethod
    def unpack(data: bytes) -> Graph:
        """Load a model, turning its float16 and sparse weights into plain constants."""
        graph = Graph(flatbuffer_utils.convert_bytearray_to_object(bytearray(data)))
        plain = opened_up(data)
        plain.invoke()
        kept = []
        for operator in graph.body.operators:
            if graph.kind(operator) == Op.DEQUANTIZE:
                graph.set_constant(operator.outputs[0], plain.get_tensor(operator.outputs[0]))
            elif graph.kind(operator) != Op.DENSIFY:
                kept.append(operator)
        graph.body.operators = kept
        graph._fuse_relus()
        graph._drop_unused()
        return graph

    def _fuse_relus(self) -> None:
        """Or half of each int8 range would go on negative values that are thrown away."""
        for relu in [op for op in self.body.operators if self.kind(op) == Op.RELU]:
            maker = self.maker_of(relu.inputs[0])
            maker.builtinOptions = maker.builtinOptions or schema.AddOptionsT()
            maker.builtinOptions.fusedActivationFunction, maker.outputs = RELU, relu.outputs
            self.body.operators.remove(relu)

    @staticmethod
    def empty(*input_shape: int) -> Graph:
        """A graph to `add` layers to. Tensor 0 is its input."""
        first = schema.TensorT(name=b"input", shape=[1, *input_shape])
        body = schema.SubGraphT(tensors=[first], inputs=[0], operators=[])
        buffers = [schema.BufferT()]
        return Graph(schema.ModelT(version=3, operatorCodes=[], subgraphs=[body], buffers=buffers))

    def add(
        self, kind: int, inputs: Sequence[int | NDArray[Any]], shape: Sequence[int], options: Any
    ) -> int:
        """One operator on tensors and constants. Returns its result, which is now the output."""
        indices = [self._new_tensor() if isinstance(i, np.ndarray) else i for i in inputs]
        for index, given in zip(indices, inputs, strict=True):
            if isinstance(given, np.ndarray):
                self.set_constant(index, given)
        self.body.outputs = [result := self._new_tensor()]
        self.body.tensors[result].shape = [1, *shape]
        codes = self.model.operatorCodes
        codes.append(schema.OperatorCodeT(builtinCode=kind, deprecatedBuiltinCode=kind))
        self.body.operators.append(
            schema.OperatorT(
                opcodeIndex=len(codes) - 1,
                inputs=indices,
                outputs=[result],
                builtinOptionsType=getattr(schema.BuiltinOptions, type(options).__name__[:-1]),
                builtinOptions=options,
            )
        )
        return result

    def add_linear(self, source: int, weights: Array, bias: Array, *, relu: bool = False) -> int:
        options = schema.FullyConnectedOptionsT(fusedActivationFunction=RELU if relu else 0)
        return self.add(Op.FULLY_CONNECTED, [source, weights, bias], bias.shape, options)

    def _new_tensor(self) -> int:
        self.body.tensors.append(schema.TensorT(name=b"t%d" % len(self.body.tensors)))
        return len(self.body.tensors) - 1

    def kind(self, operator: Any) -> int:
        return int(self.model.operatorCodes[operator.opcodeIndex].builtinCode)

    def maker_of(self, tensor: int) -> Any:
        return next(op for op in self.body.operators if tensor in op.outputs)

    def constant(self, index: int) -> Array:
        tensor = self.body.tensors[index]
        data = bytes(self.model.buffers[tensor.buffer].data)
        return np.frombuffer(data, np.float32).reshape(tensor.shape)

    def set_constant(self, index: int, values: NDArray[Any]) -> None:
        tensor, whole = self.body.tensors[index], values.dtype.kind == "i"
        tensor.shape, tensor.buffer = list(values.shape), len(self.model.buffers)
        tensor.type = schema.TensorType.INT32 if whole else schema.TensorType.FLOAT32
        data = values.astype(np.int32 if whole else np.float32).tobytes()
        self.model.buffers.append(schema.BufferT(data=np.frombuffer(data, np.uint8)))

    def _drop_unused(self) -> None:
        body, model = self.body, self.model
        used = sorted({int(i) for op in body.operators for i in (*op.inputs, *op.outputs)})
        renumbered = {old: new for new, old in enumerate(used)}
        body.tensors = [body.tensors[index] for index in used]
        for holder in (body, *body.operators):
            holder.inputs = [renumbered[index] for index in holder.inputs]
            holder.outputs = [renumbered[index] for index in holder.outputs]
        buffers = [schema.BufferT()]
        for tensor in body.tensors:
            buffers.append(model.buffers[tensor.buffer])
            tensor.buffer = len(buffers) - 1
        model.buffers, model.metadata, model.metadataBuffer = buffers, None, None

    def packed(self) -> bytes:
        self._drop_unused()
        return bytes(flatbuffer_utils.convert_object_to_bytearray(self.model))
