"""The landmark network, in PyTorch: plain convolutions and ReLU, which int8 runs fastest."""

from typing import Any

import torch
from torch.nn import functional

from models.mesh import SIZE
from models.points import POINT_COUNT, Array

# (channels, kernel, stride). Stride 0 means 1, and adds the input of the layer before.
LAYERS = (
    (16, 5, 2),
    (32, 3, 2), (32, 3, 1), (32, 3, 0),
    (64, 3, 2), (64, 3, 1), (64, 3, 0), (64, 3, 1), (64, 3, 0),
    (128, 3, 2), (128, 3, 1), (128, 3, 0),
    (80, 1, 1),
)  # fmt: skip
HIDDEN = 256
SHAPE_OUTPUTS = POINT_COUNT * 3  # then come yaw, pitch and presence
PIXELS_PER_UNIT, DEGREES_PER_UNIT = 4.0, 20.0

_LAST_GRID = SIZE // 16


class Student:
    """Before any training it answers with the `template`, in the middle of its input."""

    def __init__(self, template: Array) -> None:
        self.mean = (torch.tensor(template) + torch.tensor([1, 1, 0])) * SIZE / 2
        inputs = [1, *(channels for channels, _, _ in LAYERS)]
        # Kernels are kept as matrices, which Muon needs, in TFLite's order: row, column, channel.
        sizes = [(out, k * k * into) for into, (out, k, _) in zip(inputs, LAYERS, strict=False)]
        sizes.append((HIDDEN, _LAST_GRID**2 * inputs[-1]))
        self.kernels = torch.nn.ParameterList(torch.randn(s) / s[1] ** 0.5 for s in sizes)
        self.norms = torch.nn.ModuleList(torch.nn.BatchNorm2d(out) for out, _ in sizes)
        self.last = torch.nn.Linear(HIDDEN, SHAPE_OUTPUTS + 3)
        torch.nn.init.zeros_(self.last.weight)
        self.parts = torch.nn.ModuleList([self.kernels, self.norms, self.last])

    def features(self, views: Any) -> Any:
        """(N, HIDDEN) from (N, SIZE, SIZE) standardised pictures."""
        now = before = views[..., None].permute(0, 3, 1, 2)
        for (out, size, stride), kernel, norm in zip(
            LAYERS, self.kernels, self.norms, strict=False
        ):
            weights = kernel.view(out, size, size, -1).permute(0, 3, 1, 2)
            made = norm(functional.conv2d(now, weights, None, stride or 1, size // 2))
            before, now = now, (made if stride else made + before).relu_()
        hidden = functional.linear(now.permute(0, 2, 3, 1).flatten(1), self.kernels[-1])
        return self.norms[-1](hidden.float()[..., None, None]).flatten(1).relu()

    def __call__(self, views: Any) -> tuple[Any, Any, Any]:
        """Points in pixels, yaw and pitch in degrees, and the logit that a face is present."""
        quick = views.is_cuda or torch.ops.mkldnn._is_mkldnn_bf16_supported()
        with torch.autocast(views.device.type, torch.bfloat16, enabled=quick):
            features = self.features(views)
        outputs = self.last(features)
        moved = outputs[:, :SHAPE_OUTPUTS].view(-1, POINT_COUNT, 3) * PIXELS_PER_UNIT
        points = self.mean.to(views.device) + moved
        return points, outputs[:, SHAPE_OUTPUTS:-1] * DEGREES_PER_UNIT, outputs[:, -1]
