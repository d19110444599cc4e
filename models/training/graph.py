"""Reading, editing, building and quantizing TFLite graphs."""

from __future__ import annotations

from typing import Any

import numpy as np
from ai_edge_litert import schema_py_generated as schema
from ai_edge_litert.interpreter import Interpreter, OpResolverType
from ai_edge_litert.tools import flatbuffer_utils
from ai_edge_quantizer import qtyping, quantizer

from models.points import Array

Op = schema.BuiltinOperator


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
        plain = Interpreter(
            model_content=data,
            experimental_op_resolver_type=OpResolverType.BUILTIN_WITHOUT_DEFAULT_DELEGATES,
            experimental_preserve_all_tensors=True,
        )
        plain.allocate_tensors()
        plain.invoke()
        kept = []
        for operator in graph.body.operators:
            if graph.kind(operator) == Op.DEQUANTIZE:
                graph.set_constant(operator.outputs[0], plain.get_tensor(operator.outputs[0]))
            elif graph.kind(operator) != Op.DENSIFY:
                kept.append(operator)
        graph.body.operators = kept
        graph._drop_unused()
        return graph

    @staticmethod
    def linear(weights: Array, bias: Array) -> Graph:
        """One fully connected layer."""
        outputs, inputs = weights.shape
        shapes = {"input": [1, inputs], "weights": [], "bias": [], "logits": [1, outputs]}
        body = schema.SubGraphT(inputs=[0], outputs=[3])
        body.tensors = [schema.TensorT(name=n.encode(), shape=s) for n, s in shapes.items()]
        body.operators = [
            schema.OperatorT(
                inputs=[0, 1, 2],
                outputs=[3],
                builtinOptionsType=schema.BuiltinOptions.FullyConnectedOptions,
                builtinOptions=schema.FullyConnectedOptionsT(),
            )
        ]
        kind = Op.FULLY_CONNECTED
        code = schema.OperatorCodeT(builtinCode=kind, deprecatedBuiltinCode=kind)
        graph = Graph(
            schema.ModelT(
                version=3, operatorCodes=[code], subgraphs=[body], buffers=[schema.BufferT()]
            )
        )
        graph.set_constant(1, weights)
        graph.set_constant(2, bias)
        return graph

    def kind(self, operator: Any) -> int:
        return int(self.model.operatorCodes[operator.opcodeIndex].builtinCode)

    def maker_of(self, tensor: int) -> Any:
        return next(op for op in self.body.operators if tensor in op.outputs)

    def constant(self, index: int) -> Array | None:
        """The tensor's stored floats, or None where it has none."""
        tensor = self.body.tensors[index]
        data = self.model.buffers[tensor.buffer].data
        if data is None or tensor.type != schema.TensorType.FLOAT32:
            return None
        return np.frombuffer(bytes(data), np.float32).reshape(tensor.shape).copy()

    def set_constant(self, index: int, values: Array) -> None:
        tensor = self.body.tensors[index]
        tensor.shape, tensor.buffer = list(values.shape), len(self.model.buffers)
        data = np.frombuffer(values.astype(np.float32).tobytes(), np.uint8)
        self.model.buffers.append(schema.BufferT(data=data))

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

    def quantized(self) -> bytes:
        """The file to ship: int8 weights with a scale for each channel."""
        self._drop_unused()
        tool = quantizer.Quantizer(flatbuffer_utils.convert_object_to_bytearray(self.model))
        names = qtyping.TFLOperationName
        for operation in (names.CONV_2D, names.DEPTHWISE_CONV_2D, names.FULLY_CONNECTED):
            tool.add_weight_only_config(".*", operation, num_bits=8)
        result = tool.quantize(enable_progress_bar=False, enable_progress_report=False)
        return bytes(result.quantized_model)
